// What a moving rect does about the walls in its way, from the simplest
// answer, which is wrong, to the ones that games use.
#include "collide/move/sweep.h"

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

// Where something of this size starts, to end at `limit` and not past it.
static double start_before(double limit, double size) {
    double start = limit - size;
    while (start + size > limit) { // by rounding
        start = nextafter(start, -INFINITY);
    }
    return start;
}

static CollideRect flush_with(CollideRect rect, CollideRect wall,
                              CollidePoint normal) {
    if (normal.x != 0) {
        rect.x =
            normal.x > 0 ? wall.x + wall.w : start_before(wall.x, rect.w);
    } else {
        rect.y =
            normal.y > 0 ? wall.y + wall.h : start_before(wall.y, rect.h);
    }
    return rect;
}

// How long a stretch of the wall the rect meets: 0 for corner to corner.
static double contact_length(CollideRect rect, CollideRect wall,
                             CollidePoint normal) {
    Box a = box_of(rect), b = box_of(wall);
    return normal.x != 0 ? least(a.bottom, b.bottom) - most(a.top, b.top)
                         : least(a.right, b.right) - most(a.left, b.left);
}

// Rounding can leave a rect a hair inside a wall, and the next move would
// then ignore that wall. So it is put outside, or else back at its start.
static CollideRect kept_outside(CollideRect start, CollideRect end,
                                CollidePoint move, CollideRects walls) {
    for (int i = 0; i < walls.count; i++) {
        CollideRect wall = walls.rects[i];
        if (in_wall(end, wall) && !in_wall(start, wall)) {
            Box contact = box_of_contact(end, wall);
            end = flush_with(end, wall, collide_box_exit(contact, move));
        }
    }
    for (int i = 0; i < walls.count; i++) {
        CollideRect wall = walls.rects[i];
        if (in_wall(end, wall) && !in_wall(start, wall)) {
            return start;
        }
    }
    return end;
}

// Moves the rect as far as the first wall. At a seam it meets the side of
// one wall and the corner of the next at once; the side is what counts.
static CollideSweep advance(CollideRect *rect, CollidePoint move,
                            CollideRects walls) {
    CollideSweep first = {0};
    CollideRect end = rect_moved(*rect, move);
    double longest = 0;
    for (int i = 0; i < walls.count; i++) {
        CollideRect wall = walls.rects[i];
        CollideSweep sweep =
            collide_sweep_rect_rect(*rect, wall, move, COLLIDE_OVERLAP);
        if (!sweep.hit || in_wall(*rect, wall)) {
            continue;
        }
        CollideRect there = rect_moved(*rect, scaled(move, sweep.time));
        double length = contact_length(there, wall, sweep.normal);
        if (!first.hit || sweep.time < first.time ||
            (sweep.time == first.time && length > longest)) {
            first = sweep;
            longest = length;
            end = flush_with(there, wall, sweep.normal);
        }
    }
    *rect = kept_outside(*rect, end, move, walls);
    return first;
}

CollideResponse collide_snap(CollideRect rect, CollidePoint move,
                             CollideRects walls, double clearance) {
    CollideSweep sweep = advance(&rect, move, walls);
    if (sweep.hit) { // flush with the wall: now step back from it
        advance(&rect, scaled(sweep.normal, most(clearance, 0)), walls);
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

CollideResponse collide_slide(CollideRect rect, CollidePoint move,
                              CollideRects walls) {
    bool hit = false;
    CollidePoint rest = move;
    for (int axis = 0; axis < 2; axis++) { // a wall stops one axis
        CollideSweep sweep = advance(&rect, rest, walls);
        if (!sweep.hit) {
            break;
        }
        rest = along_wall(scaled(rest, 1 - sweep.time), sweep.normal);
        move = along_wall(move, sweep.normal);
        hit = true;
    }
    return (CollideResponse){rect, move, hit};
}

CollideResponse collide_bounce(CollideRect rect, CollidePoint move,
                               CollideRects walls) {
    CollidePoint rest = move;
    for (int bounces = 0; bounces < MAX_BOUNCES; bounces++) {
        CollideSweep sweep = advance(&rect, rest, walls);
        if (!sweep.hit) {
            return (CollideResponse){rect, move, bounces > 0};
        }
        rest = off_wall(scaled(rest, 1 - sweep.time), sweep.normal);
        move = off_wall(move, sweep.normal);
    }
    rect = collide_slide(rect, rest, walls).rect; // wedged between walls
    return (CollideResponse){rect, move, true};
}
