// Chipmunk's two indexes, driven as cpSpaceStep drives them, with no bodies or solver.
#include "bench.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

typedef struct Chipmunk Chipmunk;

typedef struct {
    const Chipmunk *owner;
    int id;
} Object;

struct Chipmunk {
    const Scene *scene;
    double look_ahead;
    Object *objects;
    cpSpatialIndex *index;
    Tally *tally;
};

static cpBB bounds_of(void *data) {
    const Object *object = data;
    CollideRect rect = object->owner->scene->rects[object->id];
    return cpBBNew(rect.x, rect.y, rect.x + rect.w, rect.y + rect.h);
}

// The tree stretches a box by a tenth of this.
static cpVect velocity_of(void *data) {
    const Object *object = data;
    CollidePoint move = object->owner->scene->moves[object->id];
    return cpvmult(cpv(move.x, move.y), 10 * object->owner->look_ahead);
}

static Chipmunk *start(const Scene *scene, cpSpatialIndex *index, double look_ahead) {
    Chipmunk *self = bench_alloc(1, sizeof *self);
    *self = (Chipmunk){scene, look_ahead, bench_alloc(scene->count, sizeof(Object)), index, NULL};
    for (int i = 0; i < scene->count; i++) {
        self->objects[i] = (Object){self, i};
        cpSpatialIndexInsert(index, &self->objects[i], (cpHashValue)i);
    }
    return self;
}

// Tuned by the frames of movement that a box is stretched for.
static void *start_tree(const Scene *scene, Tuning tuning) {
    cpSpatialIndex *index = cpBBTreeNew(bounds_of, NULL);
    cpBBTreeSetVelocityFunc(index, velocity_of);
    return start(scene, index, tuning.first);
}

// Tuned by a cell's side, and the table's slots for each box.
static void *start_hash(const Scene *scene, Tuning tuning) {
    int slots = (int)(tuning.second * scene->count);
    return start(scene, cpSpaceHashNew(tuning.first, slots, bounds_of, NULL), 0);
}

static cpCollisionID found(void *a, void *b, cpCollisionID id, void *data) {
    Chipmunk *self = data;
    tally_if_hit(self->tally, self->scene, (int)((Object *)a - self->objects),
                 (int)((Object *)b - self->objects));
    return id;
}

static void frame(void *data, Tally *tally) {
    Chipmunk *self = data;
    self->tally = tally;
    cpSpatialIndexReindexQuery(self->index, found, self);
}

static void stop(void *data) {
    Chipmunk *self = data;
    cpSpatialIndexFree(self->index);
    free(self->objects);
    free(self);
}

const Contender CHIPMUNK_TREE = {"Chipmunk `cpBBTree`", start_tree, frame, stop};
const Contender CHIPMUNK_HASH = {"Chipmunk `cpSpaceHash`", start_hash, frame, stop};
