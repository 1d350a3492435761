// Files rects in the tuned grid, a layer at a time, by a counting sort.
#include "collide/tuned/tuned.h"

#include <stdlib.h>

enum {
    FEW = 8,          // this many rects share one cell
    CACHED = 16384,   // rects that the processor's cache is sure to hold
    AHEAD = 24,       // rects from asking for memory to using it
    EXTRA_STARTS = 3, // after the last bucket's
};

// The rects that no layer has taken yet, and room to sort them.
typedef struct {
    const CollideRect *rects; // the caller's
    int *ids;
    int count;
    Box *boxes;
    RoughRect *unsorted;
} Waiting;

// A rect fits if it spans at most a cell, so that it ends in its own cell
// or the next. An empty rect, with a NaN or a negative size, never fits.
static inline bool fits(Doubles size, Doubles low, Doubles high) {
    return both((Longs)(size >= 0) &
                (Longs)(high - low <= (double)CELL_STEPS) &
                (Longs)(low > ROUNDER - MOST_STEPS) &
                (Longs)(high < ROUNDER + MOST_STEPS));
}

// Counts each bucket's rects and writes them, rough, to `unsorted`. Those
// that do not fit stay waiting. The first layer is given every rect, and
// also makes the grid's copy of them.
static ALWAYS_INLINE int take_rects(Layer layer, Waiting *waiting,
                                    bool first_layer) {
    const Waiting all = *waiting;
    RoughRect *rough = all.unsorted;
    int left_over = 0;
    for (int i = 0; i < all.count; i++) {
        int id = first_layer ? i : all.ids[i];
        Doubles corner = doubles_at(&all.rects[id]);
        Doubles size = doubles_at(&all.rects[id].w), end = corner + size;
        if (first_layer) {
            memcpy(&all.boxes[id].left, &corner, sizeof corner);
            memcpy(&all.boxes[id].right, &end, sizeof end);
        }
        Doubles low = steps_at(corner, &layer.ruler);
        Doubles high = steps_at(end, &layer.ruler);
        if (RARELY(!fits(size, low, high))) {
            all.ids[left_over] = id;
            left_over += rect_valid(all.rects[id]);
            continue;
        }
        Longs sides = ((Longs)low & 0xffff) | ~(Longs)high << 16;
        Longs cell = (Longs)low >> CELL_BITS;
        uint32_t bucket =
            bucket_at(&layer, (uint32_t)cell[0], (uint32_t)cell[1]);
        memcpy(rough, &sides, sizeof sides);
        rough->bucket = bucket;
        rough->id = id;
        rough++;
        layer.starts[bucket]++;
    }
    waiting->count = left_over;
    return (int)(rough - all.unsorted);
}

// Turns each bucket's count into where it ends, four at a time.
static void add_up(int *starts, uint32_t buckets) {
    const Ints zero = {0};
    Ints total = zero;
    for (uint32_t i = 0; i < buckets; i += 4) {
        Ints sums = (Ints)shorts_at(&starts[i]);
        sums += SHUFFLE(Ints, sums, zero, 4, 0, 1, 2);
        sums += SHUFFLE(Ints, zero, sums, 0, 1, 4, 5);
        sums += total;
        memcpy(&starts[i], &sums, sizeof sums);
        total = SHUFFLE(Ints, sums, sums, 3, 3, 3, 3);
    }
}

static void sort_rects(Layer layer, const RoughRect *unsorted) {
    add_up(layer.starts, layer.mask + 1);
    int i = 0;
    // A layer too large for the cache asks early for where it will write.
    for (; layer.count > CACHED && i < layer.count - AHEAD; i++) {
        int later = layer.starts[unsorted[i + AHEAD].bucket];
        __builtin_prefetch(&layer.rects[later - 1], 1);
        layer.rects[--layer.starts[unsorted[i].bucket]] = unsorted[i];
    }
    for (; i < layer.count; i++) {
        layer.rects[--layer.starts[unsorted[i].bucket]] = unsorted[i];
    }
    // A run that would wrap round looks too long for the quick way.
    layer.starts[layer.mask + 1] = layer.count;
    for (uint32_t past = 2; past <= EXTRA_STARTS; past++) {
        layer.starts[layer.mask + past] = INT32_MAX;
    }
}

