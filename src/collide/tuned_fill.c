// Files rects in the tuned grid: picks each layer's cells from a sample,
// then sorts the rects that fit them into buckets.
#include "collide/tuned.h"

#include <float.h>
#include <string.h>

enum {
    SAMPLES = 32,
    FEW = 8,          // this many rects share one cell
    MIN_BUCKETS = 64, // enough that a cell's neighbours never share one
};

// Steps of this fraction of a ring stay evenly spread, however many.
static const double GOLDEN = 0.6180339887498949;

static const uint32_t TOO_LARGE = UINT32_MAX;

static void sort_samples(double values[SAMPLES]) {
    for (int i = 1; i < SAMPLES; i++) {
        double value = values[i];
        int at = i;
        for (; at > 0 && values[at - 1] > value; at--) {
            values[at] = values[at - 1];
        }
        values[at] = value;
    }
}

// A cell's side on an axis where the rects have no size: somewhat less
// than the distance between neighbours.
static double spacing(double places[SAMPLES], int count) {
    sort_samples(places);
    double gap = INFINITY;
    for (int i = 1; i < SAMPLES; i++) {
        if (places[i] > places[i - 1]) {
            gap = least(gap, places[i] - places[i - 1]);
        }
    }
    return isfinite(gap) ? gap * SAMPLES / sqrt(count) : 1;
}

// Cells for the smaller rects: those up to three times the lower quartile.
static CollidePoint choose_cell(const Item *items, int count) {
    double xs[SAMPLES], ys[SAMPLES], longest[SAMPLES];
    CollidePoint sizes[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        Box box = items[(int64_t)(i * GOLDEN * count) % count].box;
        xs[i] = box.left;
        ys[i] = box.top;
        sizes[i] =
            (CollidePoint){box.right - box.left, box.bottom - box.top};
        longest[i] = most(sizes[i].x, sizes[i].y);
    }
    sort_samples(longest);
    CollidePoint cell = {0, 0};
    for (int i = 0; i < SAMPLES; i++) {
        if (most(sizes[i].x, sizes[i].y) <= 3 * longest[SAMPLES / 4]) {
            cell.x = most(cell.x, sizes[i].x);
            cell.y = most(cell.y, sizes[i].y);
        }
    }
    cell = scaled(cell, 1.1); // the sample may have missed the largest
    cell.x = most(cell.x > 0 ? cell.x : spacing(xs, count), DBL_MIN);
    cell.y = most(cell.y > 0 ? cell.y : spacing(ys, count), DBL_MIN);
    return cell;
}

static bool layer_start(Layer *layer, const Item *items, int count,
                        bool last) {
    layer->cell = last ? (CollidePoint){INFINITY, INFINITY}
                       : choose_cell(items, count);
    layer->scale = (CollidePoint){1 / layer->cell.x, 1 / layer->cell.y};
    uint32_t buckets = MIN_BUCKETS;
    while (buckets / 2 < (uint32_t)count && buckets < 1U << 30) {
        buckets *= 2;
    }
    layer->mask = buckets - 1;
    layer->stride = (uint32_t)(buckets * GOLDEN) | 1;
    layer->starts =
        collide_reserve(&layer->start_memory, buckets + 1, sizeof(int));
    if (!layer->starts) {
        return false;
    }
    memset(layer->starts, 0, (buckets + 1) * sizeof(int));
    return true;
}

// A box fits if it ends in its own cell or the next, across and down.
static uint32_t bucket_for(const Layer *layer, Box box) {
    int64_t column = line_at(box.left, layer->scale.x);
    int64_t row = line_at(box.top, layer->scale.y);
    bool fits = line_at(box.right, layer->scale.x) <= column + 1 &&
                line_at(box.bottom, layer->scale.y) <= row + 1;
    return fits ? bucket_at(layer, column, row) : TOO_LARGE;
}

// A counting sort of the items that fit into `sorted`. The others move to
// the front of `items`.
static void layer_fill(Layer *layer, Item *items, int count, Item *sorted,
                       uint32_t *buckets) {
    int *starts = layer->starts;
    for (int i = 0; i < count; i++) {
        buckets[i] = bucket_for(layer, items[i].box);
    }
    for (int i = 0; i < count; i++) {
        if (buckets[i] != TOO_LARGE) {
            starts[buckets[i]]++;
        }
    }
    int total = 0;
    for (size_t i = 0, last = layer->mask + 1; i <= last; i++) {
        total += starts[i];
        starts[i] = total;
    }
    for (int i = 0, left_over = 0; i < count; i++) {
        if (buckets[i] != TOO_LARGE) {
            sorted[--starts[buckets[i]]] = items[i];
        } else {
            items[left_over++] = items[i];
        }
    }
    layer->items = sorted;
    layer->count = total;
}

bool collide_tuned_fill(void *self, CollideLayout layout, Item *items,
                        int count) {
    (void)layout;
    TunedGrid *grid = self;
    Item *sorted =
        collide_reserve(&grid->item_memory, (size_t)count, sizeof *sorted);
    uint32_t *buckets = collide_reserve(&grid->bucket_memory, (size_t)count,
                                        sizeof *buckets);
    if (!sorted || !buckets) {
        return false;
    }
    for (grid->layer_count = 0; count > 0;) {
        Layer *layer = &grid->layers[grid->layer_count++];
        bool last = count <= FEW || grid->layer_count == MAX_LAYERS;
        if (!layer_start(layer, items, count, last)) {
            return false;
        }
        layer_fill(layer, items, count, sorted, buckets);
        sorted += layer->count;
        count -= layer->count;
    }
    return true;
}
