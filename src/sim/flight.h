// What the bird can do under some settings, by formula: how high a flap goes, how fast the bird
// can climb, and whether it can hover inside a gap. The course, the autopilot and the analysis all
// start from these figures.
#ifndef SIM_FLIGHT_H
#define SIM_FLIGHT_H

#include "sim/bird.h"

// As fast as a person can keep tapping.
#define MAX_FLAPS_PER_SECOND 8.0

// The autopilot looks this many beats ahead, and may flap at the start of each. A beat is one tick,
// or several when ticks are so short or the bird so slow that it would not see far enough.
enum { BEATS_AHEAD = 320 };

typedef struct {
    double height;       // of a flap; no more than the sky's
    double rise_seconds; // from the flap to the top
    double seconds;      // from the flap back down to the same height
    int beat_ticks;
    double beat_seconds;
    int rest_beats;     // the fewest from one flap to the next
    double climb_speed; // when flapping that often; below 0 if the bird sinks all the same
    double size;        // of a square that holds the hitbox at any tilt
    double hover_room;  // the height that the bird needs to keep flapping on one level
    bool can_hover;     // inside a gap, however long the pipe
} Flight;

Flight flight_of(const Settings *settings);

// How far below the place where it flapped the bird is after `seconds`, if it hits nothing.
double flight_drop(const Settings *settings, double seconds);

// How long the bird takes to fall `height` from rest.
double flight_fall_seconds(const Settings *settings, double height);

// The fewest ticks from one flap to the next.
int flight_rest_ticks(const Settings *settings);

#endif
