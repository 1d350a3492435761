// The bird against one rect, in the way that the collision.* settings ask for. The default
// way is aabb_hit and nothing more, and world.c calls that itself.
#ifndef SIM_HITBOX_H
#define SIM_HITBOX_H

#include "sim/bird.h"

// Whether the settings ask for the plain AABB test: a box, tested once a step, and touching counts.
bool hitbox_is_aabb(const Settings *settings);

// Tests the bird where it is.
bool hitbox_overlaps(Bird bird, Rect rect, const Settings *settings);

// Tests the straight `move` that brought the bird to where it is.
CollideSweep hitbox_sweep(Bird bird, Point move, Rect rect, const Settings *settings);

// The one or the other, as collision.method says.
bool hitbox_hits(Bird bird, Point move, Rect rect, const Settings *settings);

// The side of a square that holds the hitbox at any tilt.
double hitbox_size(const Settings *settings);

// The circle that fits inside the bird's rect.
Circle hitbox_circle(Bird bird, const Settings *settings);

#endif
