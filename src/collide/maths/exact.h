// Sums whose sign is always right. Plain doubles can put a point on the
// wrong side of a line that it nearly touches, and then two tests of the
// same picture contradict each other. These keep what rounding drops.
#ifndef COLLIDE_EXACT_H
#define COLLIDE_EXACT_H

#include "collide/collide.h"

// a * b - c * d
double collide_exact_difference(double a, double b, double c, double d);

// The cross product of the line with the way from its start to the point:
// the line's length times the point's distance from it. It is positive on
// the right of someone walking along the line, and 0 only when in line.
double collide_exact_cross(CollideSegment line, CollidePoint point);

// 1 on the right, -1 on the left, 0 in line.
static inline int side_of(CollideSegment line, CollidePoint point) {
    double cross = collide_exact_cross(line, point);
    return (cross > 0) - (cross < 0);
}

#endif
