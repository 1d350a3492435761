// Points and circles. Every test is a distance against a radius. Both are
// compared squared, because a square root would round.
#include "collide/explain/log.h"
#include "collide/maths/geometry.h"

bool collide_point_point(CollidePoint a, CollidePoint b, CollideLog *log) {
    bool hit = NEED(a.x, ==, b.x);
    hit &= NEED(a.y, ==, b.y);
    return hit && point_valid(a);
}

bool collide_point_near(CollidePoint a, CollidePoint b, double tolerance,
                        CollideLog *log) {
    double distance_squared = square(a.x - b.x) + square(a.y - b.y);
    double tolerance_squared = square(tolerance);
    bool hit = NEED(distance_squared, <=, tolerance_squared);
    return hit && tolerance >= 0 && isfinite(tolerance);
}

bool collide_point_circle(CollidePoint point, CollideCircle circle,
                          CollideEdges edges, CollideLog *log) {
    double dx = point.x - circle.x;
    double dy = point.y - circle.y;
    NOTE(dx);
    NOTE(dy);
    double distance_squared = dx * dx + dy * dy;
    double radius_squared = circle.r * circle.r;
    bool hit = MEETS(distance_squared, <=, radius_squared);
    return hit && circle_valid(circle);
}

bool collide_circle_circle(CollideCircle a, CollideCircle b,
                           CollideEdges edges, CollideLog *log) {
    double dx = a.x - b.x;
    double dy = a.y - b.y;
    NOTE(dx);
    NOTE(dy);
    double distance_squared = dx * dx + dy * dy;
    double radii_squared = square(a.r + b.r);
    bool hit = MEETS(distance_squared, <=, radii_squared);
    return hit && circle_valid(a) && circle_valid(b);
}

bool collide_circle_rect(CollideCircle circle, CollideRect rect,
                         CollideEdges edges, CollideLog *log) {
    if (circle.r == 0) {
        return collide_point_rect(centre_of(circle), rect, edges, log);
    }
    CollidePoint nearest = {clamp(circle.x, rect.x, rect.x + rect.w),
                            clamp(circle.y, rect.y, rect.y + rect.h)};
    MARK(nearest);
    double dx = nearest.x - circle.x, dy = nearest.y - circle.y;
    double distance_squared = dx * dx + dy * dy;
    double radius_squared = circle.r * circle.r;
    bool hit = MEETS(distance_squared, <=, radius_squared);
    return hit && circle_valid(circle) && rect_valid(rect);
}
