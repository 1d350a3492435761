// Starting a world, blending two of its ticks, and hashing it.
#include "sim/world.h"

#include "base/array.h"
#include "base/random.h"

#include <limits.h>

const char *const HIT_NAMES[] = {"nothing", "pipe", "ground", NULL};

World world_start(const Settings *settings, uint64_t seed) {
    return world_start_with_physics(settings, seed, PHYSICS_VERSION);
}

World world_start_with_physics(const Settings *settings, uint64_t seed, int physics) {
    return (World){
        .seed = seed,
        .physics = physics,
        .last_flap = INT_MIN / 2,
        .bird = {.y = BIRD_START_Y},
        .first_pipe = course_first(settings, (CourseRecipe){.seed = seed, .physics = physics}),
        .hash = seed,
    };
}

World world_blend(World world, double share) {
    world.bird.y -= world.dropped * (1 - share);
    world.distance -= world.scrolled * (1 - share);
    world.seconds -= world.step_seconds * (1 - share);
    return world;
}

// Replays store this hash, so the fields and their order never change.
uint64_t world_hash(const World *world, const Settings *settings) {
    Rect bird = bird_rect(world->bird, settings);
    Rect pipe = world_pipe_rect(world, settings, world->first_pipe, PIPE_LOWER);
    const double fields[] = {bird.y, bird.h, world->bird.speed, world->first_pipe.gap_top, pipe.x,
                             pipe.y, pipe.w, world->score};
    uint64_t hash = world->hash;
    for (int i = 0; i < COUNT_OF(fields); i++) {
        hash = hash_double(hash, fields[i]);
    }
    return hash;
}
