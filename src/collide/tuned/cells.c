// Chooses a layer's cells, from a sample of its rects, and its buckets.
#include "collide/tuned/tuned.h"

#include <float.h>

enum {
    SAMPLES = 32,
    FEW_SAMPLES = 12, // are enough for the quartile
    MIN_BUCKETS = 64, // enough that a cell's neighbours never share one
    STRIDES_TRIED = 16,
};

// 0.618 of 2^32. Steps of this fraction of a ring stay evenly spread,
// however many there are.
static const uint32_t GOLDEN = 0x9e3779b9;

// The sample may have missed the largest rect.
static const double CELL_MARGIN = 1.08;

static void sort_samples(double values[], int count) {
    for (int i = 1; i < count; i++) {
        double value = values[i];
        for (int at = 0; at < i; at++) { // with no branch to guess wrong
            double lesser = least(values[at], value);
            value = most(values[at], value);
            values[at] = lesser;
        }
        values[i] = value;
    }
}

// A cell's side on an axis where the rects have no size: somewhat less
// than the distance between neighbours.
static double spacing(double places[SAMPLES], int count) {
    sort_samples(places, SAMPLES);
    double gap = INFINITY;
    for (int i = 1; i < SAMPLES; i++) {
        if (places[i] > places[i - 1]) {
            gap = least(gap, places[i] - places[i - 1]);
        }
    }
    return isfinite(gap) ? gap * SAMPLES / sqrt(count) : 1;
}

static double lower_quartile(const CollidePoint sizes[SAMPLES]) {
    double longest[FEW_SAMPLES];
    for (int i = 0; i < FEW_SAMPLES; i++) {
        longest[i] = most(sizes[i].x, sizes[i].y);
    }
    sort_samples(longest, FEW_SAMPLES);
    return longest[FEW_SAMPLES / 4];
}

static double median_of_three(const double values[]) {
    return clamp(values[0], least(values[1], values[2]),
                 most(values[1], values[2]));
}

static double scale_for(double cell) {
    return least(CELL_STEPS / cell, DBL_MAX);
}

// The cells suit rects of up to twice the lower quartile's size.
Ruler collide_tuned_ruler(const CollideRect *rects, const int *ids,
                          int count) {
    double xs[SAMPLES], ys[SAMPLES];
    CollidePoint sizes[SAMPLES];
    for (uint32_t i = 0; i < SAMPLES; i++) {
        uint32_t fraction = (i + 1) * GOLDEN;
        int at = (int)((uint64_t)fraction * (uint64_t)count >> 32);
        CollideRect rect = rects[ids ? ids[at] : at];
        Box box = rect_valid(rect) ? box_of(rect) : (Box){0};
        xs[i] = box.left;
        ys[i] = box.top;
        sizes[i] =
            (CollidePoint){box.right - box.left, box.bottom - box.top};
    }
    double longest = 2 * lower_quartile(sizes);
    CollidePoint cell = {0, 0};
    for (int i = 0; i < SAMPLES; i++) {
        if (most(sizes[i].x, sizes[i].y) <= longest) {
            cell.x = most(cell.x, sizes[i].x * CELL_MARGIN);
            cell.y = most(cell.y, sizes[i].y * CELL_MARGIN);
        }
    }
    Ruler ruler = {.origin = {median_of_three(xs), median_of_three(ys)}};
    ruler.scale.x = scale_for(cell.x > 0 ? cell.x : spacing(xs, count));
    ruler.scale.y = scale_for(cell.y > 0 ? cell.y : spacing(ys, count));
    // A scale of 0 would turn a distance that overflows into NaN.
    return ruler.scale.x > 0 && ruler.scale.y > 0 ? ruler : (Ruler){0};
}

// The least of rows × columns between two cells that share a bucket.
// Euclid's algorithm visits each number of rows that brings a row's buckets
// nearer than any fewer did.
static uint32_t patch_for(uint32_t buckets, uint32_t stride) {
    uint32_t patch = buckets, rows = 1, fewer_rows = 0;
    for (uint32_t near = stride, far = buckets; near > 0;) {
        patch = rows * near < patch ? rows * near : patch;
        uint32_t more_rows = fewer_rows + far / near * rows;
        uint32_t nearer = far % near;
        fewer_rows = rows;
        rows = more_rows;
        far = near;
        near = nearer;
    }
    return patch;
}

void collide_tuned_buckets(Layer *layer, int count) {
    uint32_t buckets = MIN_BUCKETS;
    while (buckets < (uint32_t)count && buckets < MOST_BUCKETS) {
        buckets *= 2;
    }
    if (layer->mask == buckets - 1) {
        return; // as in the last fill
    }
    layer->mask = buckets - 1;
    layer->patch = 0;
    uint32_t golden = (uint32_t)((uint64_t)GOLDEN * buckets >> 32) | 1;
    for (uint32_t i = 0; i < STRIDES_TRIED; i++) {
        uint32_t stride = golden - STRIDES_TRIED + 2 * i;
        if (patch_for(buckets, stride) > layer->patch) {
            layer->stride = stride;
            layer->patch = patch_for(buckets, stride);
        }
    }
}
