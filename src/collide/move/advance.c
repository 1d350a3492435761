#include "collide/move/advance.h"

#include "collide/move/sweep.h"

// Where a move meets one obstacle.
typedef struct {
    CollideSweep sweep;
    CollideRect end;
    double order;  // the contact with the least is the first
    double length; // of the stretch of wall that the rect meets
} Contact;

// Where something of this size starts, to end at `limit` and not past it.
static double start_before(double limit, double size) {
    double start = limit - size;
    while (start + size > limit) { // by rounding
        start = nextafter(start, -INFINITY);
    }
    return start;
}

static CollideRect flush_with(CollideRect rect, Box wall,
                              CollidePoint normal) {
    if (normal.x != 0) {
        rect.x =
            normal.x > 0 ? wall.right : start_before(wall.left, rect.w);
    } else {
        rect.y =
            normal.y > 0 ? wall.bottom : start_before(wall.top, rect.h);
    }
    return rect;
}

// How far the two overlap along the side that has this normal.
static double shared_length(CollideRect rect, Box b, CollidePoint normal) {
    Box a = box_of(rect);
    return normal.x != 0 ? least(a.bottom, b.bottom) - most(a.top, b.top)
                         : least(a.right, b.right) - most(a.left, b.left);
}

static bool faces_core(CollideRect rect, Box core, CollidePoint normal) {
    Box a = box_of(rect);
    return normal.x != 0 ? a.bottom > core.top && a.top < core.bottom
                         : a.right > core.left && a.left < core.right;
}

// When the move reaches the side that has this normal.
static double time_at_side(Box contact, CollidePoint move,
                           CollidePoint normal) {
    double time =
        normal.x != 0
            ? (normal.x < 0 ? contact.left : contact.right) / move.x
            : (normal.y < 0 ? contact.top : contact.bottom) / move.y;
    return most(time, 0);
}

// Only a move that would press on the obstacle is stopped, but it is
// stopped at the surface. At a seam the rect meets the side of one wall and
// the corner of the next at once, give or take rounding. The side must
// count, so a corner counts only if, and when, its core would be reached.
static Contact contact_with(CollideRect rect, CollidePoint move,
                            Obstacle obstacle) {
    Box pressed = boxes_contact(box_of(rect), obstacle.pressed);
    Box surface = boxes_contact(box_of(rect), obstacle.box);
    CollideSweep sweep = collide_box_entry(pressed, move, obstacle.edges);
    if (!sweep.hit || is_inside(rect, obstacle)) {
        return (Contact){0};
    }
    sweep.time = time_at_side(surface, move, sweep.normal);
    CollideRect there = rect_moved(rect, scaled(move, sweep.time));
    double order = sweep.time;
    if (!faces_core(there, obstacle.core, sweep.normal)) { // a corner
        Box core = boxes_contact(box_of(rect), obstacle.core);
        CollideSweep at_core =
            collide_box_entry(core, move, obstacle.edges);
        if (!at_core.hit) {
            return (Contact){0};
        }
        order = at_core.time;
        sweep = collide_box_entry(surface, move, COLLIDE_TOUCH);
        there = rect_moved(rect, scaled(move, sweep.time));
    }
    return (Contact){sweep, flush_with(there, obstacle.box, sweep.normal),
                     order,
                     shared_length(there, obstacle.box, sweep.normal)};
}

static bool comes_before(Contact a, Contact b) {
    return a.sweep.hit && (!b.sweep.hit || a.order < b.order ||
                           (a.order == b.order && a.length > b.length));
}

// Lifts the rect out of any skin that it ends in, so that rounding errors
// never add up. If that leaves it inside a wall, it goes back to its start.
static CollideRect kept_outside(CollideRect start, CollideRect end,
                                CollidePoint move, Walls walls) {
    const CollidePoint still = {0, 0};
    Obstacle wall;
    Obstacles walk = obstacles_near(end, still, walls);
    while (collide_next_obstacle(&walk, &wall)) {
        if (boxes_hit(box_of(end), wall.box, COLLIDE_OVERLAP) &&
            !is_inside(start, wall)) {
            Box contact = boxes_contact(box_of(end), wall.box);
            end =
                flush_with(end, wall.box, collide_box_exit(contact, move));
        }
    }
    walk = obstacles_near(end, still, walls);
    while (collide_next_obstacle(&walk, &wall)) {
        if (is_inside(end, wall) && !is_inside(start, wall)) {
            return start;
        }
    }
    return end;
}

CollideSweep collide_advance(CollideRect *rect, CollidePoint move,
                             Walls walls) {
    Contact first = {.end = rect_moved(*rect, move)};
    Obstacle obstacle;
    Obstacles walk = obstacles_near(*rect, move, walls);
    while (collide_next_obstacle(&walk, &obstacle)) {
        Contact contact = contact_with(*rect, move, obstacle);
        first = comes_before(contact, first) ? contact : first;
    }
    *rect = kept_outside(*rect, first.end, move, walls);
    return first.sweep;
}
