#include "cli/game_options.h"
#include "cli/report.h"
#include "cli/session.h"
#include "cli/window_options.h"

static Status verify(Replay *replay, const char *path, Error *error) {
    World world;
    bool same = replay_verify(replay, &world, error) || error_prefix(error, "%s: ", path);
    report_outcome(&world);
    return same ? STATUS_DONE : STATUS_FAILED;
}

static Status explain(Replay *replay, const char *path, Error *error) {
    World world;
    if (!replay_verify(replay, &world, error)) {
        error_prefix(error, "%s: ", path);
        return STATUS_FAILED;
    }
    RescueSearch *search = rescue_search_new();
    if (!search) {
        error_set(error, "out of memory");
        return STATUS_FAILED;
    }
    rescue_start(search, replay);
    const Rescue *rescue;
    do {
        rescue = rescue_work(search, RESCUE_WORK_PER_MS);
    } while (rescue->state == RESCUE_SEARCHING);
    Settings settings = replay_last_settings(replay);
    report_why(replay, crash_of(&world, &settings), rescue);
    rescue_search_free(search);
    return STATUS_DONE;
}

static Status check(const Args *args, Challenge *challenge, const char *path, Error *error) {
    if (!challenge_load_run(challenge, path, error)) {
        return STATUS_BAD_INPUT;
    }
    Replay *replay = &challenge->replay;
    return args_flag(args, "why") ? explain(replay, path, error) : verify(replay, path, error);
}

static Status run(const Args *args, Error *error) {
    if (args->operand_count != 1) {
        error_set(error, "give one replay file or code; see 'flappy replay --help'");
        return STATUS_BAD_INPUT;
    }
    const char *path = args->operands[0];
    if (!args_flag(args, "verify") && !args_flag(args, "why")) {
        return session_run(args, MATCH_REPLAY, path, NULL, error);
    }
    Challenge challenge = {0};
    Status status = replay_init(&challenge.replay, error) ? check(args, &challenge, path, error)
                                                          : STATUS_FAILED;
    replay_free(&challenge.replay);
    return status;
}

static const Option OPTIONS[] = {
    {"verify", NULL, "Rerun it with no window, and exit 1 if it ends differently"},
    {"why", NULL, "Say why it crashed, and what one change of flap would have saved it"},
    {0},
};

const Command COMMAND_REPLAY = {
    .name = "replay",
    .operands = "FILE|CODE",
    .summary = "Watch a recorded run, check it, or ask why it crashed",
    .details =
        "A replay brings its own seed and settings. Yours apply only to games that you go on\n"
        "to play from the menu.",
    .options = OPTIONS,
    .shared_options = {GAME_OPTIONS, WINDOW_OPTIONS},
    .run = run,
};
