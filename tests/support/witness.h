// Two ways to find out whether a course can be flown, both with the game's own step and tests.
#ifndef SUPPORT_WITNESS_H
#define SUPPORT_WITNESS_H

#include "sim/world.h"

typedef struct {
    World world;  // as the flight ended
    bool hurried; // two flaps came less than an eighth of a second apart
} Witness;

// Lets a fresh autopilot fly on from `world`.
Witness witness_fly(World world, const Settings *settings, double seconds);

// Tries nearly every way to flap at most eight times a second, and shares no code with the
// autopilot. Returns whether one of them scores `pipes`, or lasts `seconds`.
bool witness_search(const Settings *settings, uint64_t seed, int pipes, double seconds);

// Narrows the gap to within a quarter of a pixel of the least that the analysis accepts.
// The settings must be passable to begin with.
Settings witness_tightest(Settings settings);

#endif
