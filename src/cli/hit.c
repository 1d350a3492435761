#include "cli/command.h"

static Status run(const Args *args, Error *error) {
    (void)args;
    error_set(error, "'hit' is not built yet");
    return STATUS_FAILED;
}

const Command COMMAND_HIT = {.name = "hit", .summary = "Not built yet", .run = run};
