// The options of every command that opens a window.
#ifndef CLI_WINDOW_OPTIONS_H
#define CLI_WINDOW_OPTIONS_H

#include "cli/args.h"
#include "ui/shell.h"

extern const Option WINDOW_OPTIONS[];

bool window_options_read(const Args *args, ShellOptions *options, Error *error);

#endif
