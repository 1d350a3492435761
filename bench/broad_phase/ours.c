// This library's grid and quadtree, through the public header and with nothing tuned.
#include "bench.h"

#include <stdlib.h>

typedef struct {
    const Scene *scene;
    CollideIndex *index;
} Ours;

static void *start(const Scene *scene, CollideMethod method) {
    Ours *ours = bench_alloc(1, sizeof *ours);
    *ours = (Ours){scene, collide_index_new((CollideLayout){.method = method})};
    return ours;
}

static void *start_grid(const Scene *scene, Tuning unused) {
    (void)unused;
    return start(scene, COLLIDE_GRID);
}

static void *start_quadtree(const Scene *scene, Tuning unused) {
    (void)unused;
    return start(scene, COLLIDE_QUADTREE);
}

static void found(void *tally, int a, int b) {
    tally_add(tally, a, b);
}

static void frame(void *self, Tally *tally) {
    Ours *ours = self;
    CollideRects rects = {ours->scene->rects, ours->scene->count};
    if (ours->index && collide_index_fill(ours->index, rects)) {
        collide_index_pairs(ours->index, COLLIDE_TOUCH, found, tally);
    }
}

static void stop(void *self) {
    collide_index_free(((Ours *)self)->index);
    free(self);
}

const Contender GRID = {"Tuned grid", start_grid, frame, stop};
const Contender QUADTREE = {"Quadtree", start_quadtree, frame, stop};
