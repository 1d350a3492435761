// The shortest way out, as plain C. Polygons must be convex, and have no
// corner twice. The library form is explain/push.c.
#ifndef COLLIDE_PUSH_H
#define COLLIDE_PUSH_H

#include "collide/plain.h"

typedef struct Shadow {
    double start, end; // along an axis
} Shadow;

// Of length 1, at right angles to the edge that begins at this corner.
Point polygon_axis(const Point corners[], int count, int edge);

Shadow polygon_shadow(const Point corners[], int count, Point axis);

// Each returns how far the first shape must move to leave the second, and
// sets *normal to the direction. For a miss it returns -1.
double polygon_push(const Point a[], int na, const Point b[], int nb,
                    Point *normal);
double circle_polygon_push(Circle c, const Point b[], int nb,
                           Point *normal);
double circle_circle_push(Circle a, Circle b, Point *normal);

#endif
