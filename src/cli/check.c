#include "cli/command.h"

static Status run(const Args *args, Error *error) {
    (void)args;
    error_set(error, "'check' is not built yet");
    return STATUS_FAILED;
}

const Command COMMAND_CHECK = {.name = "check", .summary = "Not built yet", .run = run};
