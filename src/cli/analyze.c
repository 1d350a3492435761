#include "cli/command.h"

static Status run(const Args *args, Error *error) {
    (void)args;
    error_set(error, "'analyze' is not built yet");
    return STATUS_FAILED;
}

const Command COMMAND_ANALYZE = {.name = "analyze", .summary = "Not built yet", .run = run};
