// Geometry that the tasks in tasks.c share with the hints and the drawings.
#ifndef CHECKER_TASKS_H
#define CHECKER_TASKS_H

#include "classroom/checker/exercise.h"

// From `a`, a point or a centre, to the nearest point of `b`, or to its centre if it is a circle.
double figure_distance(Figure a, Figure b);

// How far two shapes' shadows overlap on the x axis, or the y axis. It is negative for a gap.
double figure_overlap_x(Figure a, Figure b);
double figure_overlap_y(Figure a, Figure b);

typedef struct {
    double from, to;
} AxisShadow;

// The stretch of an axis of length 1 that lies under a rect.
AxisShadow figure_shadow(Figure rect, CollidePoint axis);

#endif
