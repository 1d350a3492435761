// Which system calls a confined program may make, as a filter of seccomp's. Any other fails with
// EACCES, as a forbidden file does.
#ifndef PLATFORM_LINUX_CALL_FILTER_H
#define PLATFORM_LINUX_CALL_FILTER_H

#include <stdbool.h>

// Builds the filter on the first call. False if the system cannot apply one.
bool call_filter_prepare(void);

// For this process and whatever it becomes. It does not allocate.
bool call_filter_apply(void);

#endif
