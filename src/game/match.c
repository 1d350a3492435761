#include "game/match.h"

#include "base/random.h"
#include "game/loop.h"

// Without its replay, the day's best is only a number to beat.
static bool load_daily_ghost(Match *match) {
    const Records *records = &match->records;
    World world;
    Error ignored;
    return records->is_daily && records->best > 0 &&
           scores_load_daily(records->scores, (int)match->run.replay.seed, &match->loaded,
                             &ignored) &&
           replay_verify(&match->loaded, &world, &ignored);
}

static void set_up_run(Match *match, Settings settings) {
    if (match->kind == MATCH_GHOST || match->kind == MATCH_REPLAY) {
        run_start(&match->run, &settings, match->loaded.seed, match->loaded.physics);
    } else if (match->kind == MATCH_MISTAKE) {
        run_start(&match->run, &settings, match->mistake.flight.seed, PHYSICS_VERSION);
    } else if (match->kind == MATCH_DAILY) {
        run_start(&match->run, &settings, (uint64_t)date_today_utc(), PHYSICS_VERSION);
    } else {
        run_start(&match->run, &settings, match->next_seed, match->physics);
    }
    records_start_run(&match->records, &match->run);
    match->has_ghost =
        match->kind == MATCH_GHOST || (match->kind == MATCH_DAILY && load_daily_ghost(match));
    if (match->has_ghost) {
        run_start_replay(&match->rival, &match->loaded);
    } else if (match->kind == MATCH_TWO_PLAYERS) {
        run_start(&match->rival, &settings, match->next_seed, match->physics);
        match->rival.player = 1;
        match->run.practice = match->rival.practice = "two players";
    }
}

// A new seed is short enough to read off the screen and tell a friend.
static void finish_run(Match *match) {
    records_finish_run(&match->records, &match->run);
    notice_clear(&match->dispute);
    if (!match->keeps_seed && (match->run.has_begun || !match->next_seed)) {
        Random random = {match->entropy++};
        match->next_seed = (uint64_t)random_int(&random, 1, 999999);
    }
}

Settings match_first_settings(const Match *match) {
    if (match_uses_own_settings(match)) {
        return match->own_settings;
    }
    if (match->kind == MATCH_MISTAKE) {
        return match->mistake.flight.settings;
    }
    return match->kind == MATCH_DAILY ? settings_default() : match->loaded.settings;
}

void match_start(Match *match, MatchKind kind) {
    finish_run(match);
    match->kind = kind;
    match->is_tuned = false;
    match->earlier_wins[0] = match->earlier_wins[1] = 0;
    set_up_run(match, match_first_settings(match));
    if (kind == MATCH_REPLAY) {
        run_start_replay(&match->run, &match->loaded);
    }
}

void match_keep_course(Match *match, uint64_t seed, int physics) {
    match->keeps_seed = true;
    match->next_seed = seed;
    match->physics = physics;
}

void match_forget_course(Match *match) {
    match->keeps_seed = false;
    match->next_seed = 0;
    match->physics = PHYSICS_VERSION;
}

// A ghost that has been beaten by a new best gives way to that run.
void match_new_run(Match *match) {
    for (int player = 0; player < 2; player++) {
        match->earlier_wins[player] = match_wins(match, player);
    }
    finish_run(match);
    if (match_is_fair_race(match) && match->records.is_new_best && match_lead(match) > 0) {
        replay_copy(&match->loaded, &match->run.replay);
    }
    set_up_run(match, match->run.settings);
}

bool match_check_loaded(Match *match, bool loaded, Error *error) {
    World world;
    if (loaded && replay_verify(&match->loaded, &world, error)) {
        return true;
    }
    notice_warn(&match->news, error->message);
    return false;
}

void match_take_off(Match *match) {
    match->run.stats.runs++;
    for (int i = 0; i < 2; i++) {
        Run *run = i ? &match->rival : &match->run;
        run->has_begun = run->flap_waiting = true;
        run_show_last_tick(run);
    }
}

bool match_has_rival(const Match *match) {
    return match->has_ghost || match->kind == MATCH_TWO_PLAYERS;
}

bool match_uses_own_settings(const Match *match) {
    return match->kind == MATCH_SOLO || match->kind == MATCH_TWO_PLAYERS;
}

bool match_opens_inspector(const Match *match) {
    return match->inspects_disputes || match->run.guide;
}

bool match_counts(const Match *match) {
    return !match->run.practice;
}

bool match_is_fair_race(const Match *match) {
    return match->kind == MATCH_GHOST && match_counts(match) &&
           settings_equal(&match->run.replay.settings, &match->loaded.settings);
}

bool match_cheers_new_best(const Match *match) {
    bool has_lost = match_is_fair_race(match) && match_lead(match) < 0;
    return match->records.is_new_best && !has_lost;
}

int match_lead(const Match *match) {
    const World *own = &match->run.now.world;
    const World *other = &match->rival.now.world;
    if (match->kind == MATCH_GHOST) {
        return own->score - match->loaded.outcome.score;
    }
    return own->score != other->score ? own->score - other->score : own->tick - other->tick;
}

int match_winner(const Match *match) {
    bool is_over = match->run.now.world.hit && match->rival.now.world.hit;
    if (match->kind != MATCH_TWO_PLAYERS || !is_over || match_lead(match) == 0) {
        return NO_WINNER;
    }
    return match_lead(match) > 0 ? match->run.player : match->rival.player;
}

int match_wins(const Match *match, int player) {
    int earlier = match->earlier_wins[player];
    return match_winner(match) == player ? earlier + 1 : earlier;
}

// What belongs to the session rather than to a bird stays with `run`.
bool match_follow_survivor(Match *match) {
    if (match->rival.now.world.hit && match_lead(match) >= 0) {
        return false;
    }
    Run crashed = match->run;
    match->run = match->rival;
    match->rival = crashed;
    match->run.aids = crashed.aids;
    match->run.stats = crashed.stats;
    match->run.test = crashed.test;
    match->rival.test = (CrashTest){0};
    return !match->run.now.world.hit;
}

void match_change_settings(Match *match, const Settings *settings) {
    match->run.settings = *settings;
    match->is_tuned = true;
    if (match_uses_own_settings(match)) {
        match->own_settings = match->rival.settings = *settings;
    }
    if (!match->run.has_begun) {
        set_up_run(match, *settings);
    }
}

void match_align_ghost(Match *match) {
    Run *ghost = &match->rival;
    if (!match->has_ghost) {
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
