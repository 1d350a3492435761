// The bird's silhouette, for collision.shape = pixel. It tilts with the bird, and the inset shrinks
// it in the same proportion as the bird's rect. It is part of the physics: --assets leaves it be.
#ifndef SIM_MASK_H
#define SIM_MASK_H

#include "sim/bird.h"

enum { MASK_MAX_PIXELS = BIRD_WIDTH * BIRD_HEIGHT };

// Whether this pixel of the level bird is solid.
bool mask_is_solid(int column, int row);

// Fills in a little square for each solid pixel, and returns how many there are.
int mask_pixels(Bird bird, const Settings *settings, Rect pixels[MASK_MAX_PIXELS]);

// A square that holds them all at any tilt.
Rect mask_bounds(Bird bird, const Settings *settings);

#endif
