#include "sim/world.h"

#include "base/array.h"
#include "base/random.h"
#include "sim/hitbox.h"

#include <limits.h>

const char *const HIT_NAMES[] = {"nothing", "pipe", "ground", NULL};

static void move_bird(World *world, const Settings *settings, bool flap) {
    if (flap) {
        world->bird.speed = -settings->flap_speed;
        world->last_flap = world->tick;
    }
    Bird moved = bird_fly(world->bird, settings, 1 / settings->tick_rate);
    world->dropped = moved.y - world->bird.y;
    world->bird = moved;
}

// Pipes are recycled before they scroll, so one that leaves in this step is still tested in it.
static void move_pipes(World *world, const Settings *settings) {
    while (world->first_pipe.position + settings->width < world->distance) {
        world->first_pipe = course_next(world->first_pipe, settings, world->seed);
    }
    world->scrolled = course_scroll(settings, world->distance, 1 / settings->tick_rate);
    world->distance += world->scrolled;
}

static void crash(World *world, Hit hit, Rect rect) {
    world->hit = hit;
    world->hit_rect = rect;
}

static void test_pipes(World *world, const Settings *settings, const CrashTestHook *hook) {
    Rect bird = bird_rect(world->bird, settings);
    Pipe pipe = world->first_pipe;
    do {
        for (PipeHalf half = PIPE_UPPER; half <= PIPE_LOWER; half++) {
            Rect rect = pipe_rect(pipe, half, settings, world->distance);
            bool hit = hitbox_hits(world->bird, world_move(world), rect, settings);
            if (hook ? hook->after_test(hook->context, bird, rect, hit) : hit) {
                crash(world, HIT_PIPE, rect);
                return;
            }
        }
    } while (world_next_pipe(world, settings, &pipe));
}

static void test_ground(World *world, const Settings *settings) {
    Rect ground = ground_rect(world->bird);
    if (!world->hit && hitbox_overlaps(world->bird, ground, settings)) {
        crash(world, HIT_GROUND, ground);
    }
}

// The score is the number of pipes whose middle the bird has passed, however many a step passes.
static void count_score(World *world, const Settings *settings) {
    Pipe pipe = world->first_pipe;
    while (pipe.position - world->distance + settings->width / 2 <= BIRD_X) {
        pipe = course_next(pipe, settings, world->seed);
    }
    if (!world->hit && pipe.number > world->score) {
        world->score = pipe.number;
    }
}

static void update_hash(World *world, const Settings *settings) {
    Rect bird = bird_rect(world->bird, settings);
    Rect pipe = pipe_rect(world->first_pipe, PIPE_LOWER, settings, world->distance);
    const double fields[] = {bird.y, bird.h, world->bird.speed, world->first_pipe.gap_top, pipe.x,
                             pipe.y, pipe.w, world->score};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        world->hash = hash_double(world->hash, fields[i]);
    }
}

void world_step(World *world, const Settings *settings, bool flap, const CrashTestHook *hook) {
    if (world->hit) {
        return;
    }
    move_bird(world, settings, flap);
    move_pipes(world, settings);
    test_pipes(world, settings, hook);
    test_ground(world, settings);
    count_score(world, settings);
    update_hash(world, settings);
    world->tick++;
    world->seconds += 1 / settings->tick_rate;
}

World world_start(const Settings *settings, uint64_t seed) {
    return (World){
        .seed = seed,
        .last_flap = INT_MIN / 2,
        .bird = {.y = BIRD_START_Y},
        .first_pipe = course_first(settings, seed),
        .hash = seed,
    };
}

bool world_next_pipe(const World *world, const Settings *settings, Pipe *pipe) {
    if (pipe->position - world->distance > WORLD_WIDTH) {
        return false;
    }
    *pipe = course_next(*pipe, settings, world->seed);
    return true;
}

Point world_move(const World *world) {
    return (Point){world->scrolled, world->dropped};
}
