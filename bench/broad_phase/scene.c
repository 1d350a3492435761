// The scenes. Boxes are 4 to 12 units a side and move up to 1 unit a frame on each axis.
//   even       spread evenly, so that a box overlaps about one other
//   clustered  in crowds of 500, in a world ten times as wide
//   mixed      as even, but 1 box in 10 is 4 times as large and 1 in 500 is 32 times
//   thin       apart from the rest: long slats, half across and half down, of which none hit
#include "bench.h"

#include "base/random.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { AREA_A_BOX = 256, CROWD = 500, CROWD_REACH = 150, SLAT_TRAVEL = 1000 };

void *bench_alloc(int count, unsigned size) {
    void *memory = calloc((size_t)count, size);
    if (!memory) {
        fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

static double sixteenths(Random *random, double low, double high) {
    return round(random_between(random, low, high) * 16) / 16;
}

// Most often near the middle.
static double around(Random *random, double middle) {
    double out = sixteenths(random, 0, CROWD_REACH);
    return middle + out - sixteenths(random, 0, CROWD_REACH);
}

// Each slat is 1 unit thick, has a lane of its own in a shuffled order, and slides along it. Those
// that lie down are below those that lie across, by more than they travel.
static void lay_slats(Scene *scene) {
    enum { A_PRIME = 7919 };
    Random random = {1};
    double length = scene->count;
    scene->side = 3 * length + SLAT_TRAVEL;
    for (int i = 0; i < scene->count; i++) {
        double lane = 2 * (double)((int64_t)(i / 2) * A_PRIME % (scene->count / 2));
        double speed = sixteenths(&random, -1, 1);
        scene->rects[i] = i % 2 ? (CollideRect){0, lane, length, 1}
                                : (CollideRect){lane, length + SLAT_TRAVEL, 1, length};
        scene->moves[i] = i % 2 ? (CollidePoint){speed, 0} : (CollidePoint){0, speed};
    }
}

Scene scene_new(SceneKind kind, int count) {
    Scene scene = {bench_alloc(count, sizeof(CollideRect)),
                   bench_alloc(count, sizeof(CollidePoint)), count,
                   sqrt(count * AREA_A_BOX) * (kind == SCENE_CLUSTERED ? 10 : 1)};
    if (kind == SCENE_THIN) {
        lay_slats(&scene);
        return scene;
    }
    Random random = {1};
    for (int i = 0; i < count; i++) {
        Random crowd = {(uint64_t)(i % (count / CROWD))};
        Random *place = kind == SCENE_CLUSTERED ? &crowd : &random;
        CollideRect *rect = &scene.rects[i];
        rect->x = sixteenths(place, 0, scene.side);
        rect->y = sixteenths(place, 0, scene.side);
        if (kind == SCENE_CLUSTERED) {
            rect->x = around(&random, rect->x);
            rect->y = around(&random, rect->y);
        }
        double scale = kind != SCENE_MIXED ? 1 : i % 500 == 0 ? 32 : i % 10 == 0 ? 4 : 1;
        rect->w = sixteenths(&random, 4, 12) * scale;
        rect->h = sixteenths(&random, 4, 12) * scale;
        scene.moves[i].x = sixteenths(&random, -1, 1);
        scene.moves[i].y = sixteenths(&random, -1, 1);
    }
    return scene;
}

static void step_axis(double *place, double *move, double side) {
    if ((*place < 0 && *move < 0) || (*place > side && *move > 0)) {
        *move = -*move;
    }
    *place += *move;
}

void scene_step(Scene *scene) {
    for (int i = 0; i < scene->count; i++) {
        step_axis(&scene->rects[i].x, &scene->moves[i].x, scene->side);
        step_axis(&scene->rects[i].y, &scene->moves[i].y, scene->side);
    }
}

void scene_free(Scene *scene) {
    free(scene->rects);
    free(scene->moves);
}
