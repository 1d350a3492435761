// Chooses when to flap. Of the flaps that the chart calls safe it takes those with room to spare,
// as near as it can to where a person would flap: half a flap below the middle of the next gap.
#ifndef PILOT_PLAN_H
#define PILOT_PLAN_H

#include "pilot/corridor.h"

// Only the start of what the chart shows is flown, so that the bird always sees well ahead.
enum { PLAN_SHARE = 4 };

typedef struct {
    bool flaps[BEATS_AHEAD / PLAN_SHARE]; // for each beat, whether it starts with a flap
    int beats, beat_ticks;
    bool safe;  // there is a way through all the beats ahead; if not, this only puts off the crash
    int effort; // as in Chart
} Plan;

// The plan's first beat starts with the world's next step.
Plan plan_make(const World *world, const Settings *settings, Handicap handicap);

#endif
