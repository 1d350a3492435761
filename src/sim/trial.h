// A trial is the autopilot's flight over one hard course, with a hitbox a little bigger than the
// real one. It goes from plan to plan instead of from tick to tick, and leaves out stretches in
// which nothing changes, so it takes about as long whatever the settings are.
#ifndef SIM_TRIAL_H
#define SIM_TRIAL_H

#include "sim/corridor.h"

typedef enum { TRIAL_FLYING, TRIAL_PASSED, TRIAL_FAILED } Verdict;

typedef struct {
    Verdict verdict;
    Settings settings;
    Handicap handicap;
    World world;
    int plans;
} Trial;

// A set of trials. They differ in their courses, and in where the ticks fall among the pipes.
typedef struct {
    int trials;
    double margin; // how much bigger the hitbox is, in units that suit the settings
} Exam;

// Starts one of the exam's trials, numbered from 0. The pipes keep to `speed`.
Trial trial_start(const Settings *settings, double speed, Exam exam, int number);

// Flies one plan, and returns the effort that it took, as in Chart.
int trial_fly(Trial *trial);

#endif
