#include "pilot/autopilot.h"

static bool plan_holds(const Autopilot *pilot, const World *world, const Settings *settings) {
    return world->tick == pilot->tick && world->seed == pilot->seed &&
           world->tick - pilot->plan_tick < pilot->plan.beats * pilot->plan.beat_ticks &&
           world->bird.y == pilot->bird.y && world->bird.speed == pilot->bird.speed &&
           settings_equal(settings, &pilot->settings);
}

bool autopilot_flap(Autopilot *pilot, const World *world, const Settings *settings) {
    if (!plan_holds(pilot, world, settings)) {
        *pilot = (Autopilot){.plan = plan_make(world, settings, (Handicap){0}),
                             .plan_tick = world->tick,
                             .settings = *settings,
                             .seed = world->seed};
    }
    const Plan *plan = &pilot->plan;
    int ticks = world->tick - pilot->plan_tick;
    bool flap = ticks % plan->beat_ticks == 0 && plan->flaps[ticks / plan->beat_ticks];

    Bird bird = {world->bird.y, flap ? -settings->flap_speed : world->bird.speed};
    pilot->bird = bird_fly(bird, settings, 1 / settings->tick_rate);
    pilot->tick = world->tick + 1;
    return flap;
}
