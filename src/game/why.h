// Why a run crashed, in a player's terms, and the one change of flap that would have saved it.
#ifndef GAME_WHY_H
#define GAME_WHY_H

#include "game/run.h"
#include "pilot/rescue/rescue.h"
#include "sim/crash.h"

typedef struct {
    RescueSearch *search;
    uint64_t hash; // of the crashed world that the rest is about
    Crash crash;
    const Rescue *rescue;
} Why;

// Call it in each frame that shows a crashed run. It searches for a slice of time, so that it never
// costs a frame, and returns true while there is more to do.
bool why_update(Why *why, const Run *run);

#endif
