#include "cli/command.h"

static Status run(const Args *args, Error *error) {
    (void)args;
    error_set(error, "'exercises' is not built yet");
    return STATUS_FAILED;
}

const Command COMMAND_EXERCISES = {.name = "exercises", .summary = "Not built yet", .run = run};
