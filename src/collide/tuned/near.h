// The rough test, and the list of what passes it. Most of a plain grid's
// time goes in branches that the processor guesses wrong: how many rects
// has this cell, and do these two hit? So pairs are first listed and then
// tested, with neither question asked by a branch.
#ifndef COLLIDE_NEAR_H
#define COLLIDE_NEAR_H

#include "collide/tuned/tuned.h"

enum { NEAR_BATCH = 128 };

// One rect, and which of up to 16 others passed the rough test with it.
typedef struct {
    int id;
    uint32_t passed; // bit 2i + 1 is for place i from firsts[0], and the
    int firsts[2];   // upper 16 bits likewise for firsts[1]
} Near;

typedef struct {
    const Box *boxes;
    const Layer *layer; // that the others are in
    Search *search;
    Near list[NEAR_BATCH + 1];
} NearList;

// Tests the listed pairs exactly, and visits those that hit.
void collide_near_flush(NearList *near, const Near *end);

// One rect's rough sides, each in every lane.
typedef struct {
    Shorts left, not_right, top, not_bottom;
} Asker;

static inline Asker asker_of(const RoughRect *rect) {
    Shorts all = shorts_at(rect);
    Shorts across = zip_low(all, all), down = zip_high(all, all);
    return (Asker){(Shorts)SHUFFLE(Ints, across, across, 0, 0, 0, 0),
                   (Shorts)SHUFFLE(Ints, across, across, 1, 1, 1, 1),
                   (Shorts)SHUFFLE(Ints, down, down, 0, 0, 0, 0),
                   (Shorts)SHUFFLE(Ints, down, down, 1, 1, 1, 1)};
}

// Three of the four comparisons, for the eight rects from `first` on. It is
// enough for rects in a lower row, which cannot end above the asker's top.
static inline Shorts rough_test_below(const Asker *asker,
                                      const RoughSides *sides,
                                      size_t first) {
    return (shorts_at(&sides->left[first]) + asker->not_right) &
           (shorts_at(&sides->not_right[first]) + asker->left) &
           (shorts_at(&sides->top[first]) + asker->not_bottom);
}

static inline uint32_t rough_test(const Asker *asker,
                                  const RoughSides *sides, size_t first) {
    return top_bits(rough_test_below(asker, sides, first) &
                    (shorts_at(&sides->not_bottom[first]) + asker->top));
}

// The bits of a rough test that stand for its first 0 to 8 rects.
static const uint32_t FIRST_LANES[LANES + 1] = {
    0, 0x2, 0xa, 0x2a, 0xaa, 0x2aa, 0xaaa, 0x2aaa, 0xaaaa};

// Writes the entry at `end`, and keeps it if anything passed. Returns the
// list's new end.
static inline Near *near_add(NearList *near, Near *end, Near entry) {
    *end = entry;
    end += entry.passed != 0;
    if (RARELY(end == near->list + NEAR_BATCH)) {
        collide_near_flush(near, end);
        return near->list;
    }
    return end;
}

#endif
