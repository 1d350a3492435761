// Brute force: test everything. It is the slowest method and the surest,
// so it is the one that the others are checked against.
#include "collide/broad/broad.h"

typedef struct {
    const FiledRect *items;
    int count;
} RectList;

static bool brute_fill(void *self, CollideLayout layout, FiledRect *items,
                       int count) {
    (void)layout;
    *(RectList *)self = (RectList){items, count};
    return true;
}

static void brute_query(const void *self, const FiledRect *asker,
                        Search *search) {
    const RectList *list = self;
    for (int i = 0; i < list->count; i++) {
        search_query(search, asker, &list->items[i]);
    }
}

static void brute_pairs(const void *self, Search *search) {
    const RectList *list = self;
    for (int i = 0; i < list->count; i++) {
        for (int j = i + 1; j < list->count; j++) {
            search_pair(search, &list->items[i], &list->items[j]);
        }
    }
}

const BroadPhase COLLIDE_BRUTE_PHASE = {
    .size = sizeof(RectList),
    .fill = brute_fill,
    .query = brute_query,
    .pairs = brute_pairs,
};
