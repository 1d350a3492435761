#include "sim/autopilot.h"

// Flaps whenever the next step would sink too near the bottom of the coming gap.
bool autopilot_flap(Autopilot *pilot, const World *world, const Settings *settings) {
    const double clearance = 8;
    CollideRect bird =
        bird_rect(bird_fly(world->bird, settings, 1 / settings->tick_rate), settings);
    Pipe pipe = world->first_pipe;
    while (pipe.position + settings->width - world->distance < bird.x) {
        pipe = course_next(pipe, settings, world->seed);
    }
    bool rested = world->tick - world->last_flap >= settings->tick_rate / MAX_FLAPS_PER_SECOND;
    bool flap = rested && bird.y + bird.h + clearance > pipe.gap_top + settings->gap;
    pilot->flaps += flap;
    return flap;
}
