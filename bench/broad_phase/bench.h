// The broad-phase benchmark. A scene is a list of moving boxes. A contender is told where they
// are now, brings its index up to date, and tallies every pair that touches or overlaps.
#ifndef BENCH_BROAD_PHASE_BENCH_H
#define BENCH_BROAD_PHASE_BENCH_H

#include "collide/collide.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { SCENE_EVEN, SCENE_CLUSTERED, SCENE_MIXED, SCENE_THIN } SceneKind;

// Every number is a multiple of 1/16, so Box2D's floats hold it exactly.
typedef struct {
    CollideRect *rects;
    CollidePoint *moves; // for one frame
    int count;
    double side; // of the square that the boxes bounce around in
} Scene;

// The same arguments always give the same scene.
Scene scene_new(SceneKind kind, int count);
void scene_step(Scene *scene);
void scene_free(Scene *scene);

// calloc, but it ends the program when memory runs out.
void *bench_alloc(int count, unsigned size);

// Equal tallies mean the same pairs, in whatever order they were found.
typedef struct {
    uint64_t pairs, checksum;
} Tally;

static inline void tally_add(Tally *tally, int a, int b) {
    uint64_t mixed = ((uint64_t)a + 1) * ((uint64_t)b + 1) + (uint64_t)(a ^ b);
    tally->pairs++;
    tally->checksum += mixed * mixed;
}

// The peers report pairs that are merely near, which are then tested as cheaply as can be.
static inline void tally_if_hit(Tally *tally, const Scene *scene, int a, int b) {
    CollideRect p = scene->rects[a], q = scene->rects[b];
    if ((p.x + p.w >= q.x) & (p.x <= q.x + q.w) & (p.y + p.h >= q.y) & (p.y <= q.y + q.h)) {
        tally_add(tally, a, b);
    }
}

// Two numbers that tune a contender. Each contender says what they mean.
typedef struct {
    double first, second;
} Tuning;

typedef struct {
    const char *name;
    void *(*start)(const Scene *scene, Tuning tuning);
    void (*frame)(void *self, Tally *tally);
    void (*stop)(void *self);
} Contender;

extern const Contender GRID, QUADTREE, BOX2D, CHIPMUNK_TREE, CHIPMUNK_HASH;

#ifdef __cplusplus
}
#endif

#endif
