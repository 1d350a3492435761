// Turns a command line into Args, and reads the options' values out of them.
#ifndef CLI_ARGS_H
#define CLI_ARGS_H

#include "cli/command.h"

enum { MAX_OPTIONS = 32 };

// Lists every option that the command takes, --help last, and returns how many there are.
int args_options(const Command *command, Option options[MAX_OPTIONS]);

// argv[0] is skipped. Only --set may be given twice.
bool args_parse(const Command *command, int argc, char **argv, Args *args, Error *error);

bool args_flag(const Args *args, const char *name);

// NULL when the option was not given.
const char *args_value(const Args *args, const char *name);

// These leave `*value` alone when the option was not given. `words` ends with NULL.
bool args_number(const Args *args, const char *name, double min, double max, double *value,
                 Error *error);
bool args_choice(const Args *args, const char *name, const char *const *words, int *value,
                 Error *error);

#endif
