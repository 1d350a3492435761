// Which files a confined process may use, as a ruleset of Landlock's. Linux has that since 5.13.
#ifndef PLATFORM_LINUX_FILE_RULES_H
#define PLATFORM_LINUX_FILE_RULES_H

#include "platform/process.h"

bool file_rules_are_supported(void);

// A file descriptor, or -1.
int file_rules_make(const Confinement *confinement, const char *scratch);

bool file_rules_apply(int rules);

#endif
