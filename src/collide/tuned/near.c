#include "collide/tuned/near.h"

typedef struct {
    int a, b;
} IdPair;

// Takes one pair from each entry, and asks for the two boxes to be fetched
// into the cache. Keeps the entries that have more, and moves *end to the
// end of those. Returns the end of the pairs.
static IdPair *take_pairs(NearList *near, const Near **end, IdPair *pairs) {
    const RoughRect *others = near->layer->rects;
    const Box *boxes = near->boxes;
    const Near *last = *end;
    Near *kept = near->list;
    for (const Near *entry = near->list; entry < last; entry++) {
        uint32_t bit = (uint32_t)__builtin_ctz(entry->passed);
        uint32_t rest = entry->passed & (entry->passed - 1);
        uint32_t at = (uint32_t)entry->firsts[bit / 16] + bit / 2 % LANES;
        IdPair pair = {entry->id, others[at].id};
        __builtin_prefetch(&boxes[pair.a]);
        __builtin_prefetch(&boxes[pair.b]);
        *pairs++ = pair;
        memmove(kept, entry, sizeof *kept);
        kept->passed = rest;
        kept += rest != 0;
    }
    *end = kept;
    return pairs;
}

// Keeps the pairs that hit, and returns how many they are.
static ALWAYS_INLINE size_t keep_hits(IdPair *pairs, size_t count,
                                      const Box *boxes,
                                      bool touching_hits) {
    size_t hits = 0;
    for (size_t i = 0; i < count; i++) {
        IdPair pair = pairs[i];
        const Box *a = &boxes[pair.a], *b = &boxes[pair.b];
        Doubles a_low = doubles_at(a), a_high = doubles_at(&a->right);
        Doubles b_low = doubles_at(b), b_high = doubles_at(&b->right);
        pairs[hits] = pair;
        hits += touching_hits ? (size_t)both((Longs)(a_low <= b_high) &
                                             (Longs)(b_low <= a_high))
                              : (size_t)both((Longs)(a_low < b_high) &
                                             (Longs)(b_low < a_high));
    }
    return hits;
}

static void visit_hits(const IdPair *pairs, size_t count, Search *search) {
    CollidePairVisitor *visit = search->visit_pair;
    void *context = search->context;
    search->count.hits += (int64_t)count;
    for (size_t i = 0; visit && i < count; i++) {
        int a = pairs[i].a, b = pairs[i].b;
        visit(context, a < b ? a : b, a < b ? b : a);
    }
}

void collide_near_flush(NearList *near, const Near *end) {
    IdPair pairs[2 * NEAR_BATCH];
    while (end > near->list) {
        size_t count = 0;
        while (end > near->list && count < NEAR_BATCH) {
            count = (size_t)(take_pairs(near, &end, pairs + count) - pairs);
        }
        count = near->search->edges == COLLIDE_OVERLAP
                    ? keep_hits(pairs, count, near->boxes, false)
                    : keep_hits(pairs, count, near->boxes, true);
        visit_hits(pairs, count, near->search);
    }
}
