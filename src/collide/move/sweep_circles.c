// A moving circle. Against a circle, its centre must come within the sum
// of the radii. Against a rect, its centre must enter the rect grown by
// the radius, which is a wide box, a tall box and four round corners.
#include "collide/maths/exact.h"
#include "collide/move/sweep.h"

#include <stddef.h>

// `way` at length 1. If it has no direction: against the move, or else up.
static CollidePoint normal_along(CollidePoint way, CollidePoint move) {
    if (dot(way, way) == 0) {
        way =
            dot(move, move) > 0 ? scaled(move, -1) : (CollidePoint){0, -1};
    }
    double length = sqrt(dot(way, way));
    return (CollidePoint){way.x / length, way.y / length};
}

static CollideCircle circle_moved(CollideCircle circle, CollidePoint by) {
    return (CollideCircle){circle.x + by.x, circle.y + by.y, circle.r};
}

// When a point that leaves (0, 0), outside the circle, enters it.
static CollideSweep circle_entry(CollidePoint centre, double radius,
                                 CollidePoint move, CollideEdges edges) {
    // The centre, measured along and across the move, times its length.
    double along = dot(centre, move);
    double across =
        collide_exact_difference(move.x, centre.y, move.y, centre.x);
    double length_squared = dot(move, move);
    // By Pythagoras, the square of half the chord, on the same scale.
    double room = collide_exact_difference(square(radius), length_squared,
                                           across, across);
    bool reaches = edges == COLLIDE_TOUCH ? room >= 0 : room > 0;
    if (along > length_squared) { // still nearing it when the move ends
        CollideCircle circle = {centre.x, centre.y, radius};
        reaches = collide_point_circle(move, circle, edges, NULL);
    }
    if (along <= 0 || !reaches) {
        return (CollideSweep){0};
    }
    double half_chord = sqrt(most(room, 0));
    double time = clamp((along - half_chord) / length_squared, 0, 1);
    CollidePoint out = {across * move.y - half_chord * move.x,
                        -across * move.x - half_chord * move.y};
    out = scaled(out, 1 / length_squared);
    return (CollideSweep){true, time, normal_along(out, move)};
}

// A hit at this time if the circles hit where they stand.
static CollideSweep standing_circle(CollideCircle a, CollideCircle b,
                                    CollidePoint move, CollideEdges edges,
                                    double time) {
    if (!collide_circle_circle(a, b, edges, NULL)) {
        return (CollideSweep){0};
    }
    CollidePoint out = minus(centre_of(a), centre_of(b));
    return (CollideSweep){true, time, normal_along(out, move)};
}

// With a tie, the first.
static CollideSweep earlier(CollideSweep a, CollideSweep b) {
    return b.hit && (!a.hit || b.time < a.time) ? b : a;
}

CollideSweep collide_sweep_circle_circle(CollideCircle a, CollideCircle b,
                                         CollidePoint move,
                                         CollideEdges edges) {
    if (!circle_valid(a) || !circle_valid(b) || !point_valid(move)) {
        return (CollideSweep){0};
    }
    CollidePoint centre = minus(centre_of(b), centre_of(a));
    CollideSweep start = standing_circle(a, b, move, edges, 0);
    CollideSweep way = circle_entry(centre, a.r + b.r, move, edges);
    CollideSweep end =
        standing_circle(circle_moved(a, move), b, move, edges, 1);
    return earlier(earlier(start, way), end);
}

// The rect as seen from the circle's centre.
static Box box_from(CollideCircle circle, CollideRect rect) {
    return box_of_contact((CollideRect){circle.x, circle.y, 0, 0}, rect);
}

static CollideSweep standing_rect(CollideCircle a, CollideRect b,
                                  CollidePoint move, CollideEdges edges,
                                  double time) {
    if (!collide_circle_rect(a, b, edges, NULL)) {
        return (CollideSweep){0};
    }
    Box box = box_from(a, b);
    CollidePoint out = scaled(box_nearest(box, (CollidePoint){0, 0}), -1);
    bool centre_inside = out.x == 0 && out.y == 0;
    return (CollideSweep){true, time,
                          centre_inside ? collide_box_exit(box, move)
                                        : normal_along(out, move)};
}

static CollideSweep rounded_box_entry(Box box, double r, CollidePoint move,
                                      CollideEdges edges) {
    Box wide = {box.left - r, box.top, box.right + r, box.bottom};
    Box tall = {box.left, box.top - r, box.right, box.bottom + r};
    CollideSweep side = collide_box_entry(wide, move, edges);
    CollideSweep cap = collide_box_entry(tall, move, edges);
    // Each box's other two sides lie within the round corners.
    CollideSweep none = {0};
    CollideSweep first = earlier(side.normal.x != 0 ? side : none,
                                 cap.normal.y != 0 ? cap : none);
    const CollidePoint corners[] = {{box.left, box.top},
                                    {box.right, box.top},
                                    {box.right, box.bottom},
                                    {box.left, box.bottom}};
    for (int i = 0; i < 4; i++) {
        first = earlier(first, circle_entry(corners[i], r, move, edges));
    }
    return first;
}

// False when the whole path is plainly clear, which spares most of the
// work.
static bool passes_near(Box box, double r, CollidePoint move) {
    Box grown = {box.left - r, box.top - r, box.right + r, box.bottom + r};
    Box path = box_around((CollidePoint){0, 0}, move);
    return boxes_hit(grown, path, COLLIDE_TOUCH);
}

CollideSweep collide_sweep_circle_rect(CollideCircle a, CollideRect b,
                                       CollidePoint move,
                                       CollideEdges edges) {
    if (!circle_valid(a) || !rect_valid(b) || !point_valid(move)) {
        return (CollideSweep){0};
    }
    if (a.r == 0) {
        CollideRect point = {a.x, a.y, 0, 0};
        return collide_sweep_rect_rect(point, b, move, edges);
    }
    Box box = box_from(a, b);
    CollideSweep sweep = standing_rect(a, b, move, edges, 0);
    if (!sweep.hit && passes_near(box, a.r, move)) {
        sweep = rounded_box_entry(box, a.r, move, edges);
    }
    CollideCircle end = circle_moved(a, move);
    return sweep.hit ? sweep : standing_rect(end, b, move, edges, 1);
}
