// A player made of code: it looks at the world and says whether to flap in the next step. It has
// no power that a person lacks, and flaps at most MAX_FLAPS_PER_SECOND times a second. It can take
// over at any moment, and notices by itself when the settings change or the run is rewound.
#ifndef PILOT_AUTOPILOT_H
#define PILOT_AUTOPILOT_H

#include "pilot/plan.h"

// Starts as {0}, and holds no pointers.
typedef struct {
    Plan plan;
    int plan_tick; // when the plan began
    // The plan holds for as long as the next call finds these as they are here.
    Settings settings;
    uint64_t seed;
    int tick;
    Bird bird;
} Autopilot;

bool autopilot_flap(Autopilot *pilot, const World *world, const Settings *settings);

#endif
