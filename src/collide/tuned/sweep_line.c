// Finds the pairs among rects of any shapes, in time (rects + hits) × log
// rects. A line moves from left to right. Each rect that it comes to is
// tested against those that the line still crosses, and then joins them.
//
// Those are kept in a tree whose leaves are all of the rects, in order of
// their tops. Each node holds the lowest bottom of the crossed rects under
// it, so a search goes down only where something reaches the new rect.
#include "collide/tuned/sort.h"
#include "collide/tuned/tuned.h"

#include <stdlib.h>

typedef struct {
    const Box *boxes;
    const Keyed *tops; // and ids, by leaf
    double *bottoms;   // by node: the root is 1, and n has 2n and 2n + 1
    size_t count, leaves;
    Search *search;
} SweepLine;

static bool reaches(double high, double low, CollideEdges edges) {
    return edges == COLLIDE_OVERLAP ? high > low : high >= low;
}

// Meets the crossed rects under this node, whose leaves begin at `first`.
// Any that the line has passed are dropped on the way.
static void meet_under(const SweepLine *line, size_t node, size_t first,
                       size_t size, const FiledRect *rect) {
    CollideEdges edges = line->search->edges;
    double *bottoms = line->bottoms;
    if (!reaches(bottoms[node], rect->box.top, edges) ||
        !reaches(rect->box.bottom, line->tops[first].key, edges)) {
        return;
    }
    if (size > 1) {
        meet_under(line, 2 * node, first, size / 2, rect);
        meet_under(line, 2 * node + 1, first + size / 2, size / 2, rect);
        bottoms[node] = most(bottoms[2 * node], bottoms[2 * node + 1]);
        return;
    }
    int id = line->tops[first].value;
    FiledRect other = {line->boxes[id], id};
    search_pair(line->search, rect, &other);
    if (!reaches(other.box.right, rect->box.left, edges)) {
        bottoms[node] = -INFINITY;
    }
}

static void sweep_across(const SweepLine *line, const Keyed *lefts) {
    for (size_t node = 0; node < 2 * line->leaves; node++) {
        line->bottoms[node] = -INFINITY;
    }
    for (size_t i = 0; i < line->count; i++) {
        size_t leaf = (size_t)lefts[i].value;
        int id = line->tops[leaf].value;
        FiledRect rect = {line->boxes[id], id};
        meet_under(line, 1, 0, line->leaves, &rect);
        for (size_t node = line->leaves + leaf; node > 0; node /= 2) {
            line->bottoms[node] =
                most(line->bottoms[node], rect.box.bottom);
        }
    }
}

// The layers' rects follow each other in one list.
static void sort_by_top(const TunedGrid *grid, Keyed *tops, Keyed *spare) {
    const RoughRect *rects = grid->layers[0].rects;
    for (int i = 0; i < grid->count; i++) {
        tops[i] = (Keyed){grid->boxes[rects[i].id].top, rects[i].id};
    }
    collide_sort(tops, spare, (size_t)grid->count);
}

// Rects of no width go first, so that they are not tested against the many
// that may begin where they are and only touch them.
static void sort_by_left(const TunedGrid *grid, const Keyed *tops,
                         Keyed *lefts, Keyed *spare) {
    int narrow = 0, wide = grid->count;
    for (int leaf = 0; leaf < grid->count; leaf++) {
        Box box = grid->boxes[tops[leaf].value];
        lefts[box.right > box.left ? --wide : narrow++] =
            (Keyed){box.left, leaf};
    }
    collide_sort(lefts, spare, (size_t)grid->count);
}

bool collide_sweep_line(const TunedGrid *grid, Search *search) {
    size_t count = (size_t)grid->count, leaves = 1;
    while (leaves < count) {
        leaves *= 2;
    }
    Keyed *tops = calloc(count + 1, 3 * sizeof *tops);
    double *bottoms = calloc(leaves, 2 * sizeof *bottoms);
    bool has_room = tops && bottoms;
    if (has_room) {
        Keyed *lefts = tops + count, *spare = lefts + count;
        sort_by_top(grid, tops, spare);
        sort_by_left(grid, tops, lefts, spare);
        sweep_across(
            &(SweepLine){grid->boxes, tops, bottoms, count, leaves, search},
            lefts);
    }
    free(tops);
    free(bottoms);
    return has_room;
}
