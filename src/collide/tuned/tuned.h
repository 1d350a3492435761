// The grid again, built for speed and not for teaching: read
// ../broad/grid.c first. Five things differ.
//
// A rect is filed once, in the cell of its top left corner, and cells are
// about as large as the rects, so it can only hit those in the next cells.
//
// Rects too large for that go to another layer with larger cells, and so
// on. A few huge rects therefore cost the small ones nothing.
//
// The plane has no bounds: cells share a fixed number of buckets, so far
// outliers and empty space take no memory. Cells that are side by side get
// buckets that are side by side, and a row is read as one run of rects.
//
// A first, rough test takes eight rects at a time, with their sides rounded
// to 16-bit steps. It never turns down a hit, and the doubles then decide
// each pair that it lets through.
//
// Where cells are no help, as among long thin rects that lie both ways, a
// sweep line finds the pairs instead.
#ifndef COLLIDE_TUNED_H
#define COLLIDE_TUNED_H

#include "collide/broad/broad.h"
#include "collide/tuned/vectors.h"

enum {
    MAX_LAYERS = 32,
    CELL_BITS = 5,
    CELL_STEPS = 1 << CELL_BITS, // to a cell's side
    MOST_BUCKETS = 1 << 28,
};

// A rect's sides in steps, of which only the low 16 bits are kept. The
// right and the bottom are inverted, so that `left + other.not_right` is
// negative when that left is not past the other's right.
typedef struct {
    uint16_t left, not_right;
    uint32_t bucket;
    uint16_t top, not_bottom;
    int id;
} RoughRect;

// The sides of many rough rects, a list for each, to load eight at a time.
typedef struct {
    uint16_t *left, *not_right, *top, *not_bottom;
} RoughSides;

// How a layer turns coordinates into steps.
typedef struct {
    CollidePoint origin;
    CollidePoint scale; // steps to a unit; 0 when one cell holds everything
} Ruler;

typedef struct {
    Ruler ruler;
    uint32_t mask;   // the number of buckets, a power of two, less 1
    uint32_t stride; // buckets from a cell to the cell below it
    uint32_t patch;  // no two cells of a patch this large share a bucket
    int count;
    RoughRect *rects; // bucket by bucket
    RoughSides sides; // in the same order
    int *starts;      // where each bucket's rects begin, and the last's end
    Reserve start_memory;
} Layer;

typedef struct {
    Layer layers[MAX_LAYERS];
    int layer_count;
    int count;  // of rects in all layers
    Box *boxes; // by id
    Reserve box_memory, rect_memory, side_memory, unsorted_memory,
        id_memory;
} TunedGrid;

// Adding this rounds a double to a whole number, which is then the low bits
// of the sum. It works within MOST_STEPS of zero.
static const double ROUNDER = 0x1.8p52, MOST_STEPS = 0x1p50;

// However it rounds, a greater coordinate never gets a lesser answer, and
// nothing else is relied on.
static inline Doubles steps_at(Doubles place, const Ruler *ruler) {
    return (place - doubles_at(&ruler->origin)) *
               doubles_at(&ruler->scale) +
           ROUNDER;
}

static inline uint32_t bucket_at(const Layer *layer, uint32_t column,
                                 uint32_t row) {
    return (row * layer->stride + column) & layer->mask;
}

// A ruler for the smaller of these rects. With no ids, they are the first.
Ruler collide_tuned_ruler(const CollideRect *rects, const int *ids,
                          int count);

// Sets the layer's mask, stride and patch, for this many rects.
void collide_tuned_buckets(Layer *layer, int count);

bool collide_tuned_fill(void *self, CollideRects rects);
void collide_tuned_release(void *self);

// The two may be the same.
typedef struct {
    const Layer *asking, *asked;
} LayerPair;

// Visits the hits of the asking layer's rects from `first` up to `end`.
// Returns how many rows of another layer's cells they read.
int64_t collide_tuned_ask(const TunedGrid *grid, LayerPair layers,
                          int first, int end, Search *search);

// False, with nothing visited, when memory runs out.
bool collide_sweep_line(const TunedGrid *grid, Search *search);

#endif
