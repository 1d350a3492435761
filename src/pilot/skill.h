// How fast the autopilot can flap and how far it looks ahead. No course depends on these numbers.
#ifndef PILOT_SKILL_H
#define PILOT_SKILL_H

#include "sim/flight.h"

// As fast as a person can keep tapping.
#define MAX_FLAPS_PER_SECOND 8.0

// The autopilot looks this many beats ahead, and may flap at the start of each.
enum { BEATS_AHEAD = 320 };

// What the bird can do with the autopilot flying it, with the settings' hitbox and tick rate.
Flight flight_of(const Settings *settings);

#endif
