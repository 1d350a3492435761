// What the bird can do under some settings, by formula: how high a flap goes, how fast the bird
// can climb, and whether it can hover inside a gap. Courses are laid out from these figures, so
// the formulas are part of the physics: changing one would break stored replays.
#ifndef SIM_FLIGHT_H
#define SIM_FLIGHT_H

#include "sim/bird.h"

// What is assumed about the bird's hitbox and about whoever flies it. Such a player decides once a
// beat whether to flap. A beat is one tick, or several if `beats_ahead` single ticks would not
// reach as far as the player must see: `seconds_ahead`, and `flaps_ahead` whole flaps more.
typedef struct {
    double size; // of a square that holds the hitbox at any tilt
    double tick_rate;
    double flaps_per_second; // at most
    double seconds_ahead, flaps_ahead, beats_ahead;
    double dive_flaps;   // of room below each gap, for a bird that must mend its rhythm there
    bool follows_slopes; // it can hover down a row of close pipes, a little lower at each
} Skill;

typedef struct {
    double height;       // of a flap, cut off at the height of the sky
    double rise_seconds; // from the flap to the top
    double seconds;      // from the flap back down to the same height
    int beat_ticks;
    double beat_seconds;
    int rest_ticks;     // the fewest from one flap to the next
    int rest_beats;     // the same, in beats
    double climb_speed; // when flapping that often; below 0 if the bird sinks all the same
    double size;        // as in Skill
    double hover_room;  // the height that the bird needs to keep flapping on one level
    bool can_hover;     // inside a gap, however long the pipe
} Flight;

Flight flight_with(const Settings *settings, Skill skill);

// How far a flap rises if the ceiling is not in the way. This is the figure to show to people.
double flight_flap_height(const Settings *settings);

// How long until the bird is back at the height of such a flap.
double flight_flap_seconds(const Settings *settings);

// How far below the place where it flapped the bird is after `seconds`, if it hits nothing.
double flight_drop(const Settings *settings, double seconds);

// How long the bird takes to fall `height` from rest.
double flight_fall_seconds(const Settings *settings, double height);

// How long the bird takes to rise `height` after a flap, or to reach the top if that is lower.
double flight_rise_seconds(const Settings *settings, double height);

#endif
