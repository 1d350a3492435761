#include "cli/command.h"

static Status run(const Args *args, Error *error) {
    (void)args;
    error_set(error, "'play' is not built yet");
    return STATUS_FAILED;
}

const Command COMMAND_PLAY = {.name = "play", .summary = "Not built yet", .run = run};
