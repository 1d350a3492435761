// How high and how low the bird's hitbox reaches in front of a pipe. The crash test says only yes
// or no; this says by how much, for the same shape, inset and method.
#ifndef SIM_EXTENT_H
#define SIM_EXTENT_H

#include "sim/bird.h"
#include "sim/spans.h"

// The heights that the hitbox covers between the left and right sides of `pipe`: where the bird is
// or, for the swept test, all along the `move` that brought it there. Empty if it is not between
// them.
Span extent_at_pipe(Bird bird, Point move, Rect pipe, const Settings *settings);

#endif
