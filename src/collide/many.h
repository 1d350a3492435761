// One rect against many, as plain C: does the player hit any of them? All
// but brute force skip most tests by filing the rects in regions first.
// The library forms in broad/ do the filing too.
#ifndef COLLIDE_MANY_H
#define COLLIDE_MANY_H

#include "collide/plain.h"

typedef struct Region {
    Rect area;
    const Rect *rects; // those that touch the area
    int count;
    const struct Region *quarters; // in a quadtree: four, or NULL
} Region;

bool brute_hit(Rect player, const Rect rects[], int count);
bool nodes_hit(Rect player, const Region nodes[4]);
bool grid_hit(Rect player, const Region cells[], int columns, double size);
bool quadtree_hit(Rect player, const Region *node);

#endif
