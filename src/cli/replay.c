#include "cli/command.h"

static Status run(const Args *args, Error *error) {
    (void)args;
    error_set(error, "'replay' is not built yet");
    return STATUS_FAILED;
}

const Command COMMAND_REPLAY = {.name = "replay", .summary = "Not built yet", .run = run};
