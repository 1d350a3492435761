// The functions of the extra exercises. There is nothing to change here: `flappy check` always
// uses its own copy of this file. The shapes are in exercises.h.
#ifndef EXTRA_H
#define EXTRA_H

#include "exercises.h"

int first_hit(Rect box, const Rect walls[], int count);
double bounce_x(Rect box, Rect wall, double dx);
double shadow_overlap(Rect a, Rect b, Point axis);

#endif
