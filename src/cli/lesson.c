#include "cli/command.h"

static Status run(const Args *args, Error *error) {
    (void)args;
    error_set(error, "'lesson' is not built yet");
    return STATUS_FAILED;
}

const Command COMMAND_LESSON = {.name = "lesson", .summary = "Not built yet", .run = run};
