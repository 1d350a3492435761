// What the broad phases share. Each one files rects in its own way, and
// hands the ones that might hit to a Search, which tests and counts them.
#ifndef COLLIDE_BROAD_H
#define COLLIDE_BROAD_H

#include "collide/maths/geometry.h"

#include <stddef.h>

// A rect that is not empty, and its place in the caller's list.
typedef struct {
    Box box;
    int id;
} FiledRect;

typedef struct {
    CollideEdges edges;
    CollideTestVisitor *visit_test;
    CollidePairVisitor *visit_pair;
    void *context;
    CollideCount count;
} Search;

// One way to file rects. `self` is `size` bytes that start as zeros.
typedef struct {
    size_t size;
    // The items last until the next fill, and it may reorder them.
    bool (*fill)(void *self, CollideLayout layout, FiledRect *items,
                 int count);
    void (*query)(const void *self, const FiledRect *asker, Search *search);
    void (*pairs)(const void *self, Search *search);
    // The rest may be NULL. `fill_direct` stands in for `fill`, to save a
    // copy.
    bool (*fill_direct)(void *self, CollideRects rects);
    void (*cells)(const void *self, CollideCellVisitor *visit,
                  void *context);
    void (*release)(void *self);
} BroadPhase;

extern const BroadPhase COLLIDE_BRUTE_PHASE, COLLIDE_NODES_PHASE,
    COLLIDE_GRID_PHASE, COLLIDE_TUNED_PHASE, COLLIDE_QUADTREE_PHASE;

// Memory that is kept from one fill to the next, and only ever grows.
typedef struct {
    void *data;
    size_t size;
} Reserve;

// Room for `count` things, keeping what is there. NULL if there is none.
void *collide_reserve(Reserve *buffer, size_t count, size_t size);

// The layout's area, or else the bounds of the items.
Box collide_area(CollideLayout layout, const FiledRect *items, int count);

static inline bool has_area(CollideLayout layout) {
    return rect_valid(layout.area) && layout.area.w > 0 &&
           layout.area.h > 0;
}

static inline Box box_union(Box a, Box b) {
    return (Box){least(a.left, b.left), least(a.top, b.top),
                 most(a.right, b.right), most(a.bottom, b.bottom)};
}

static inline void search_found(Search *search, int a, int b) {
    search->count.hits++;
    if (search->visit_pair) {
        search->visit_pair(search->context, a < b ? a : b, a < b ? b : a);
    }
}

static inline void search_pair(Search *search, const FiledRect *a,
                               const FiledRect *b) {
    search->count.tests++;
    if (boxes_hit(a->box, b->box, search->edges)) {
        search_found(search, a->id, b->id);
    }
}

static inline void search_query(Search *search, const FiledRect *asker,
                                const FiledRect *item) {
    bool hit = boxes_hit(asker->box, item->box, search->edges);
    search->count.tests++;
    search->count.hits += hit;
    if (search->visit_test) {
        search->visit_test(search->context, item->id, hit);
    }
}

// What a walk through an index does with each item that it finds near the
// asker: search_query or search_pair.
typedef void Meeting(Search *search, const FiledRect *asker,
                     const FiledRect *item);

#endif
