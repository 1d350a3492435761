#include "cli/command.h"

static Status run(const Args *args, Error *error) {
    (void)args;
    error_set(error, "'sweep' is not built yet");
    return STATUS_FAILED;
}

const Command COMMAND_SWEEP = {.name = "sweep", .summary = "Not built yet", .run = run};
