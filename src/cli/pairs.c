#include "cli/command.h"

static Status run(const Args *args, Error *error) {
    (void)args;
    error_set(error, "'pairs' is not built yet");
    return STATUS_FAILED;
}

const Command COMMAND_PAIRS = {.name = "pairs", .summary = "Not built yet", .run = run};
