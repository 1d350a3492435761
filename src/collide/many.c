#include "collide/many.h"

bool brute_hit(Rect player, const Rect rects[], int count) {
    bool hit = false;
    for (int i = 0; i < count; i++) { // every one of them
        hit |= aabb_hit(player, rects[i]);
    }
    return hit;
}

bool nodes_hit(Rect player, const Region nodes[4]) {
    bool hit = false;
    for (int i = 0; i < 4; i++) {
        if (aabb_hit(player, nodes[i].area)) { // or skip all that is in it
            hit |= brute_hit(player, nodes[i].rects, nodes[i].count);
        }
    }
    return hit;
}

// The cells are squares of this size, row by row from 0, 0. The player
// must be within the grid.
bool grid_hit(Rect player, const Region cells[], int columns, double size) {
    int left = (int)(player.x / size), top = (int)(player.y / size);
    int right = (int)((player.x + player.w) / size);
    int bottom = (int)((player.y + player.h) / size);
    bool hit = false;
    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            Region cell = cells[row * columns + column];
            hit |= brute_hit(player, cell.rects, cell.count);
        }
    }
    return hit;
}

bool quadtree_hit(Rect player, const Region *node) {
    if (!aabb_hit(player, node->area)) { // skip all that is in it
        return false;
    }
    if (!node->quarters) {
        return brute_hit(player, node->rects, node->count);
    }
    bool hit = false;
    for (int i = 0; i < 4; i++) {
        hit |= quadtree_hit(player, &node->quarters[i]);
    }
    return hit;
}
