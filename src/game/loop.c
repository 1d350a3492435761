// The fixed-timestep loop. Frames come at whatever rate the screen has, but the world moves only
// in ticks of one length, so the same flaps give the same run on every machine.
#include "game/loop.h"

#include <math.h>

// After a stall, the game makes up no more time than this.
static const double MAX_CATCH_UP_SECONDS = 0.25;

ScreenName loop_frame(Run *run, double seconds, double speed) {
    run->owed += fmin(seconds, MAX_CATCH_UP_SECONDS) * speed;

    while (run->owed >= run_tick_seconds(run) && !run_has_ended(run)) {
        run->owed -= run_tick_seconds(run);
        if (!loop_step(run)) {
            return SCREEN_PAUSE;
        }
    }

    return run->now.world.hit ? SCREEN_GAME_OVER : SCREEN_PLAY;
}

bool loop_step(Run *run) {
    bool flap = run_begin_step(run);
    world_step(&run->now.world, &run->settings, flap, run->test.hook);
    return run_record_step(run, flap);
}

// The time that is left over after the last tick says how far the next one has come.
double loop_blend(const Run *run) {
    return fmin(run->owed / run_tick_seconds(run), 1);
}
