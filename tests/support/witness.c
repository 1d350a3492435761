#include "support/witness.h"

#include "pilot/analysis.h"
#include "pilot/autopilot.h"
#include "sim/hitbox.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Witness witness_fly(World world, const Settings *settings, double seconds) {
    Autopilot pilot = {0};
    bool hurried = false;
    for (double end = world.tick + seconds * settings->tick_rate; !world.hit && world.tick < end;) {
        bool flap = autopilot_flap(&pilot, &world, settings);
        hurried |= flap && world.tick - world.last_flap < settings->tick_rate / 8;
        world_step(&world, settings, flap, NULL);
    }
    return (Witness){world, hurried};
}

enum { PLACES = 1 << 17, MAX_NEAR_RECTS = 16 };

typedef struct {
    Bird bird;
    int last_flap;
} Flier;

// All the birds that are still alive. Those within a pixel of each other, whose last flaps came in
// the same sixtieth of a second, share a place, and only one of them is kept.
typedef struct {
    Flier fliers[PLACES];
    int count;
    bool taken[PLACES];
} Flock;

// The pipes that a bird could hit in the latest step.
typedef struct {
    World world;
    CollideRect rects[MAX_NEAR_RECTS];
    int count;
} NearPipes;

static bool note_rect(void *context, CollideRect bird, CollideRect pipe, bool hit) {
    NearPipes *scene = context;
    bool near = pipe.x <= BIRD_X + BIRD_WIDTH &&
                pipe.x + pipe.w + scene->world.scrolled >= BIRD_X - BIRD_WIDTH;
    (void)bird, (void)hit;
    if (near && scene->count >= 2 && pipe.y == scene->rects[scene->count - 2].y &&
        pipe.x <= scene->rects[scene->count - 2].x + scene->rects[scene->count - 2].w) {
        CollideRect *joined = &scene->rects[scene->count - 2];
        joined->w = pipe.x + pipe.w - joined->x;
    } else if (near && scene->count < MAX_NEAR_RECTS) {
        scene->rects[scene->count++] = pipe;
    }
    return false;
}

// Scrolls the course with a bird that cannot crash.
static void scene_step(NearPipes *scene, const Settings *settings) {
    CrashTestHook hook = {note_rect, scene};
    scene->count = 0;
    scene->world.bird = (Bird){0};
    world_step(&scene->world, settings, true, &hook);
    scene->world.hit = HIT_NOTHING;
}

static bool survives(const NearPipes *scene, const Settings *settings, Bird from, Bird to) {
    CollidePoint move = {scene->world.scrolled, to.y - from.y};
    for (int i = 0; i < scene->count; i++) {
        if (hitbox_hits(to, move, scene->rects[i], settings)) {
            return false;
        }
    }
    return !hitbox_overlaps(to, ground_rect(to), settings);
}

static void flock_add(Flock *flock, Flier flier, const NearPipes *scene, const Settings *settings) {
    Bird moved = bird_fly(flier.bird, settings, 1 / settings->tick_rate);
    int moment = flier.last_flap / (int)ceil(settings->tick_rate / 60);
    unsigned place = ((unsigned)moment * (unsigned)WORLD_HEIGHT + (unsigned)moved.y) % PLACES;
    if (!flock->taken[place] && survives(scene, settings, flier.bird, moved)) {
        flock->taken[place] = true;
        flock->fliers[flock->count++] = (Flier){moved, flier.last_flap};
    }
}

static void flock_step(const Flock *now, Flock *next, const NearPipes *scene,
                       const Settings *settings) {
    int tick = scene->world.tick - 1;
    next->count = 0;
    memset(next->taken, 0, sizeof next->taken);
    for (int i = 0; i < now->count; i++) {
        Flier flier = now->fliers[i];
        flock_add(next, flier, scene, settings);
        if (tick - flier.last_flap >= settings->tick_rate / 8) {
            flock_add(next, (Flier){{flier.bird.y, -settings->flap_speed}, tick}, scene, settings);
        }
    }
}

bool witness_search(const Settings *settings, uint64_t seed, int pipes, double seconds) {
    NearPipes scene = {.world = world_start(settings, seed)};
    Flock *flocks = calloc(2, sizeof *flocks);
    if (!flocks) {
        abort();
    }
    flocks[0].fliers[flocks[0].count++] = (Flier){scene.world.bird, scene.world.last_flap};
    bool alive = true;
    for (int i = 0; alive && scene.world.score < pipes && i < seconds * settings->tick_rate; i++) {
        scene_step(&scene, settings);
        flock_step(&flocks[i % 2], &flocks[(i + 1) % 2], &scene, settings);
        alive = flocks[(i + 1) % 2].count > 0;
    }
    free(flocks);
    return alive;
}

Settings witness_tightest(Settings settings) {
    double too_narrow = 0;
    while (settings.gap - too_narrow > 0.25) {
        Settings narrower = settings;
        narrower.gap = fmax(1, (too_narrow + settings.gap) / 2);
        if (narrower.gap < settings.gap && analysis_of(&narrower).passable) {
            settings = narrower;
        } else {
            too_narrow = narrower.gap;
        }
    }
    return settings;
}
