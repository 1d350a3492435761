// Frees a rect that starts inside walls. The shortest way out of each wall
// in turn would not do: on a floor of tiles it throws the rect sideways at
// a seam. So a push must clear all of the walls at once, some by moving
// across and the rest by moving up or down.
#include "collide/move/floats.h"
#include "collide/move/response.h"
#include "collide/move/sweep.h"

#include <stddef.h>

static const CollidePoint STILL = {0, 0};

// How far past a wall's side to look for the next wall, as a part of the
// rect's way out.
static const double JUST_PAST = 0.001;

// Rounding moves a number by up to half of the step between floats. The
// rest is for the rounding of our own sums.
static const double HALF_A_STEP = 0.501;

// The next obstacle that the walk's rect is inside.
static bool next_inside(Obstacles *walk, Obstacle *wall) {
    while (collide_next_obstacle(walk, wall)) {
        if (is_inside(walk->rect, *wall)) {
            return true;
        }
    }
    return false;
}

// The move across that would clear the wall, and the move down that would.
// Each leaves by the nearer side, so it does not lead through the wall.
static CollidePoint exits_from(Box wall, CollideRect rect) {
    Box way = boxes_contact(box_of(rect), wall);
    return (CollidePoint){-way.left <= way.right ? way.left : way.right,
                          -way.top <= way.bottom ? way.top : way.bottom};
}

static bool next_exits(Obstacles *walk, CollidePoint *exits) {
    Obstacle wall;
    if (!next_inside(walk, &wall)) {
        return false;
    }
    *exits = exits_from(wall.box, walk->rect);
    return true;
}

static bool is_free(CollideRect rect, Walls walls) {
    Obstacles walk = obstacles_near(rect, STILL, walls);
    return !next_exits(&walk, &(CollidePoint){0, 0});
}

// The push that goes this far across, and up or down as far as the other
// walls need.
static CollidePoint push_with(double across, CollideRect rect,
                              Walls walls) {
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
static double longest_push(CollideRect rect, Walls walls) {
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
                             Walls walls) {
    return fabs(push.x) < rect.w && fabs(push.y) < rect.h
               ? rect_moved(rect, push)
               : collide_slide_from(rect, push, walls).rect;
}

// Where the shortest push that frees the rect ends, or else where it is.
static CollideRect pushed_out(CollideRect rect, Walls walls) {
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

// How far rounding may have moved a rect that is now here. The game may
// keep another of its points in floats, such as its centre. Far from zero,
// only a rect whose own x and y are floats is believed, and only while one
// step between floats would not carry it right through the wall.
static double rounding_at(double place, double size, double way_through,
                          bool in_floats) {
    double error = float_error(place, size);
    if (!in_floats) {
        return error;
    }
    double step = nextafterf((float)fabs(place), INFINITY) - fabs(place);
    return step <= way_through ? most(error, HALF_A_STEP * step) : 0;
}

// The exits from the next wall, with 0 for one that rounding cannot account
// for.
static bool next_rounding(Obstacles *walk, CollidePoint *exits) {
    Obstacle wall;
    if (!next_inside(walk, &wall)) {
        return false;
    }
    CollideRect rect = walk->rect;
    Box way = boxes_contact(box_of(rect), wall.box);
    *exits = exits_from(wall.box, rect);
    if (fabs(exits->x) > rounding_at(rect.x, rect.w, way.right - way.left,
                                     walk->walls.in_floats)) {
        exits->x = 0;
    }
    if (fabs(exits->y) > rounding_at(rect.y, rect.h, way.bottom - way.top,
                                     walk->walls.in_floats)) {
        exits->y = 0;
    }
    return true;
}

// Tries no exit and then each wall's exit across, with each exit down.
CollideRect collide_unrounded(CollideRect rect, Walls walls) {
    CollidePoint across = STILL;
    Obstacles for_across = obstacles_near(rect, STILL, walls);
    do {
        CollidePoint down = STILL;
        Obstacles for_down = obstacles_near(rect, STILL, walls);
        do {
            CollideRect end =
                rect_moved(rect, (CollidePoint){across.x, down.y});
            if (is_free(end, walls)) {
                return end;
            }
        } while (next_rounding(&for_down, &down));
    } while (next_rounding(&for_across, &across));
    return rect;
}

static bool is_solid_at(CollidePoint point, Walls walls) {
    for (int i = 0; i < walls.count; i++) {
        if (collide_point_rect(point, walls.rects[i], COLLIDE_TOUCH,
                               NULL)) {
            return true;
        }
    }
    return false;
}

// Whether the rect is in this wall from the left or right, and not from
// above or below. The shorter way out tells, unless that side is only a
// seam with the next wall.
static bool is_in_from_side(CollideRect rect, Box wall, Walls walls) {
    CollidePoint exits = exits_from(wall, rect);
    Box box = box_of(rect);
    CollidePoint middle = {
        (most(box.left, wall.left) + least(box.right, wall.right)) / 2,
        (most(box.top, wall.top) + least(box.bottom, wall.bottom)) / 2};
    CollidePoint past = {
        (exits.x > 0 ? wall.right : wall.left) + JUST_PAST * exits.x,
        (exits.y > 0 ? wall.bottom : wall.top) + JUST_PAST * exits.y};
    bool seam_across = is_solid_at((CollidePoint){past.x, middle.y}, walls);
    bool seam_down = is_solid_at((CollidePoint){middle.x, past.y}, walls);
    return seam_across == seam_down ? fabs(exits.x) < fabs(exits.y)
                                    : seam_down;
}

// The move without any part that goes deeper into a wall.
static CollidePoint no_deeper(CollideRect rect, CollidePoint move,
                              Walls walls) {
    Obstacle wall;
    Obstacles walk = obstacles_near(rect, STILL, walls);
    while (next_inside(&walk, &wall)) {
        CollidePoint exits = exits_from(wall.box, rect);
        if (is_in_from_side(rect, wall.box, walls)) {
            move.x = move.x * exits.x < 0 ? 0 : move.x;
        } else {
            move.y = move.y * exits.y < 0 ? 0 : move.y;
        }
    }
    return move;
}

CollideResponse collide_push_and_slide(CollideRect rect, CollidePoint move,
                                       CollideRects walls) {
    Walls seen = collide_walls_for(rect, walls);
    rect = collide_unrounded(rect, seen);
    if (is_free(rect, seen)) {
        return collide_slide_from(rect, move, seen);
    }
    rect = pushed_out(rect, seen);
    CollideResponse response =
        collide_slide_from(rect, no_deeper(rect, move, seen), seen);
    response.hit = true;
    return response;
}
