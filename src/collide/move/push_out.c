// Frees a rect that starts inside walls. The shortest way out of each wall
// in turn would not do: on a floor of tiles it throws the rect sideways at
// a seam. So a push must clear all of the walls at once, some by moving
// across and the rest by moving up or down.
#include "collide/move/obstacles.h"
#include "collide/move/sweep.h"

static const CollidePoint STILL = {0, 0};

// Of the next obstacle that the walk's rect is inside: the move across that
// would clear it, and the move down that would. Each leaves by the nearer
// side, so that it does not lead through the wall.
static bool next_exits(Obstacles *walk, CollidePoint *exits) {
    Obstacle wall;
    while (collide_next_obstacle(walk, &wall)) {
        if (is_inside(walk->rect, wall)) {
            Box way = boxes_contact(box_of(walk->rect), wall.box);
            exits->x = -way.left <= way.right ? way.left : way.right;
            exits->y = -way.top <= way.bottom ? way.top : way.bottom;
            return true;
        }
    }
    return false;
}

static bool is_free(CollideRect rect, CollideRects walls) {
    Obstacles walk = obstacles_near(rect, STILL, walls);
    return !next_exits(&walk, &(CollidePoint){0, 0});
}

// The push that goes this far across, and up or down as far as the other
// walls need.
static CollidePoint push_with(double across, CollideRect rect,
                              CollideRects walls) {
    CollidePoint push = {across, 0}, exits;
    Obstacles walk = obstacles_near(rect, STILL, walls);
    while (next_exits(&walk, &exits)) {
        bool cleared = exits.x > 0 ? across >= exits.x : across <= exits.x;
        if (!cleared && fabs(exits.y) > fabs(push.y)) {
            push.y = exits.y;
        }
    }
    return push;
}

// A rect that is crushed on a long lift must not be thrown off its far end,
// so a push may be only so much longer than the rect is deep. A point or a
// line cannot be crushed.
static double longest_push(CollideRect rect, CollideRects walls) {
    double depth = 0;
    CollidePoint exits;
    Obstacles walk = obstacles_near(rect, STILL, walls);
    while (next_exits(&walk, &exits)) {
        depth = most(depth, least(fabs(exits.x), fabs(exits.y)));
    }
    return rect.w > 0 && rect.h > 0 ? 2 * depth + most(rect.w, rect.h)
                                    : INFINITY;
}

// A push shorter than the rect cannot jump a wall. It is not swept, since
// the part of the rect that is sunk in one tile would catch on the next.
static CollideRect pushed_by(CollidePoint push, CollideRect rect,
                             CollideRects walls) {
    return fabs(push.x) < rect.w && fabs(push.y) < rect.h
               ? rect_moved(rect, push)
               : collide_slide(rect, push, walls).rect;
}

// Where the shortest push that frees the rect ends, or else where it is.
static CollideRect pushed_out(CollideRect rect, CollideRects walls) {
    CollideRect best = rect;
    double shortest = square(longest_push(rect, walls));
    CollidePoint exits = STILL; // straight up or down is tried first
    Obstacles walk = obstacles_near(rect, STILL, walls);
    do {
        CollidePoint push = push_with(exits.x, rect, walls);
        if (dot(push, push) < shortest) {
            CollideRect end = pushed_by(push, rect, walls);
            if (is_free(end, walls)) {
                best = end;
                shortest = dot(push, push);
            }
        }
    } while (next_exits(&walk, &exits));
    return best;
}

// The move without any part that goes deeper into a wall.
static CollidePoint no_deeper(CollideRect rect, CollidePoint move,
                              CollideRects walls) {
    CollidePoint exits;
    Obstacles walk = obstacles_near(rect, STILL, walls);
    while (next_exits(&walk, &exits)) {
        if (fabs(exits.x) < fabs(exits.y)) {
            move.x = move.x * exits.x < 0 ? 0 : move.x;
        } else {
            move.y = move.y * exits.y < 0 ? 0 : move.y;
        }
    }
    return move;
}

CollideResponse collide_push_and_slide(CollideRect rect, CollidePoint move,
                                       CollideRects walls) {
    if (is_free(rect, walls)) {
        return collide_slide(rect, move, walls);
    }
    rect = pushed_out(rect, walls);
    CollideResponse response =
        collide_slide(rect, no_deeper(rect, move, walls), walls);
    response.hit = true;
    return response;
}
