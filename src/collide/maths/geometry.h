// The small sums that the whole library shares: boxes, vectors, and which
// shapes are empty. Nothing here rounds differently from one machine to
// the next, since it uses only + - * / and square roots.
#ifndef COLLIDE_GEOMETRY_H
#define COLLIDE_GEOMETRY_H

#include "collide/collide.h"

#include <math.h>

// A rect, told by its four sides.
typedef struct {
    double left, top, right, bottom;
} Box;

static inline double least(double a, double b) {
    return a < b ? a : b;
}

static inline double most(double a, double b) {
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high) {
    return least(most(value, low), high);
}

static inline double square(double value) {
    return value * value;
}

static inline CollidePoint minus(CollidePoint a, CollidePoint b) {
    return (CollidePoint){a.x - b.x, a.y - b.y};
}

static inline CollidePoint scaled(CollidePoint a, double factor) {
    return (CollidePoint){a.x * factor, a.y * factor};
}

static inline double dot(CollidePoint a, CollidePoint b) {
    return a.x * b.x + a.y * b.y;
}

static inline CollidePoint centre_of(CollideCircle circle) {
    return (CollidePoint){circle.x, circle.y};
}

static inline CollideRect rect_moved(CollideRect rect, CollidePoint by) {
    return (CollideRect){rect.x + by.x, rect.y + by.y, rect.w, rect.h};
}

static inline Box box_of(CollideRect rect) {
    return (Box){rect.x, rect.y, rect.x + rect.w, rect.y + rect.h};
}

static inline Box box_around(CollidePoint a, CollidePoint b) {
    return (Box){least(a.x, b.x), least(a.y, b.y), most(a.x, b.x),
                 most(a.y, b.y)};
}

static inline CollidePoint box_nearest(Box box, CollidePoint point) {
    return (CollidePoint){clamp(point.x, box.left, box.right),
                          clamp(point.y, box.top, box.bottom)};
}

// The rect test with nothing to explain.
static inline bool boxes_hit(Box a, Box b, CollideEdges edges) {
    if (edges == COLLIDE_OVERLAP) {
        return a.right > b.left && a.left < b.right && a.bottom > b.top &&
               a.top < b.bottom;
    }
    return a.right >= b.left && a.left <= b.right && a.bottom >= b.top &&
           a.top <= b.bottom;
}

// A shape that is not valid is empty, and hits nothing.

static inline bool point_valid(CollidePoint point) {
    return isfinite(point.x) && isfinite(point.y);
}

static inline bool circle_valid(CollideCircle circle) {
    return circle.r >= 0 && isfinite(circle.r) &&
           point_valid(centre_of(circle));
}

static inline bool rect_valid(CollideRect rect) {
    return rect.w >= 0 && rect.h >= 0 && isfinite(rect.x + rect.w) &&
           isfinite(rect.y + rect.h);
}

static inline bool segment_valid(CollideSegment line) {
    return point_valid(line.from) && point_valid(line.to);
}

#endif
