// A player made of code: it looks at the world and says whether to flap in the next step.
#ifndef SIM_AUTOPILOT_H
#define SIM_AUTOPILOT_H

#include "sim/world.h"

// As fast as a person can keep tapping.
#define MAX_FLAPS_PER_SECOND 8.0

// Starts as {0}.
typedef struct {
    int flaps;
} Autopilot;

bool autopilot_flap(Autopilot *pilot, const World *world, const Settings *settings);

#endif
