// The bird only ever moves up and down; it is the course that scrolls past.
#ifndef SIM_BIRD_H
#define SIM_BIRD_H

#include "collide/plain.h"
#include "settings/settings.h"
#include "sim/sizes.h"

typedef struct {
    double y;     // of its centre
    double speed; // downward
} Bird;

// In degrees, clockwise. The tilt moves in steps, so that a short table holds all of its sines.
enum { TILT_UP = -20, TILT_DOWN = 90, TILT_STEP = 5 };

enum { TILT_COUNT = (TILT_DOWN - TILT_UP) / TILT_STEP + 1 };

// The tilt follows the falling speed. This many even steps from rest to the full speed meet every
// tilt.
enum { TILT_SAMPLES = 2 * TILT_COUNT };

// Where the bird is after `seconds` without a flap. The formula is exact, so many short steps
// follow the same arc as one long one.
Bird bird_coast(Bird bird, const Settings *settings, double seconds);

// The same, but the ceiling stops it.
Bird bird_fly(Bird bird, const Settings *settings, double seconds);

// Its 20 x 20 rect, less the inset.
Rect bird_rect(Bird bird, const Settings *settings);

// Beak up after a flap, and straight down at full falling speed.
int bird_tilt(Bird bird, const Settings *settings);

// The ground as a rect, deep enough that the bird cannot have fallen through it.
Rect ground_rect(Bird bird);

#endif