// Of four rects: their lefts and rights, and their tops and bottoms.
static inline void split_four(const RoughRect *rects, Shorts *across,
                              Shorts *down) {
    Shorts a = shorts_at(&rects[0]), b = shorts_at(&rects[1]);
    Shorts c = shorts_at(&rects[2]), d = shorts_at(&rects[3]);
    *across = zip_low(zip_low(a, c), zip_low(b, d));
    *down = zip_low(zip_high(a, c), zip_high(b, d));
}

static inline void store_halves(Shorts a, Shorts b, uint16_t *firsts,
                                uint16_t *seconds) {
    Longs low = SHUFFLE(Longs, a, b, 0, 2),
          high = SHUFFLE(Longs, a, b, 1, 3);
    memcpy(firsts, &low, sizeof low);
    memcpy(seconds, &high, sizeof high);
}

// It goes on past the last rect, as far as a load of eight can.
static void list_sides(Layer layer) {
    memset(&layer.rects[layer.count], 0, sizeof(RoughRect[2 * LANES]));
    RoughSides sides = layer.sides;
    for (int i = 0; i < layer.count + LANES; i += LANES) {
        Shorts across[2], down[2];
        split_four(&layer.rects[i], &across[0], &down[0]);
        split_four(&layer.rects[i + 4], &across[1], &down[1]);
        store_halves(across[0], across[1], &sides.left[i],
                     &sides.not_right[i]);
        store_halves(down[0], down[1], &sides.top[i], &sides.not_bottom[i]);
    }
}

// Takes the rects that fit, and leaves the larger ones waiting.
static bool layer_fill(Layer *layer, Waiting *waiting, bool first,
                       bool last) {
    const int *ids = first ? NULL : waiting->ids;
    layer->ruler =
        last ? (Ruler){0}
             : collide_tuned_ruler(waiting->rects, ids, waiting->count);
    collide_tuned_buckets(layer, waiting->count);
    size_t buckets = (size_t)layer->mask + 1;
    layer->starts = collide_reserve(&layer->start_memory,
                                    buckets + EXTRA_STARTS, sizeof(int));
    if (!layer->starts) {
        return false;
    }
    memset(layer->starts, 0, buckets * sizeof(int));
    layer->count = first ? take_rects(*layer, waiting, true)
                         : take_rects(*layer, waiting, false);
    sort_rects(*layer, waiting->unsorted);
    list_sides(*layer);
    return true;
}

bool collide_tuned_fill(void *self, CollideRects rects) {
    TunedGrid *grid = self;
    size_t room = (size_t)rects.count + 2 * (size_t)LANES;
    grid->boxes = collide_reserve(&grid->box_memory, room, sizeof(Box));
    RoughRect *sorted =
        collide_reserve(&grid->rect_memory, room, sizeof(RoughRect));
    uint16_t *sides =
        collide_reserve(&grid->side_memory, room, sizeof(uint16_t[4]));
    Waiting waiting = {
        rects.rects, collide_reserve(&grid->id_memory, room, sizeof(int)),
        rects.count, grid->boxes,
        collide_reserve(&grid->unsorted_memory, room, sizeof(RoughRect))};
    if (!grid->boxes || !sorted || !sides || !waiting.ids ||
        !waiting.unsorted) {
        return false;
    }
    grid->count = grid->layer_count = 0;
    while (waiting.count > 0) {
        Layer *layer = &grid->layers[grid->layer_count++];
        uint16_t *left = sides + grid->count;
        layer->rects = sorted + grid->count;
        layer->sides = (RoughSides){left, left + room, left + 2 * room,
                                    left + 3 * room};
        bool last = waiting.count <= FEW || grid->layer_count == MAX_LAYERS;
        if (!layer_fill(layer, &waiting, grid->layer_count == 1, last)) {
            return false;
        }
        grid->count += layer->count;
    }
    return true;
}

void collide_tuned_release(void *self) {
    TunedGrid *grid = self;
    for (int i = 0; i < MAX_LAYERS; i++) {
        free(grid->layers[i].start_memory.data);
    }
    free(grid->box_memory.data);
    free(grid->rect_memory.data);
    free(grid->side_memory.data);
    free(grid->unsorted_memory.data);
    free(grid->id_memory.data);
}
