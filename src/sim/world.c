// One step of the game: move the bird, move the pipes, and test the bird's rect against each
// pipe's. The loop calls world_step once a tick, and ends the game when `hit` is set.
#include "sim/world.h"

#include "collide/plain.h"
#include "sim/hitbox.h"

static void move_bird(World *world, const Settings *settings, bool flap) {
    if (flap) {
        world->bird.speed = -settings->flap_speed;
        world->last_flap = world->tick;
    }
    Bird moved = bird_fly(world->bird, settings, world->step_seconds);
    world->dropped = moved.y - world->bird.y;
    world->bird = moved;
}

// Pipes are dropped before they scroll, so one that leaves in this step is still tested in it.
static void move_pipes(World *world, const Settings *settings) {
    while (world->first_pipe.position + settings->width < world->distance) {
        world->first_pipe = world_pipe_after(world, settings, world->first_pipe);
    }
    world->scrolled = course_scroll(settings, world->distance, world->step_seconds);
    world->distance += world->scrolled;
}

// The verdict is the AABB test, unless the collision.* settings ask for another.
static bool bird_hits(Bird bird, Point move, Rect rect, const Settings *settings) {
    if (hitbox_is_aabb(settings)) {
        return aabb_hit(bird_rect(bird, settings), rect);
    }
    return hitbox_hits(bird, move, rect, settings);
}

static void crash(World *world, Hit hit, Rect rect, Point move) {
    world->hit = hit;
    world->hit_rect = rect;
    world->hit_move = move;
}

static void test_pipes(World *world, const Settings *settings, const CrashTestHook *hook) {
    Pipe pipe = world->first_pipe;
    do {
        Point move = world_pipe_move(world, settings, pipe);
        for (PipeHalf half = PIPE_UPPER; half <= PIPE_LOWER; half++) {
            Rect rect = world_pipe_rect(world, settings, pipe, half);
            bool hit = bird_hits(world->bird, move, rect, settings);
            if (hook) {
                hit = hook->after_test(hook->context, bird_rect(world->bird, settings), rect, hit);
            }
            if (hit) {
                crash(world, HIT_PIPE, rect, move);
                return;
            }
        }
    } while (world_next_pipe(world, settings, &pipe));
}

// No step can jump the ground, so it is tested only where the bird is.
static void test_ground(World *world, const Settings *settings) {
    Rect ground = ground_rect(world->bird);
    if (!world->hit && bird_hits(world->bird, (Point){0, 0}, ground, settings)) {
        crash(world, HIT_GROUND, ground, world_move(world));
    }
}

// The score is the number of pipes whose middle the bird has passed, however many a step passes.
static void count_score(World *world, const Settings *settings) {
    Pipe pipe = world->first_pipe;
    while (pipe.position - world->distance + settings->width / 2 <= BIRD_X) {
        pipe = world_pipe_after(world, settings, pipe);
    }
    if (!world->hit && pipe.number > world->score) {
        world->score = pipe.number;
    }
}

void world_step(World *world, const Settings *settings, bool flap, const CrashTestHook *hook) {
    if (world->hit) {
        return;
    }
    world->step_seconds = 1 / settings->tick_rate;
    world->seconds += world->step_seconds;
    move_bird(world, settings, flap);
    move_pipes(world, settings);
    test_pipes(world, settings, hook);
    test_ground(world, settings);
    count_score(world, settings);
    world->hash = world_hash(world, settings);
    world->tick++;
}
