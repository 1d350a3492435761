#include "cli/command.h"

static Status run(const Args *args, Error *error) {
    (void)args;
    error_set(error, "'config' is not built yet");
    return STATUS_FAILED;
}

const Command COMMAND_CONFIG = {.name = "config", .summary = "Not built yet", .run = run};
