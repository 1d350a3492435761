// The bird against one rect, in the way that the collision.* settings ask for. By default this is
// collide_rect_rect and nothing more.
#ifndef SIM_HITBOX_H
#define SIM_HITBOX_H

#include "sim/bird.h"

// Tests the bird where it is.
bool hitbox_overlaps(Bird bird, Rect rect, const Settings *settings);

// Tests the straight `move` that brought the bird to where it is.
CollideSweep hitbox_sweep(Bird bird, Point move, Rect rect, const Settings *settings);

// The one or the other, as collision.method says.
bool hitbox_hits(Bird bird, Point move, Rect rect, const Settings *settings);

// The circle that fits inside the bird's rect.
Circle hitbox_circle(Bird bird, const Settings *settings);

#endif
