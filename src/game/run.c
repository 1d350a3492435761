#include "game/run.h"

#include "store/collision_log.h"

// Passing a pipe with no more than this many pixels to spare is a near miss.
static const double NEAR_MISS = 3;

bool run_init(Run *run, Error *error) {
    *run = (Run){0};
    return replay_init(&run->replay, error);
}

void run_free(Run *run) {
    replay_free(&run->replay);
    history_free(&run->history);
}

void run_start(Run *run, const Settings *settings, uint64_t seed, int physics) {
    *run = (Run){
        .now = {.world = world_start_with_physics(settings, seed, physics), .settings = *settings},
        .settings = *settings,
        .replay = run->replay,
        .history = {.ring = run->history.ring, .capacity = run->history.capacity},
        .aids = run->aids,
        .test = {.logs = run->test.logs, .student = run->test.student},
        .stats = run->stats,
    };
    replay_restart_with_physics(&run->replay, &run->settings, seed, physics);
    history_push(&run->history, &run->now);
}

void run_start_replay(Run *run, const Replay *replay) {
    run_start(run, &replay->settings, replay->seed, replay->physics);
    run->script = playback_start(replay);
    run->practice = "replay";
    run->has_begun = true;
}

double run_tick_seconds(const Run *run) {
    return 1 / run->now.settings.tick_rate;
}

bool run_has_ended(const Run *run) {
    return run->now.world.hit || (run->script.replay && playback_ended(&run->script));
}

bool run_begin_step(Run *run) {
    const World *world = &run->now.world;
    crash_test_begin_step(&run->test, world->tick);
    if (run->script.replay) {
        run->test.hook = NULL;
        playback_step(&run->script, NULL);
        run->settings = run->script.settings;
        return run->script.world.last_flap == world->tick;
    }
    if (run->guide && world->tick < run->guide->ticks) {
        return run->guide->flaps[world->tick];
    }
    return run->aids.autopilot ? autopilot_flap(&run->pilot, world, &run->settings)
                               : run->flap_waiting;
}

static void record_input(Run *run, int tick, bool flap) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        double value = settings_get(&run->settings, i);
        if (value != settings_get(&run->now.settings, i)) {
            replay_add(&run->replay, (ReplayEvent){tick, i, value});
        }
    }
    if (flap) {
        replay_add(&run->replay, (ReplayEvent){.tick = tick, .setting = EVENT_FLAP});
    }
}

bool run_record_step(Run *run, bool flap) {
    Moment *now = &run->now;
    if (run->test.failed) {
        *now = *history_at(&run->history, run->history.count - 1);
        run_show_last_tick(run);
        return false;
    }
    record_input(run, run->test.tick, flap);
    if (run->test.dispute.happened && !now->dispute.happened) {
        run->new_dispute = now->world.tick;
    }
    now->settings = run->settings;
    now->dispute = run->test.dispute;
    history_push(&run->history, now);
    run->replay.outcome = outcome_of(&now->world);
    run->flap_waiting = false;
    double room;
    if (pass_watch(&run->pass, &now->world, &now->settings, &room) && room <= NEAR_MISS) {
        run->latest_near_miss = now->world.tick;
    }
    if (!run->script.replay) {
        run->is_unsaved = true;
        run->stats.ticks++;
        run->stats.flaps += flap;
        run->stats.score = now->world.score;
    }
    if (run->test.hook && run->test.logs) {
        collision_log_step(&now->world, &now->settings);
    }
    return true;
}

void run_show_last_tick(Run *run) {
    run->owed = run_tick_seconds(run);
}

void run_rewind(Run *run, int index) {
    run->now = *history_at(&run->history, index);
    run->settings = run->script.replay ? run->now.settings : run->settings;
    run->history.count = index + 1;
    replay_cut(&run->replay, run->now.world.tick);
    run->replay.outcome = outcome_of(&run->now.world);
    run->pilot = (Autopilot){0};
    run->script = (Playback){0};
    run->guide = NULL;
    run->flap_waiting = false;
    run->seconds_since_crash = 0;
    run->latest_near_miss = 0;
    run->pass = (PassWatch){.pipe = run->now.world.score};
    run_show_last_tick(run);
}

const char *run_aid(const Run *run) {
    if (run->aids.autopilot) {
        return "autopilot";
    }
    if (run->aids.slow) {
        return "slow motion";
    }
    if (run->test.student) {
        return "your rects_hit";
    }
    return settings_equal(&run->settings, &run->now.settings) ? NULL : "tuned";
}
