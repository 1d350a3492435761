#include "cli/game_options.h"
#include "cli/report.h"
#include "cli/session.h"
#include "cli/window_options.h"
#include "store/replay_file.h"

static Status verify(Replay *replay, const char *path, Error *error) {
    if (!replay_load(replay, path, error)) {
        return STATUS_BAD_INPUT;
    }
    World world;
    bool same = replay_verify(replay, &world, error) || error_prefix(error, "%s: ", path);
    report_outcome(&world);
    return same ? STATUS_DONE : STATUS_FAILED;
}

static Status run(const Args *args, Error *error) {
    if (args->operand_count != 1) {
        error_set(error, "give one replay file; see 'flappy replay --help'");
        return STATUS_BAD_INPUT;
    }
    const char *path = args->operands[0];
    if (!args_flag(args, "verify")) {
        return session_run(args, COURSE_REPLAY, path, NULL, error);
    }
    Replay replay;
    Status status = replay_init(&replay, error) ? verify(&replay, path, error) : STATUS_FAILED;
    replay_free(&replay);
    return status;
}

static const Option OPTIONS[] = {
    {"verify", NULL, "Rerun it with no window, and exit 1 if it ends differently"},
    {0},
};

const Command COMMAND_REPLAY = {
    .name = "replay",
    .operands = "FILE",
    .summary = "Watch a recorded run, or check it",
    .details =
        "A replay brings its own seed and settings. Yours apply only to games that you go on\n"
        "to play from the menu.",
    .options = OPTIONS,
    .shared_options = {GAME_OPTIONS, WINDOW_OPTIONS},
    .run = run,
};
