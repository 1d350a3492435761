// Rects ask a layer which of its rects they hit.
#include "collide/tuned/near.h"
#include "collide/tuned/rows.h"

// One rect's search of a layer. `always` is set in the result of each of
// its rough tests.
typedef struct {
    Asker asker;
    int id;
    uint32_t always;
} Asking;

static ALWAYS_INLINE Near *ask_run(NearList *near, Near *end,
                                   const Asking *asking, int first,
                                   int last) {
    const RoughSides *sides = &near->layer->sides;
    near->search->count.tests += last - first;
    do {
        int count = last - first < LANES ? last - first : LANES;
        uint32_t passed = rough_test(&asking->asker, sides, (size_t)first);
        passed = (passed | asking->always) & FIRST_LANES[count];
        end = near_add(near, end, (Near){asking->id, passed, {first, 0}});
        first += LANES;
    } while (first < last);
    return end;
}

static ALWAYS_INLINE Near *ask_runs(NearList *near, Near *end,
                                    const Asking *asking, Runs runs) {
    end = ask_run(near, end, asking, runs.first, runs.end);
    return runs.wrapped_end > 0
               ? ask_run(near, end, asking, 0, runs.wrapped_end)
               : end;
}

// For a rect whose neighbours are many, or wrap round the buckets.
static NEVER_INLINE Near *ask_neighbours(NearList *near, Near *end, int at,
                                         uint32_t below) {
    const RoughRect *rect = &near->layer->rects[at];
    Asking asking = {asker_of(rect), rect->id, 0};
    Runs beside = runs_of(near->layer, rect->bucket, 2);
    beside.first = at + 1;
    end = ask_runs(near, end, &asking, beside);
    return ask_runs(near, end, &asking, runs_of(near->layer, below, 3));
}

// Each rect meets the rest of its cell, the cell to the right, and the
// three below. The other four neighbours come to it.
static void ask_own_layer(NearList *near, size_t first, size_t last) {
    const Layer layer = *near->layer;
    Near *end = near->list;
    int64_t tests = 0;
    for (size_t at = first; at < last; at++) {
        const RoughRect *rect = &layer.rects[at];
        size_t bucket = rect->bucket;
        size_t under = (bucket + layer.stride - 1) & layer.mask;
        int next = (int)at + 1, below = layer.starts[under];
        uint32_t beside_count = (uint32_t)(layer.starts[bucket + 2] - next);
        uint32_t below_count = (uint32_t)(layer.starts[under + 3] - below);
        if (RARELY(beside_count > LANES || below_count > LANES)) {
            end = ask_neighbours(near, end, (int)at, (uint32_t)under);
            continue;
        }
        Asker asker = asker_of(rect);
        uint32_t passed = top_bits(rough_test_below(&asker, &layer.sides,
                                                    (uint32_t)below)) &
                          FIRST_LANES[below_count];
        passed = passed << 16 | (rough_test(&asker, &layer.sides, at + 1) &
                                 FIRST_LANES[beside_count]);
        tests += beside_count + below_count;
        end = near_add(near, end, (Near){rect->id, passed, {next, below}});
    }
    near->search->count.tests += tests;
    collide_near_flush(near, end);
}

static int64_t ask_other_layer(NearList *near, const RoughRect *first,
                               const RoughRect *last) {
    const Layer *layer = near->layer;
    Near *end = near->list;
    int64_t rows_read = 0;
    for (const RoughRect *rect = first; rect < last; rect++) {
        Rows rows = rows_near(layer, &near->boxes[rect->id]);
        Asking asking = {asker_of(&rows.rough), rect->id,
                         rows.is_vast ? ~0U : 0};
        for (uint32_t row = 0; row < rows.rows; row++) {
            end = ask_runs(near, end, &asking,
                           runs_of_row(layer, &rows, row));
        }
        rows_read += rows.rows;
    }
    collide_near_flush(near, end);
    return rows_read;
}

int64_t collide_tuned_ask(const TunedGrid *grid, LayerPair layers,
                          int first, int end, Search *search) {
    NearList near;
    near.boxes = grid->boxes;
    near.layer = layers.asked;
    near.search = search;
    if (layers.asking == layers.asked) {
        ask_own_layer(&near, (size_t)first, (size_t)end);
        return 0;
    }
    const RoughRect *rects = layers.asking->rects;
    return ask_other_layer(&near, rects + first, rects + end);
}
