// A leg is the bird's flight during one beat, in the form that planning needs: where its centre
// starts and ends, and how far above and below that line its hitbox can be.
#ifndef PILOT_LEG_H
#define PILOT_LEG_H

#include "pilot/skill.h"

typedef struct {
    double start, end;
    double above, below;
} Leg;

// How far the hitbox reaches from the bird's centre at each tilt.
typedef struct {
    double above[TILT_COUNT], below[TILT_COUNT];
} LegOutline;

LegOutline outline_of(const Settings *settings);

// The leg on which the bird goes from `start` to `end` in `ticks`, without a flap.
Leg leg_between(Bird start, Bird end, int ticks, const LegOutline *outline,
                const Settings *settings);

// Where that many calls of bird_fly would leave the bird.
Bird leg_fly(Bird bird, const Settings *settings, int ticks);

#endif
