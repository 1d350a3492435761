// Files rects in the tuned grid: picks each layer's cells from a sample,
// then sorts the rects that fit them into buckets.
#include "collide/tuned/tuned.h"

#include <float.h>
#include <string.h>

enum {
    SAMPLES = 32,
    FEW = 8,          // this many rects share one cell
    MIN_BUCKETS = 64, // enough that a cell's neighbours never share one
};

// Steps of this fraction of a ring stay evenly spread, however many.
static const double GOLDEN = 0.6180339887498949;

// The rects that no layer has taken yet, and room to sort them.
typedef struct {
    const CollideRect *rects; // the caller's
    int *ids;
    int count;
    uint32_t *buckets; // of each id
    int *order;        // places in `ids`, bucket by bucket
} Waiting;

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

// A size, and as much again as rounding can add to it far from the origin.
static double extent(double low, double high) {
    return high > low ? high - low + DBL_EPSILON * most(-low, high) : 0;
}

// Cells for the smaller rects: those up to three times the lower quartile.
static CollidePoint choose_cell(const Waiting *waiting) {
    int count = waiting->count;
    double xs[SAMPLES], ys[SAMPLES], longest[SAMPLES];
    CollidePoint sizes[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        int id = waiting->ids[(int64_t)(i * GOLDEN * count) % count];
        Box box = rect_valid(waiting->rects[id])
                      ? box_of(waiting->rects[id])
                      : (Box){0};
        xs[i] = box.left;
        ys[i] = box.top;
        sizes[i] = (CollidePoint){extent(box.left, box.right),
                                  extent(box.top, box.bottom)};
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
    cell = scaled(cell, 1.05); // the sample may have missed the largest
    cell.x = most(cell.x > 0 ? cell.x : spacing(xs, count), DBL_MIN);
    cell.y = most(cell.y > 0 ? cell.y : spacing(ys, count), DBL_MIN);
    // One endless cell, where bucket_for could overlook an overflow.
    return most(cell.x, cell.y) < 1e290
               ? cell
               : (CollidePoint){INFINITY, INFINITY};
}

static bool layer_start(Layer *layer, const Waiting *waiting, bool last) {
    layer->cell =
        last ? (CollidePoint){INFINITY, INFINITY} : choose_cell(waiting);
    layer->scale = (CollidePoint){1 / layer->cell.x, 1 / layer->cell.y};
    uint32_t buckets = MIN_BUCKETS;
    while (buckets / 2 < (uint32_t)waiting->count && buckets < 1U << 30) {
        buckets *= 2;
    }
    layer->mask = buckets - 1;
    layer->stride = (uint32_t)(buckets * GOLDEN) | 1;
    layer->starts =
        collide_reserve(&layer->start_memory, buckets + 2, sizeof(int));
    if (!layer->starts) {
        return false;
    }
    memset(layer->starts, 0, (buckets + 2) * sizeof(int));
    return true;
}

// A rect fits if it spans less than a cell, so it ends in its own cell or
// the next. A span that overflows to NaN is within the outermost cell.
// Past the last bucket are two more: for what is too large, and empty.
static uint32_t careful_bucket(const Layer *layer, CollideRect rect) {
    if (!rect_valid(rect)) {
        return layer->mask + 2;
    }
    Box box = box_of(rect);
    CollidePoint scale = layer->scale;
    if (box.right * scale.x - box.left * scale.x >= 1 ||
        box.bottom * scale.y - box.top * scale.y >= 1) {
        return layer->mask + 1;
    }
    return bucket_at(layer, line_at(box.left, scale.x),
                     line_at(box.top, scale.y));
}

// The same, sooner, for a rect that plainly fits: within 2^40 cells of the
// origin, rounding adds less than a thousandth of a cell to its span.
static uint32_t bucket_for(const Layer *layer, const CollideRect *rect) {
    double x = rect->x * layer->scale.x, w = rect->w * layer->scale.x;
    double y = rect->y * layer->scale.y, h = rect->h * layer->scale.y;
    if (w > 0 && w < 0.999 && h > 0 && h < 0.999 &&
        fabs(x) + fabs(y) < 0x1p40) {
        return bucket_at(layer, (int64_t)x, (int64_t)y);
    }
    return careful_bucket(layer, *rect);
}

// A counting sort. It moves ids, since whole rects would not fit in the
// processor's cache. Each loop is kept short so that many rounds overlap.
static void sort_ids(Layer layer, Waiting waiting) {
    for (int i = 0; i < waiting.count; i++) {
        const CollideRect *rect = &waiting.rects[waiting.ids[i]];
        waiting.buckets[i] = bucket_for(&layer, rect);
    }
    for (int i = 0; i < waiting.count; i++) {
        layer.starts[waiting.buckets[i]]++;
    }
    int total = 0;
    for (size_t i = 0; i <= (size_t)layer.mask + 2; i++) {
        total += layer.starts[i];
        layer.starts[i] = total;
    }
    for (int i = 0; i < waiting.count; i++) {
        waiting.order[--layer.starts[waiting.buckets[i]]] = i;
    }
}

static void copy_in_order(Layer layer, Waiting waiting, FiledRect *items) {
    for (int i = 0; i < layer.count; i++) {
        int at = waiting.order[i], id = waiting.ids[at];
        items[i] =
            (FiledRect){box_of(waiting.rects[id]), id, waiting.buckets[at]};
    }
}

// Takes the rects that fit, and leaves the larger ones waiting.
static void layer_fill(Layer *layer, Waiting *waiting, FiledRect *items) {
    sort_ids(*layer, *waiting);
    layer->items = items;
    layer->count = layer->starts[layer->mask + 1];
    copy_in_order(*layer, *waiting, items);
    waiting->count = layer->starts[layer->mask + 2] - layer->count;
    int *larger = waiting->order + layer->count;
    for (int i = 0; i < waiting->count; i++) {
        larger[i] = waiting->ids[larger[i]];
    }
    memcpy(waiting->ids, larger, (size_t)waiting->count * sizeof(int));
}

bool collide_tuned_fill(void *self, CollideRects rects) {
    TunedGrid *grid = self;
    size_t room = (size_t)rects.count;
    FiledRect *items =
        collide_reserve(&grid->item_memory, room, sizeof(FiledRect));
    Waiting waiting = {
        .rects = rects.rects,
        .ids = collide_reserve(&grid->id_memory, room, sizeof(int)),
        .count = rects.count,
        .buckets =
            collide_reserve(&grid->bucket_memory, room, sizeof(uint32_t)),
        .order = collide_reserve(&grid->order_memory, room, sizeof(int)),
    };
    if (!items || !waiting.ids || !waiting.buckets || !waiting.order) {
        return false;
    }
    for (int i = 0; i < rects.count; i++) {
        waiting.ids[i] = i;
    }
    for (grid->layer_count = 0; waiting.count > 0;) {
        Layer *layer = &grid->layers[grid->layer_count++];
        bool last = waiting.count <= FEW || grid->layer_count == MAX_LAYERS;
        if (!layer_start(layer, &waiting, last)) {
            return false;
        }
        layer_fill(layer, &waiting, items);
        items += layer->count;
    }
    return true;
}
