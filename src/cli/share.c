#include "cli/game_options.h"

#include <stdlib.h>

// The player's own name for these settings. Failing that, the one that they came with.
static Phrase name_for(const Settings *settings, const char *preset, Phrase given) {
    Modes modes;
    Error ignored;
    modes_load(&modes, path_user_folder().text, &ignored);
    int mode = modes_match(&modes, settings, preset);
    return mode >= 0 && !given.text[0] ? modes.modes[mode].name : given;
}

static Status read_run(const Args *args, Challenge *challenge, Error *error) {
    const char *source = args->operands[0];
    if (args->operand_count > 1 || args->option_count > 0) {
        error_set(error,
                  "give one replay, or else options; a replay has its own seed and settings");
        return STATUS_BAD_INPUT;
    }
    if (!challenge_load(challenge, source, error)) {
        return STATUS_BAD_INPUT;
    }
    World world;
    if (challenge->kind == CHALLENGE_RUN && !replay_verify(&challenge->replay, &world, error)) {
        error_prefix(error, "%s: ", source);
        return STATUS_FAILED;
    }
    challenge->name = name_for(&challenge->replay.settings, NULL, challenge->name);
    return STATUS_DONE;
}

static Status read_mode(const Args *args, Challenge *challenge, Error *error) {
    GameOptions options;
    if (!game_options_read(args, &options, error)) {
        return STATUS_BAD_INPUT;
    }
    const char *preset = args_value(args, "preset");
    const char *file = preset ? preset : args_value(args, "config");
    challenge->kind = options.has_seed ? CHALLENGE_COURSE : CHALLENGE_MODE;
    challenge->name = name_for(&options.settings, preset, options.offered.name);
    if (!challenge->name.text[0] && file && !options.has_offer) {
        challenge->name = challenge_name_of_file(file);
    }
    replay_restart_with_physics(&challenge->replay, &options.settings, options.seed,
                                options.physics);
    return STATUS_DONE;
}

static Status print_code(const Args *args, Challenge *challenge, Error *error) {
    Status status = args->operand_count > 0 ? read_run(args, challenge, error)
                                            : read_mode(args, challenge, error);
    if (status != STATUS_DONE) {
        return status;
    }
    char *code = challenge_to_code(challenge, error);
    if (!code) {
        return STATUS_BAD_INPUT;
    }
    printf("%s\n", code);
    free(code);
    return STATUS_DONE;
}

static Status run(const Args *args, Error *error) {
    Challenge challenge = {0};
    Status status =
        replay_init(&challenge.replay, error) ? print_code(args, &challenge, error) : STATUS_FAILED;
    replay_free(&challenge.replay);
    return status;
}

const Command COMMAND_SHARE = {
    .name = "share",
    .operands = "[FILE]",
    .summary = "Print a run, a course or a mode as a code for a friend",
    .details =
        "With a replay, it is that run's. Otherwise it is the mode that the options make or,\n"
        "with --seed, one course in it. 'flappy CODE' opens it.",
    .shared_options = {GAME_OPTIONS},
    .run = run,
};
