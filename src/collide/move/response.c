// What a moving rect does about the walls in its way. Unlike the plain
// forms in ../responses.c, these take many walls, and test the whole path.
#include "collide/move/response.h"

#include "collide/move/advance.h"

#include <stddef.h>

enum { MAX_BOUNCES = 64 };

static bool in_wall(CollideRect rect, CollideRect wall) {
    return collide_rect_rect(rect, wall, COLLIDE_OVERLAP, NULL);
}

static bool in_any_wall(CollideRect rect, CollideRects walls) {
    for (int i = 0; i < walls.count; i++) {
        if (in_wall(rect, walls.rects[i])) {
            return true;
        }
    }
    return false;
}

CollideResponse collide_stick(CollideRect rect, CollidePoint move,
                              CollideRects walls) {
    if (in_any_wall(rect, walls)) { // too late: no move can now be made
        return (CollideResponse){.rect = rect, .hit = true};
    }
    return (CollideResponse){.rect = rect_moved(rect, move), .move = move};
}

CollideResponse collide_undo(CollideRect rect, CollidePoint move,
                             CollideRects walls) {
    CollideRect moved = rect_moved(rect, move);
    if (in_any_wall(moved, walls)) { // back to where it was
        return (CollideResponse){.rect = rect, .hit = true};
    }
    return (CollideResponse){.rect = moved, .move = move};
}

CollideResponse collide_snap(CollideRect rect, CollidePoint move,
                             CollideRects walls, double clearance) {
    Walls seen = collide_walls_for(rect, walls);
    rect = collide_unrounded(rect, seen);
    CollideSweep sweep = collide_advance(&rect, move, seen);
    if (sweep.hit) { // flush with the wall: now step back from it
        collide_advance(&rect, scaled(sweep.normal, most(clearance, 0)),
                        seen);
        return (CollideResponse){.rect = rect, .hit = true};
    }
    return (CollideResponse){.rect = rect, .move = move};
}

// The move without its part into the wall.
static CollidePoint along_wall(CollidePoint move, CollidePoint normal) {
    return minus(move, scaled(normal, dot(move, normal)));
}

// The move with its part into the wall turned round.
static CollidePoint off_wall(CollidePoint move, CollidePoint normal) {
    return minus(move, scaled(normal, 2 * dot(move, normal)));
}

CollideResponse collide_slide_from(CollideRect rect, CollidePoint move,
                                   Walls walls) {
    bool hit = false;
    CollidePoint rest = move;
    for (int axis = 0; axis < 2; axis++) { // a wall stops one axis
        CollideSweep sweep = collide_advance(&rect, rest, walls);
        if (!sweep.hit) {
            break;
        }
        rest = along_wall(scaled(rest, 1 - sweep.time), sweep.normal);
        move = along_wall(move, sweep.normal);
        hit = true;
    }
    return (CollideResponse){rect, move, hit};
}

CollideResponse collide_slide(CollideRect rect, CollidePoint move,
                              CollideRects walls) {
    Walls seen = collide_walls_for(rect, walls);
    rect = collide_unrounded(rect, seen);
    return collide_slide_from(rect, move, seen);
}

CollideResponse collide_bounce(CollideRect rect, CollidePoint move,
                               CollideRects walls) {
    Walls seen = collide_walls_for(rect, walls);
    rect = collide_unrounded(rect, seen);
    CollidePoint rest = move;
    for (int bounces = 0; bounces < MAX_BOUNCES; bounces++) {
        CollideSweep sweep = collide_advance(&rect, rest, seen);
        if (!sweep.hit) {
            return (CollideResponse){rect, move, bounces > 0};
        }
        rest = off_wall(scaled(rest, 1 - sweep.time), sweep.normal);
        move = off_wall(move, sweep.normal);
    }
    rect = collide_slide_from(rect, rest, seen).rect; // it is wedged
    return (CollideResponse){rect, move, true};
}
