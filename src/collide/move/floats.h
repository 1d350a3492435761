// How far a game that keeps its numbers in floats can be out.
#ifndef COLLIDE_FLOATS_H
#define COLLIDE_FLOATS_H

#include "collide/maths/geometry.h"

#include <float.h>

// Volatile, because gcc 12 can optimise away a pair of casts to float.
static inline bool is_float(double value) {
    volatile float rounded = (float)clamp(value, -FLT_MAX, FLT_MAX);
    return rounded == value;
}

static inline bool float_has_fraction(double value) {
    return is_float(value) && value != floor(value);
}

// Enough for the rounding of a rect of this size, and of the walls on both
// sides of it. It is 0 when that would be over a sixteenth of the size,
// which is too much to pass for rounding.
static inline double float_error(double place, double size) {
    double error = 2 * FLT_EPSILON * (fabs(place) + size);
    return error <= size / 16 ? error : 0;
}

#endif
