// Confines a child process, as process.h describes. linux/ does it, and unconfined/ says that it
// cannot. It takes two steps, because the child of a program with threads must not allocate.
#ifndef PLATFORM_POSIX_CONFINE_H
#define PLATFORM_POSIX_CONFINE_H

#include "platform/process.h"

// Before the fork. Gives the rules as a file descriptor for the caller to close, or -1.
int confine_prepare(const Confinement *confinement, const char *scratch);

// In the child, just before exec. Nothing can undo it.
bool confine_self(const Confinement *confinement, int rules);

#endif
