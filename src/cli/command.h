// A command is a description and a function. The description drives the option parser, --help
// and the man page; the function gets the parsed arguments and returns the exit status.
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/error.h"

typedef enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, // a check failed, or the machine can't do it
    STATUS_BAD_INPUT = 2,
} Status;

// Lists of options end with {0}.
typedef struct {
    const char *name;  // without the dashes
    const char *value; // what --help calls the value; NULL for a flag
    const char *help;
} Option;

enum { MAX_GIVEN_OPTIONS = 128 };

typedef struct {
    struct {
        const char *name;
        const char *value;
    } options[MAX_GIVEN_OPTIONS]; // in the order given
    int option_count;
    char **operands;
    int operand_count;
} Args;

typedef struct {
    const char *name;
    const char *operands; // as --help shows them; NULL if it takes none
    const char *summary;
    const char *details; // more for --help, or NULL
    const Option *options;
    const Option *shared_options[2]; // lists that other commands take too
    // Whatever message it leaves in `error` is printed, unless it returns STATUS_DONE.
    Status (*run)(const Args *args, Error *error);
} Command;

extern const Command COMMAND_PLAY, COMMAND_SIM, COMMAND_CONFIG, COMMAND_ANALYZE, COMMAND_REPLAY,
    COMMAND_SHARE, COMMAND_HIT, COMMAND_PUSH, COMMAND_SWEEP, COMMAND_PAIRS, COMMAND_LESSON,
    COMMAND_WORKSHEET, COMMAND_STARTER, COMMAND_EXERCISES, COMMAND_CHECK;

// Runs the command that the arguments name, and prints its error if it has one.
Status command_main(int argc, char **argv);

#endif
