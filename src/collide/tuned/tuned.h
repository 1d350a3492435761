// The grid again, built for speed; read grid.c first. Three things differ.
//
// A rect is filed once, in the cell of its top left corner, and cells are
// about as large as the rects, so it can only hit those in the next cells.
//
// Rects too large for that go to another layer with larger cells, and so
// on. A few huge rects therefore cost the small ones nothing.
//
// The plane has no bounds: cells share a fixed number of buckets, so far
// outliers and empty space take no memory. Cells that are side by side get
// buckets that are side by side, and a row is read as one run of items.
#ifndef COLLIDE_TUNED_H
#define COLLIDE_TUNED_H

#include "collide/broad/broad.h"

enum { MAX_LAYERS = 64 };

typedef struct {
    CollidePoint cell;  // its width and height
    CollidePoint scale; // cells to a unit; 0 when one cell holds everything
    uint32_t mask;      // the number of buckets, a power of two, less 1
    uint32_t stride;    // buckets from a cell to the cell below it
    const FiledRect *items; // bucket by bucket
    int count;
    int *starts; // where each bucket's items begin, and the last's end
    Buffer start_memory;
} Layer;

typedef struct {
    Layer layers[MAX_LAYERS];
    int layer_count;
    Buffer item_memory, id_memory, bucket_memory, order_memory;
} TunedGrid;

// The column or row of a coordinate. However it rounds, a greater
// coordinate never gets a lesser answer, and nothing else is relied on.
static inline int64_t line_at(double coordinate, double scale) {
    double line = coordinate * scale;
    return (int64_t)(fabs(line) < 0x1p61 ? line : copysign(0x1p61, line));
}

static inline uint32_t bucket_at(const Layer *layer, int64_t column,
                                 int64_t row) {
    return ((uint32_t)row * layer->stride + (uint32_t)column) & layer->mask;
}

bool collide_tuned_fill(void *self, CollideRects rects);

#endif
