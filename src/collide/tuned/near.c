#include "collide/tuned/near.h"

typedef struct {
    int a, b;
} IdPair;

static inline int exact_test(const Box *a, const Box *b,
                             bool touching_hits) {
    Doubles a_low = doubles_at(&a->left), a_high = doubles_at(&a->right);
    Doubles b_low = doubles_at(&b->left), b_high = doubles_at(&b->right);
    return both(touching_hits
                    ? (Longs)(a_low <= b_high) & (Longs)(b_low <= a_high)
                    : (Longs)(a_low < b_high) & (Longs)(b_low < a_high));
}

// Takes one pair from each entry, and keeps the entries that have more.
static ALWAYS_INLINE Near *take_round(NearList *near, const Near *end,
                                      bool touching_hits) {
    const RoughRect *others = near->layer->rects;
    const Box *boxes = near->boxes;
    IdPair hits[NEAR_BATCH + 1];
    size_t count = 0;
    Near *kept = near->list;
    for (const Near *entry = near->list; entry < end; entry++) {
        uint32_t bit = (uint32_t)__builtin_ctz(entry->passed);
        uint32_t rest = entry->passed & (entry->passed - 1);
        int a = entry->id;
        int b =
            others[(uint32_t)entry->firsts[bit / 16] + bit / 2 % LANES].id;
        memmove(kept, entry, sizeof *kept);
        kept->passed = rest;
        kept += rest != 0;
        hits[count] = (IdPair){a, b};
        count += (size_t)exact_test(&boxes[a], &boxes[b], touching_hits);
    }
    CollidePairVisitor *visit = near->search->visit_pair;
    void *context = near->search->context;
    near->search->count.hits += (int64_t)count;
    for (size_t i = 0; visit && i < count; i++) {
        int a = hits[i].a, b = hits[i].b;
        visit(context, a < b ? a : b, a < b ? b : a);
    }
    return kept;
}

void collide_near_flush(NearList *near, const Near *end) {
    while (end > near->list) {
        end = near->search->edges == COLLIDE_OVERLAP
                  ? take_round(near, end, false)
                  : take_round(near, end, true);
    }
}
