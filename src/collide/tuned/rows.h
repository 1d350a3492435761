// Finds the buckets of a layer that a box must look in.
#ifndef COLLIDE_ROWS_H
#define COLLIDE_ROWS_H

#include "collide/tuned/tuned.h"

// The rough test wraps round for a box that spans more steps than this.
enum { MOST_ROUGH_STEPS = INT16_MAX - 2 * CELL_STEPS };

// Rows of cells, as the buckets that they are filed in.
typedef struct {
    uint32_t bucket; // of the first row's first cell
    uint32_t width, rows;
    RoughRect rough;
    bool is_vast; // too large for the rough test
} Rows;

static inline Longs whole_steps(Doubles place, const Ruler *ruler) {
    Doubles steps = steps_at(place, ruler);
    double low = ROUNDER - MOST_STEPS, high = ROUNDER + MOST_STEPS;
    return (Longs)(Doubles){clamp(steps[0], low, high),
                            clamp(steps[1], low, high)};
}

// The cells that hold every rect that could hit this box. If there are so
// many that some share a bucket, it is one row of all the buckets.
static inline Rows rows_near(const Layer *layer, const Box *box) {
    Longs low = whole_steps(doubles_at(&box->left), &layer->ruler);
    Longs high = whole_steps(doubles_at(&box->right), &layer->ruler);
    // A rect can reach in from the cell before the box's first.
    Longs first = (low >> CELL_BITS) - 1;
    Longs cells = (high >> CELL_BITS) - first + 1, span = high - low;
    Rows rows = {bucket_at(layer, (uint32_t)first[0], (uint32_t)first[1]),
                 (uint32_t)cells[0],
                 (uint32_t)cells[1],
                 {(uint16_t)low[0], (uint16_t)~high[0], 0, (uint16_t)low[1],
                  (uint16_t)~high[1], 0},
                 span[0] > MOST_ROUGH_STEPS || span[1] > MOST_ROUGH_STEPS};
    if ((cells[0] | cells[1]) > UINT32_MAX ||
        cells[0] * cells[1] > layer->patch) {
        rows.bucket = 0;
        rows.width = layer->mask + 1;
        rows.rows = 1;
    }
    return rows;
}

// The rects of a row of buckets: one run, and another from 0 if it wraps.
typedef struct {
    int first, end, wrapped_end;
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

static inline Runs runs_of_row(const Layer *layer, const Rows *rows,
                               uint32_t row) {
    return runs_of(layer, bucket_at(layer, rows->bucket, row), rows->width);
}

#endif
