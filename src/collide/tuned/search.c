// Searches the tuned grid. Most of a plain grid's time goes in branches
// that the processor guesses wrong: how many rects has this cell, and do
// these two hit? So pairs are first listed, then tested, with neither
// question asked by a branch.
#include "collide/tuned/tuned.h"

#include <float.h>
#include <stdlib.h>

enum {
    SHORT_RUN = 8, // a run this short is listed without a loop
    BATCH = 512,   // pairs that are listed before they are tested
};

typedef struct {
    int a[BATCH + SHORT_RUN], b[BATCH + SHORT_RUN];
} Batch;

// The items of a row of buckets: one run, or two if it wraps round.
typedef struct {
    int first, end, wrapped_end; // the second run begins at 0
} Runs;

static inline Runs runs_of(const Layer *layer, uint32_t bucket,
                           uint32_t width) {
    const int *starts = layer->starts;
    uint32_t end = bucket + width;
    if (end > layer->mask) {
        return (Runs){starts[bucket], layer->count,
                      starts[end & layer->mask]};
    }
    return (Runs){starts[bucket], starts[end], 0};
}

// The rect test with no branch: negative for a gap, and 0 for a touch.
static inline double least_overlap(const Box *a, const Box *b) {
    double across = least(a->right - b->left, b->right - a->left);
    double down = least(a->bottom - b->top, b->bottom - a->top);
    return least(across, down);
}

static void batch_test(Batch *batch, int count, const FiledRect *items,
                       Search *search) {

    double needed = search->edges == COLLIDE_TOUCH ? 0 : DBL_TRUE_MIN;
    int found[BATCH + SHORT_RUN] = {0}, hits = 0;
    for (int i = 0; i < count; i++) {
        found[hits] = i; // overwritten by the next unless it is a hit
        hits += least_overlap(&items[batch->a[i]].box,
                              &items[batch->b[i]].box) >= needed;
    }
    search->count.tests += count;
    for (int i = 0; i < hits; i++) {
        search_found(search, items[batch->a[found[i]]].id,
                     items[batch->b[found[i]]].id);
    }
}

// Lists item `a` with each of a run, and returns the batch's new length.
static inline int batch_add(Batch *batch, int count, int a, int first,
                            int end, const FiledRect *items,
                            Search *search) {
    for (;; first += SHORT_RUN) {
        if (count >= BATCH) {
            batch_test(batch, count, items, search);
            count = 0;
        }
        for (int i = 0; i < SHORT_RUN; i++) { // too many, then cut back
            batch->a[count + i] = a;
            batch->b[count + i] = first + i;
        }
        if (end - first <= SHORT_RUN) {
            return count + end - first;
        }
        count += SHORT_RUN;
    }
}

// Each item meets the rest of its cell, the cell to the right, and the
// three below. The other four neighbours come to it.
static void layer_pairs(const Layer *layer, Search *search) {
    const FiledRect *items = layer->items;
    Batch batch;
    int count = 0;
    for (int a = 0; a < layer->count; a++) {
        uint32_t bucket = items[a].bucket;
        Runs beside = runs_of(layer, bucket, 2);
        Runs below =
            runs_of(layer, (bucket + layer->stride - 1) & layer->mask, 3);
        count =
            batch_add(&batch, count, a, a + 1, beside.end, items, search);
        count = batch_add(&batch, count, a, below.first, below.end, items,
                          search);
        int wrapped_end =
            beside.wrapped_end + below.wrapped_end; // only one can wrap
        if (wrapped_end > 0) {
            count =
                batch_add(&batch, count, a, 0, wrapped_end, items, search);
        }
    }
    batch_test(&batch, count, items, search);
}

// Other rows share these buckets, and would be met twice if not left out.
static void row_query(const Layer *layer, int64_t row, int first, int end,
                      const FiledRect *asker, Meeting *meet,
                      Search *search) {
    for (int i = first; i < end; i++) {
        if (line_at(layer->items[i].box.top, layer->scale.y) == row) {
            meet(search, asker, &layer->items[i]);
        }
    }
}

static void layer_query(const Layer *layer, const FiledRect *asker,
                        Meeting *meet, Search *search) {
    // An item can reach in from the cell before the asker's first.
    int64_t left = line_at(asker->box.left, layer->scale.x) - 1;
    int64_t top = line_at(asker->box.top, layer->scale.y) - 1;
    int64_t width = line_at(asker->box.right, layer->scale.x) - left + 1;
    int64_t height = line_at(asker->box.bottom, layer->scale.y) - top + 1;
    if (isinf(layer->cell.x) ||
        (double)width * (double)height > layer->mask) {
        for (int i = 0; i < layer->count; i++) { // quicker than the cells
            meet(search, asker, &layer->items[i]);
        }
        return;
    }
    for (int64_t row = top; row < top + height; row++) {
        Runs runs =
            runs_of(layer, bucket_at(layer, left, row), (uint32_t)width);
        row_query(layer, row, runs.first, runs.end, asker, meet, search);
        row_query(layer, row, 0, runs.wrapped_end, asker, meet, search);
    }
}

// Roughly the work for every item of one layer to ask another layer.
static double asking_cost(const Layer *asking, const Layer *asked) {
    double cells = (asking->cell.x * asked->scale.x + 2) *
                   (asking->cell.y * asked->scale.y + 2);
    return asking->count * least(cells, asked->count);
}

static void layers_pairs(const Layer *a, const Layer *b, Search *search) {
    bool a_asks = asking_cost(a, b) < asking_cost(b, a);
    const Layer *asking = a_asks ? a : b, *asked = a_asks ? b : a;
    for (int i = 0; i < asking->count; i++) {
        layer_query(asked, &asking->items[i], search_pair, search);
    }
}

static void tuned_pairs(const void *self, Search *search) {
    const TunedGrid *grid = self;
    for (int i = 0; i < grid->layer_count; i++) {
        layer_pairs(&grid->layers[i], search);
        for (int j = 0; j < i; j++) {
            layers_pairs(&grid->layers[i], &grid->layers[j], search);
        }
    }
}

static void tuned_query(const void *self, const FiledRect *asker,
                        Search *search) {
    const TunedGrid *grid = self;
    for (int i = 0; i < grid->layer_count; i++) {
        layer_query(&grid->layers[i], asker, search_query, search);
    }
}

static void tuned_release(void *self) {
    TunedGrid *grid = self;
    for (int i = 0; i < MAX_LAYERS; i++) {
        free(grid->layers[i].start_memory.data);
    }
    free(grid->item_memory.data);
    free(grid->id_memory.data);
    free(grid->bucket_memory.data);
    free(grid->order_memory.data);
}

const BroadPhase COLLIDE_TUNED_PHASE = {
    .size = sizeof(TunedGrid),
    .fill_direct = collide_tuned_fill,
    .query = tuned_query,
    .pairs = tuned_pairs,
    .release = tuned_release,
};
