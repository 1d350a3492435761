#include "game/match.h"

#include "base/random.h"
#include "game/loop.h"
#include "store/replay_file.h"

static void set_up_run(Match *match, Settings settings) {
    if (match->kind == MATCH_GHOST || match->kind == MATCH_REPLAY) {
        run_start(&match->run, &settings, match->loaded.seed, match->loaded.physics);
        run_start_replay(&match->rival, &match->loaded);
    } else {
        uint64_t seed = match->kind == MATCH_DAILY ? (uint64_t)date_today_utc() : match->next_seed;
        run_start(&match->run, &settings, seed, PHYSICS_VERSION);
    }
    records_start_run(&match->records, &match->run);
}

// A new seed is short enough to read off the screen and tell a friend.
static void finish_run(Match *match) {
    records_finish_run(&match->records, &match->run);
    if (!match->keeps_seed && (match->run.has_begun || !match->next_seed)) {
        Random random = {match->entropy++};
        match->next_seed = (uint64_t)random_int(&random, 1, 999999);
    }
}

void match_start(Match *match, MatchKind kind) {
    finish_run(match);
    match->kind = kind;
    set_up_run(match, kind == MATCH_SOLO    ? match->own_settings
                      : kind == MATCH_DAILY ? settings_default()
                                            : match->loaded.settings);
    if (kind == MATCH_REPLAY) {
        run_start_replay(&match->run, &match->loaded);
    }
}

void match_new_run(Match *match) {
    finish_run(match);
    set_up_run(match, match->run.settings);
}

bool match_load(Match *match, Path path, const char *if_absent) {
    Error error;
    World world;
    if (!match->records.folder.text[0] || !file_exists(path.text)) {
        notice_tell(&match->news, if_absent);
        return false;
    }
    bool loaded = replay_load(&match->loaded, path.text, &error) &&
                  replay_verify(&match->loaded, &world, &error);
    if (!loaded) {
        notice_warn(&match->news, error.message);
    }
    return loaded;
}

bool match_has_rival(const Match *match) {
    return match->kind == MATCH_GHOST;
}

void match_change_settings(Match *match, const Settings *settings) {
    match->run.settings = *settings;
    match->own_settings = match->kind == MATCH_SOLO ? *settings : match->own_settings;
    if (!match->run.has_begun) {
        set_up_run(match, *settings);
    }
}

void match_align_ghost(Match *match) {
    Run *ghost = &match->rival;
    if (match->kind != MATCH_GHOST) {
        return;
    }
    if (ghost->now.world.seconds > match->run.now.world.seconds) {
        run_start_replay(ghost, &match->loaded);
    }
    while (ghost->now.world.seconds < match->run.now.world.seconds && !run_has_ended(ghost)) {
        loop_step(ghost);
    }
    run_show_last_tick(ghost);
}
