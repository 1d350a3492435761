#include "cli/command.h"

static Status run(const Args *args, Error *error) {
    (void)args;
    error_set(error, "'sim' is not built yet");
    return STATUS_FAILED;
}

const Command COMMAND_SIM = {.name = "sim", .summary = "Not built yet", .run = run};
