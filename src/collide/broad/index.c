// The public face of the broad phases: it keeps the copy of the rects, and
// passes each question on to the method that was chosen.
#include "collide/broad/broad.h"

#include <stdlib.h>

struct CollideIndex {
    CollideLayout layout;
    const BroadPhase *phase;
    void *self;
    Reserve items;
    bool filled;
};

void *collide_reserve(Reserve *buffer, size_t count, size_t size) {
    if (count >= SIZE_MAX / 2 / size) {
        return NULL;
    }
    if (count * size >= buffer->size) {
        size_t grown = (count + count / 4 + 1) * size;
        void *data = realloc(buffer->data, grown);
        if (!data) {
            return NULL;
        }
        *buffer = (Reserve){data, grown};
    }
    return buffer->data;
}

Box collide_area(CollideLayout layout, const FiledRect *items, int count) {
    if (has_area(layout)) {
        return box_of(layout.area);
    }
    Box bounds = count > 0 ? items[0].box : (Box){0};
    for (int i = 1; i < count; i++) {
        bounds = box_union(bounds, items[i].box);
    }
    return bounds;
}

static const BroadPhase *phase_for(CollideLayout layout) {
    switch (layout.method) {
    case COLLIDE_NODES:
        return &COLLIDE_NODES_PHASE;
    case COLLIDE_GRID:
        return layout.cell > 0 ? &COLLIDE_GRID_PHASE : &COLLIDE_TUNED_PHASE;
    case COLLIDE_QUADTREE:
        return &COLLIDE_QUADTREE_PHASE;
    default:
        return &COLLIDE_BRUTE_PHASE;
    }
}

CollideIndex *collide_index_new(CollideLayout layout) {
    const BroadPhase *phase = phase_for(layout);
    CollideIndex *index = malloc(sizeof *index);
    void *self = calloc(1, phase->size);
    if (!index || !self) {
        free(index);
        free(self);
        return NULL;
    }
    *index = (CollideIndex){.layout = layout, .phase = phase, .self = self};
    return index;
}

void collide_index_free(CollideIndex *index) {
    if (!index) {
        return;
    }
    if (index->phase->release) {
        index->phase->release(index->self);
    }
    free(index->self);
    free(index->items.data);
    free(index);
}

static bool fill_with_items(CollideIndex *index, CollideRects rects) {
    FiledRect *items =
        collide_reserve(&index->items, (size_t)rects.count, sizeof *items);
    int count = 0;
    for (int i = 0; items && i < rects.count; i++) {
        if (rect_valid(rects.rects[i])) {
            items[count++] = (FiledRect){box_of(rects.rects[i]), .id = i};
        }
    }
    return items &&
           index->phase->fill(index->self, index->layout, items, count);
}

bool collide_index_fill(CollideIndex *index, CollideRects rects) {
    rects.count = rects.count > 0 ? rects.count : 0;
    index->filled = index->phase->fill_direct
                        ? index->phase->fill_direct(index->self, rects)
                        : fill_with_items(index, rects);
    return index->filled;
}

CollideCount collide_index_query(const CollideIndex *index,
                                 CollideRect rect, CollideEdges edges,
                                 CollideTestVisitor *visit, void *context) {
    Search search = {edges, .visit_test = visit, .context = context};
    if (index->filled && rect_valid(rect)) {
        FiledRect asker = {.box = box_of(rect)};
        index->phase->query(index->self, &asker, &search);
    }
    return search.count;
}

CollideCount collide_index_pairs(const CollideIndex *index,
                                 CollideEdges edges,
                                 CollidePairVisitor *visit, void *context) {
    Search search = {edges, .visit_pair = visit, .context = context};
    if (index->filled) {
        index->phase->pairs(index->self, &search);
    }
    return search.count;
}

void collide_index_cells(const CollideIndex *index,
                         CollideCellVisitor *visit, void *context) {
    if (index->filled && index->phase->cells && visit) {
        index->phase->cells(index->self, visit, context);
    }
}
