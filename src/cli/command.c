#include "cli/command.h"

#include "base/array.h"
#include "base/text.h"
#include "cli/args.h"
#include "store/challenge.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const Command *const COMMANDS[] = {
    &COMMAND_PLAY,   &COMMAND_REPLAY,    &COMMAND_SHARE,   &COMMAND_SIM,       &COMMAND_ANALYZE,
    &COMMAND_CONFIG, &COMMAND_HIT,       &COMMAND_PUSH,    &COMMAND_SWEEP,     &COMMAND_PAIRS,
    &COMMAND_LESSON, &COMMAND_WORKSHEET, &COMMAND_STARTER, &COMMAND_EXERCISES, &COMMAND_CHECK,
};

static void print_help(const Command *command) {
    printf("Usage: flappy %s [OPTION]...%s%s\n%s.\n", command->name, command->operands ? " " : "",
           command->operands ? command->operands : "", command->summary);
    if (command->details) {
        printf("\n%s\n", command->details);
    }
    printf("\nOptions:\n");
    Option options[MAX_OPTIONS];
    int count = args_options(command, options);
    for (int i = 0; i < count; i++) {
        Phrase usage =
            text_format("--%s %s", options[i].name, options[i].value ? options[i].value : "");
        printf("  %-25s  %s\n", usage.text, options[i].help);
    }
}

static void print_overview(void) {
    printf(
        "Usage: flappy [COMMAND] [OPTION]...\n"
        "A game to play, tune and learn collision detection from. With no command, it plays.\n"
        "'flappy CODE', 'flappy FILE.replay' and 'flappy FILE.ini' play what a friend has sent.\n"
        "\nCommands:\n");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        printf("  %-10s  %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    }
    printf("\n'flappy COMMAND --help' lists a command's options; 'flappy --version' prints the "
           "version.\n");
}

static const Command *find_command(const char *name, Error *error) {
    const Command *nearest = COMMANDS[0];
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (text_distance(name, COMMANDS[i]->name) < text_distance(name, nearest->name)) {
            nearest = COMMANDS[i];
        }
    }
    if (strcmp(name, nearest->name) != 0) {
        error_set(error, "unknown command '%s'; did you mean '%s'? See 'flappy --help'", name,
                  nearest->name);
        return NULL;
    }
    return nearest;
}

static Status dispatch(int argc, char **argv, Error *error) {
    const char *first = argc > 1 ? argv[1] : "-";
    if (strcmp(first, "--version") == 0) {
        printf("flappy %s\n", FLAPPY_VERSION);
        return STATUS_DONE;
    }
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        print_overview();
        return STATUS_DONE;
    }
    bool is_to_open = strpbrk(first, "./\\") || challenge_is_code(first);
    int named = first[0] != '-' && !is_to_open;
    const Command *command = named ? find_command(first, error) : &COMMAND_PLAY;
    Args args;
    if (!command || !args_parse(command, argc - named, argv + named, &args, error)) {
        return STATUS_BAD_INPUT;
    }
    if (args_flag(&args, "help")) {
        print_help(command);
        return STATUS_DONE;
    }
    return command->run(&args, error);
}

Status command_main(int argc, char **argv) {
    Error error = {""};
    Status status = dispatch(argc, argv, &error);
    errno = EIO; // for a write that failed earlier, whose cause is no longer known
    if (status == STATUS_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
        error_set(&error, "cannot write the output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    if (status != STATUS_DONE && error.message[0]) {
        error_print(&error);
    }
    return status;
}
