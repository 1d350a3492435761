// The shortest way out, by separating axes. Light two convex shapes from
// the side, and each casts a shadow on a line, the axis. A gap between the
// shadows on any axis proves a miss. If there is none, each axis has a
// way out: how far one shape must move along it to part the shadows. Only
// a few axes need trying to find the shortest: one at right angles to each
// edge, and for a circle, one to each corner.
#include "collide/push.h"

#include <math.h>

static Point axis_along(double dx, double dy) {
    double length = sqrt(dx * dx + dy * dy);
    return length > 0 ? (Point){dx / length, dy / length} : (Point){0, -1};
}

Point polygon_axis(const Point corners[], int count, int edge) {
    Point from = corners[edge], to = corners[(edge + 1) % count];
    return axis_along(to.y - from.y, from.x - to.x); // a quarter turn
}

Shadow polygon_shadow(const Point corners[], int count, Point axis) {
    Shadow shadow = {INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        double along = corners[i].x * axis.x + corners[i].y * axis.y;
        shadow.start = fmin(shadow.start, along);
        shadow.end = fmax(shadow.end, along);
    }
    return shadow;
}

static double shadows_way_out(Shadow a, Shadow b, Point *axis) {
    double forward = b.end - a.start, back = a.end - b.start;
    if (back < forward) { // the axis must point the shorter way out
        *axis = (Point){-axis->x, -axis->y};
    }
    return fmin(forward, back);
}

double polygon_push(const Point a[], int na, const Point b[], int nb,
                    Point *normal) {
    double depth = INFINITY;
    for (int i = 0; i < na + nb; i++) {
        Point axis =
            i < na ? polygon_axis(a, na, i) : polygon_axis(b, nb, i - na);
        double way_out =
            shadows_way_out(polygon_shadow(a, na, axis),
                            polygon_shadow(b, nb, axis), &axis);
        if (way_out < 0) {
            return -1; // a gap: this axis separates them
        }
        if (way_out < depth) {
            depth = way_out; // the shortest way out so far
            *normal = axis;
        }
    }
    return depth;
}

double circle_polygon_push(Circle c, const Point b[], int nb,
                           Point *normal) {
    double depth = INFINITY;
    for (int i = 0; i < 2 * nb; i++) {
        Point axis = i < nb
                         ? polygon_axis(b, nb, i)
                         : axis_along(c.x - b[i - nb].x, c.y - b[i - nb].y);
        double centre = c.x * axis.x + c.y * axis.y;
        Shadow shadow = {centre - c.r, centre + c.r};
        double way_out =
            shadows_way_out(shadow, polygon_shadow(b, nb, axis), &axis);
        if (way_out < 0) {
            return -1; // a gap: this axis separates them
        }
        if (way_out < depth) {
            depth = way_out; // the shortest way out so far
            *normal = axis;
        }
    }
    return depth;
}

double circle_circle_push(Circle a, Circle b, Point *normal) {
    double dx = a.x - b.x, dy = a.y - b.y;
    double way_out = a.r + b.r - sqrt(dx * dx + dy * dy);
    if (way_out < 0) {
        return -1; // a gap on the one axis, through both centres
    }
    *normal = axis_along(dx, dy);
    return way_out; // the shortest way out
}
