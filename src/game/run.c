#include "game/run.h"

#include <math.h>

bool run_init(Run *run, Error *error) {
    *run = (Run){0};
    return replay_init(&run->replay, error);
}

void run_free(Run *run) {
    replay_free(&run->replay);
    history_free(&run->history);
}

void run_start(Run *run, const Settings *settings, uint64_t seed, const Replay *ghost) {
    int physics = ghost ? ghost->physics : PHYSICS_VERSION;
    *run = (Run){
        .now = {.world = world_start_with_physics(settings, seed, physics), .settings = *settings},
        .replay = run->replay,
        .history = {.ring = run->history.ring, .capacity = run->history.capacity},
        .ghost = ghost ? playback_start(ghost) : (Playback){0},
    };
    replay_restart_with_physics(&run->replay, settings, seed, physics);
    history_push(&run->history, &run->now);
}

static double tick_seconds(const Run *run) {
    return 1 / run->now.settings.tick_rate;
}

void run_add_time(Run *run, double seconds) {
    run->owed += seconds;
}

bool run_take_tick(Run *run) {
    if (run->now.world.hit || run->owed < tick_seconds(run)) {
        return false;
    }
    run->owed -= tick_seconds(run);
    return true;
}

static void record_changes(Run *run, const Settings *settings) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        double value = settings_get(settings, i);
        if (value != settings_get(&run->now.settings, i)) {
            replay_add(&run->replay, (ReplayEvent){run->now.world.tick, i, value});
        }
    }
}

// The ghost may have another tick rate, so it keeps pace by time.
static void move_ghost(Run *run) {
    Playback *ghost = &run->ghost;
    while (ghost->replay && !playback_ended(ghost) &&
           ghost->world.seconds < run->now.world.seconds) {
        playback_step(ghost, NULL);
    }
}

bool run_step(Run *run, const Settings *settings, Judge *judge) {
    Moment next = {.world = run->now.world, .settings = *settings};
    if (!judge_step(judge, &next, run->flap_waiting)) {
        return false;
    }
    record_changes(run, settings);
    if (run->flap_waiting) {
        replay_add(&run->replay, (ReplayEvent){.tick = run->now.world.tick, .setting = EVENT_FLAP});
    }
    run->flap_waiting = false;
    run->now = next;
    run->replay.outcome = outcome_of(&next.world);
    history_push(&run->history, &next);
    move_ghost(run);
    return true;
}

double run_blend(const Run *run) {
    return fmin(run->owed / tick_seconds(run), 1);
}

void run_show_last_tick(Run *run) {
    run->owed = tick_seconds(run);
}

void run_rewind(Run *run, int index) {
    run->now = *history_at(&run->history, index);
    run->history.count = index + 1;
    replay_cut(&run->replay, run->now.world.tick);
    run->replay.outcome = outcome_of(&run->now.world);
    run->pilot = (Autopilot){0};
    run->flap_waiting = false;
    run_show_last_tick(run);
    if (run->ghost.replay) {
        run->ghost = playback_start(run->ghost.replay);
        move_ghost(run);
    }
}
