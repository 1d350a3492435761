// One run, from the first flap to the crash: the world, its recording and its recent past, and
// the accumulator that turns wall time into whole ticks.
#ifndef GAME_RUN_H
#define GAME_RUN_H

#include "game/judge.h"
#include "pilot/autopilot.h"
#include "store/replay.h"

// After a stall, the game makes up no more time than this.
#define MAX_CATCH_UP_SECONDS 0.25

typedef struct {
    Moment now;
    Replay replay;
    History history;
    Autopilot pilot;
    Playback ghost;       // its replay is NULL when there is none
    double owed;          // seconds that have passed but are not yet stepped
    bool flap_waiting;    // a tap is kept until a tick uses it
    const char *practice; // why this run cannot set a best; NULL if it can
} Run;

bool run_init(Run *run, Error *error);
void run_free(Run *run);

// Nothing of an earlier run is left but its memory. `ghost` may be NULL.
void run_start(Run *run, const Settings *settings, uint64_t seed, const Replay *ghost);

// A frame is `run_add_time(...); while (run_take_tick(...)) run_step(...);`
void run_add_time(Run *run, double seconds);
bool run_take_tick(Run *run);

// Uses the waiting flap, and records it and any change of settings. False if the judge failed.
bool run_step(Run *run, const Settings *settings, Judge *judge);

// How far drawing should be from the last tick but one (0) to the last (1).
double run_blend(const Run *run);

// Makes run_blend 1, to show exactly what the last step tested.
void run_show_last_tick(Run *run);

// Goes back to a moment of the history, and forgets what came after.
void run_rewind(Run *run, int index);

#endif
