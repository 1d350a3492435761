// The shortest way out, by separating axes; read ../push.c first. This form
// takes any shapes, and measures each shadow from the edge that gave the
// axis, so that shapes that exactly touch have a depth of exactly 0.
#include "collide/explain/log.h"
#include "collide/maths/exact.h"
#include "collide/maths/geometry.h"

#include <stddef.h>

// Every shape is some corners, thickened by a radius.
typedef struct {
    const CollidePoint *corners;
    int count;
    double radius;
} Hull;

typedef struct {
    Hull a, b;
    bool hit; // by the pair test, which rounds less than shadows do
    bool found_gap;
    CollidePush best;
} AxisSearch;

static Hull hull_of(CollideShape shape, CollidePoint room[4]) {
    switch (shape.kind) {
    case COLLIDE_POINT:
        room[0] = shape.point;
        return (Hull){room, 1, 0};
    case COLLIDE_CIRCLE:
        room[0] = centre_of(shape.circle);
        return (Hull){room, 1, shape.circle.r};
    case COLLIDE_RECT:
        return (Hull){collide_turned_rect(shape.rect, 0, room).corners, 4,
                      0};
    case COLLIDE_SEGMENT:
        room[0] = shape.segment.from;
        room[1] = shape.segment.to;
        return (Hull){room, 2, 0};
    default:
        return (Hull){shape.polygon.corners, shape.polygon.count, 0};
    }
}

// How far the shape reaches to one side of the line: 1 right, -1 left.
static double reach(Hull shape, CollideSegment line, double length,
                    double side) {
    double furthest = -INFINITY;
    for (int i = 0; i < shape.count; i++) {
        double cross = collide_exact_cross(line, shape.corners[i]);
        furthest = most(furthest, side * cross);
    }
    return furthest / length + shape.radius;
}

// Tries the axis that is at right angles to this line.
static void try_axis(AxisSearch *search, CollideSegment line,
                     CollideLog *log) {
    CollidePoint way = minus(line.to, line.from);
    double length = sqrt(dot(way, way));
    if (length == 0 || search->found_gap) {
        return;
    }
    double to_right = reach(search->b, line, length, 1) +
                      reach(search->a, line, length, -1);
    double to_left = reach(search->b, line, length, -1) +
                     reach(search->a, line, length, 1);
    double side = to_right < to_left ? 1 : -1;
    // Adding 0 turns -0 into 0.
    CollidePoint axis = {-side * way.y / length + 0.0,
                         side * way.x / length + 0.0};
    double way_out = least(to_right, to_left);
    way_out = search->hit ? most(way_out, 0) : way_out;
    MARK(axis);
    search->found_gap = !NEED(way_out, >=, 0);
    if (!search->best.hit || way_out < search->best.depth) {
        search->best = (CollidePush){true, way_out, axis};
    }
}

static void try_edges(AxisSearch *search, Hull shape, CollideLog *log) {
    for (int i = 0; i < shape.count; i++) {
        CollidePoint next = shape.corners[(i + 1) % shape.count];
        try_axis(search, (CollideSegment){shape.corners[i], next}, log);
    }
}

// A circle has no edges. Its axis runs to the other's nearest corner.
static void try_nearest_corner(AxisSearch *search, CollidePoint centre,
                               Hull other, CollideLog *log) {
    CollidePoint way = minus(other.corners[0], centre);
    for (int i = 1; i < other.count; i++) {
        CollidePoint next = minus(other.corners[i], centre);
        way = dot(next, next) < dot(way, way) ? next : way;
    }
    CollidePoint across = {centre.x - way.y, centre.y + way.x};
    try_axis(search, (CollideSegment){centre, across}, log);
}

static void try_all_axes(AxisSearch *search, CollideLog *log) {
    Hull a = search->a, b = search->b;
    double radii = a.radius + b.radius, radius = radii;
    if (a.count == 1 && b.count == 1) {
        NOTE(radii);
    } else if (a.count == 1 || b.count == 1) {
        NOTE(radius);
    }
    try_edges(search, a, log);
    try_edges(search, b, log);
    if (a.count == 1) {
        try_nearest_corner(search, a.corners[0], b, log);
    } else if (b.count == 1) {
        try_nearest_corner(search, b.corners[0], a, log);
    }
    if (!search->best.hit) { // both are centred on one spot: go up
        CollidePoint at = a.corners[0], right = {fabs(at.x) * 2 + 1, at.y};
        try_axis(search, (CollideSegment){at, right}, log);
    }
}

static bool is_empty(CollideShape shape) {
    return !collide_shapes(shape, shape, COLLIDE_TOUCH, NULL);
}

CollidePush collide_push(CollideShape a, CollideShape b, CollideLog *log) {
    CollidePoint room[2][4];
    AxisSearch search = {hull_of(a, room[0]), hull_of(b, room[1]),
                         .hit = collide_shapes(a, b, COLLIDE_TOUCH, NULL)};
    if (!search.hit && (!log || is_empty(a) || is_empty(b))) {
        return (CollidePush){0};
    }
    try_all_axes(&search, log);
    if (!search.hit) {
        // No axis shows the gap if it is a hair wide, or in a notch, or
        // between flat shapes in one line. The pair test then explains it.
        collide_shapes(a, b, COLLIDE_TOUCH, search.found_gap ? NULL : log);
        return (CollidePush){0};
    }
    double depth = search.best.depth;
    CollidePoint normal = search.best.normal;
    NOTE(depth);
    MARK(normal);
    return search.best;
}
