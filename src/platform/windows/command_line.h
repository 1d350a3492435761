// Windows starts a program from its full path and one line of text, which the program splits
// into arguments again.
#ifndef PLATFORM_WINDOWS_COMMAND_LINE_H
#define PLATFORM_WINDOWS_COMMAND_LINE_H

#include "platform/windows/wide.h"

typedef struct {
    Wide program, line;
} CommandLine;

// Finds argv[0] as process_start describes, and quotes each argument. Sets errno if it fails.
bool command_line_make(const char *const *argv, const char *folder, CommandLine *command);

#endif
