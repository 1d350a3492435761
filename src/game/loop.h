// The fixed-timestep loop.
#ifndef GAME_LOOP_H
#define GAME_LOOP_H

#include "game/run.h"
#include "game/screens/names.h"

// Moves the run on by `seconds` of real time, at `speed` times its usual pace. Returns the screen
// to show next.
ScreenName loop_frame(Run *run, double seconds, double speed);

// One tick. False, and nothing changes, if a student's rects_hit crashed or hung.
bool loop_step(Run *run);

// How far to draw the world between its last two ticks: 0 at the older one and 1 at the newer.
double loop_blend(const Run *run);

#endif
