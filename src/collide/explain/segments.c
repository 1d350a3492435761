// Segments. The tests ask which side of a line a point is on, and never
// where two lines meet, so parallel lines and lines of no length need no
// special case. The points that they mark are only for drawing.
#include "collide/explain/log.h"
#include "collide/maths/exact.h"
#include "collide/maths/geometry.h"

static bool bounds_touch(CollideSegment a, CollideSegment b) {
    return boxes_hit(box_around(a.from, a.to), box_around(b.from, b.to),
                     COLLIDE_TOUCH);
}

static CollidePoint point_along(CollideSegment line, double fraction) {
    CollidePoint way = scaled(minus(line.to, line.from), fraction);
    return (CollidePoint){line.from.x + way.x, line.from.y + way.y};
}

// How far along the line the point's shadow falls: 0 at `from`, 1 at `to`.
static double shadow_on(CollideSegment line, CollidePoint point) {
    CollidePoint way = minus(line.to, line.from);
    double length_squared = dot(way, way);
    double reach = dot(minus(point, line.from), way);
    return length_squared > 0 ? reach / length_squared : 0;
}

static void mark_nearest(CollideSegment line, double along,
                         CollideLog *log) {
    CollidePoint nearest = point_along(line, clamp(along, 0, 1));
    MARK(nearest);
}

static void mark_crossing(CollideSegment a, CollideSegment b,
                          CollideLog *log) {
    double from = collide_exact_cross(b, a.from);
    double to = collide_exact_cross(b, a.to);
    if (from != to) {
        CollidePoint crossing = point_along(a, from / (from - to));
        MARK(crossing);
    }
}

bool collide_point_segment(CollidePoint point, CollideSegment line,
                           CollideLog *log) {
    double cross = collide_exact_cross(line, point);
    Box box = box_around(line.from, line.to);
    bool hit = NEED(cross, ==, 0) && // in line, and between the ends
               NEED(point.x, >=, box.left) &&
               NEED(point.x, <=, box.right) && NEED(point.y, >=, box.top) &&
               NEED(point.y, <=, box.bottom);
    return hit && segment_valid(line);
}

// The circle reaches the endless line through the segment.
static bool circle_reaches_line(CollideCircle circle, CollideSegment line,
                                CollideLog *log) {
    CollidePoint way = minus(line.to, line.from);
    double cross = collide_exact_cross(line, centre_of(circle));
    double distance_squared = cross * cross / dot(way, way);
    double radius_squared = circle.r * circle.r;
    // Dividing rounds, so the verdict multiplies both sides instead.
    double excess = collide_exact_difference(cross, cross, radius_squared,
                                             dot(way, way));
    return EXACT(excess <= 0, distance_squared, <=, radius_squared);
}

bool collide_circle_segment(CollideCircle circle, CollideSegment line,
                            CollideLog *log) {
    if (!circle_valid(circle) || !segment_valid(line)) {
        return false;
    }
    double along = shadow_on(line, centre_of(circle));
    mark_nearest(line, along, log);
    if (TEST(along, >, 0) && TEST(along, <, 1)) {
        return circle_reaches_line(circle, line, log);
    }
    CollidePoint end = along <= 0 ? line.from : line.to;
    return collide_point_circle(end, circle, COLLIDE_TOUCH, log);
}

bool collide_segment_segment(CollideSegment a, CollideSegment b,
                             CollideLog *log) {
    // -1: the ends are on both sides of the other line. 0: one is on it.
    int a_sides = side_of(b, a.from) * side_of(b, a.to);
    int b_sides = side_of(a, b.from) * side_of(a, b.to);
    bool hit = NEED(a_sides, <=, 0) && NEED(b_sides, <=, 0);
    if (hit && a_sides == 0 && b_sides == 0) { // perhaps all in one line
        hit = FACT(bounds_touch(a, b));
    }
    if (hit && log) {
        mark_crossing(a, b, log);
    }
    return hit && segment_valid(a) && segment_valid(b);
}

// From -4, when all the corners are on the line's left, to 4.
static int corner_sides(Box box, CollideSegment line) {
    return side_of(line, (CollidePoint){box.left, box.top}) +
           side_of(line, (CollidePoint){box.right, box.top}) +
           side_of(line, (CollidePoint){box.right, box.bottom}) +
           side_of(line, (CollidePoint){box.left, box.bottom});
}

bool collide_rect_segment(CollideRect rect, CollideSegment line,
                          CollideLog *log) {
    Box box = box_of(rect), bounds = box_around(line.from, line.to);
    bool hit = NEED(bounds.right, >=, box.left);
    hit &= NEED(bounds.left, <=, box.right);
    hit &= NEED(bounds.bottom, >=, box.top);
    hit &= NEED(bounds.top, <=, box.bottom);
    // The only other way to miss is to pass all four corners on one side.
    double corners_one_side = fabs((double)corner_sides(box, line));
    hit &= NEED(corners_one_side, <, 4);
    return hit && rect_valid(rect) && segment_valid(line);
}
