// A trial is the autopilot's flight over one hard course, with a hitbox a little bigger than the
// real one. It goes from plan to plan instead of from tick to tick, and leaves out stretches in
// which nothing changes, so it takes about as long whatever the settings are.
#ifndef PILOT_TRIAL_H
#define PILOT_TRIAL_H

#include "pilot/corridor.h"

typedef enum { TRIAL_FLYING, TRIAL_PASSED, TRIAL_FAILED } TrialState;

typedef struct {
    TrialState state;
    Settings settings;
    Handicap handicap;
    World world;
    int plans_left, pipes_needed;
    double last_speed; // of an endurance flight that speeds up
} Trial;

// A set of trials. They differ in their courses, and in where the ticks fall among the pipes and in
// their sway.
typedef struct {
    int trials;
    double margin; // how much bigger the hitbox is, in units that suit the settings
} Series;

// Starts one trial of a series, numbered from 0. The pipes keep to `speed`.
Trial trial_start(const Settings *settings, double speed, Series series, int number);

// Starts a real course instead, with the real hitbox, for some minutes. A rhythm that only just
// fits the pipes can drift out of step more slowly than a series would notice. If the two speeds
// differ, the pipes speed up as the settings say, and the flight ends early at `to_speed`.
Trial trial_start_endurance(const Settings *settings, double from_speed, double to_speed);

// Flies one plan, and returns the effort that it took, as in Chart.
int trial_fly(Trial *trial);

#endif
