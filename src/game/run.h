// One bird's run, from the first flap to the crash: its world, its recording and its recent past.
// Its flaps come from a player, from the autopilot or from a replay.
#ifndef GAME_RUN_H
#define GAME_RUN_H

#include "game/crash_test.h"
#include "pilot/autopilot.h"
#include "sim/crash.h"
#include "store/replay.h"

// These last from one run to the next.
typedef struct {
    bool autopilot, slow, hitboxes;
} Aids;

typedef struct {
    int runs, ticks, flaps, score;
    double seconds;
} Stats;

typedef struct {
    Moment now;
    Settings settings; // for the next step
    double owed;       // seconds that have passed but are not yet stepped
    bool has_begun;
    int player; // 0, or 1 for the second of two

    // For the look of it.
    double seconds_since_crash;
    double tilt; // as drawn, in degrees
    PassWatch pass;
    int latest_near_miss; // the tick count just after it

    bool flap_waiting; // a player's tap is kept until a tick uses it
    Autopilot pilot;
    Playback script;          // the replay that flies this run; its `replay` is NULL when none does
    const WrongFlight *guide; // flaps for the player until it ends; or NULL

    Replay replay;
    History history;
    bool is_unsaved;      // it has ticks that no file holds
    const char *practice; // why this run cannot set a best; NULL if it can
    int new_dispute;      // the tick count when a student's code began to disagree; 0 once told

    Aids aids;
    CrashTest test;
    Stats stats; // of every run so far
} Run;

bool run_init(Run *run, Error *error);
void run_free(Run *run);

// Both leave the bird waiting. Of an earlier run, only the aids, the test and the stats are kept.
void run_start(Run *run, const Settings *settings, uint64_t seed, int physics);
void run_start_replay(Run *run, const Replay *replay);

double run_tick_seconds(const Run *run);

// It has crashed, or its replay is over.
bool run_has_ended(const Run *run);

// What comes before and after world_step. The first says whether the bird flaps. The second records
// the step; if a student's code failed in it, it takes the step back and returns false.
bool run_begin_step(Run *run);
bool run_record_step(Run *run, bool flap);

// Has the run drawn exactly as its last step tested it. The next frame then takes a step.
void run_show_last_tick(Run *run);

// Goes back to a moment of the history, forgets what came after, and hands over to the player.
void run_rewind(Run *run, int index);

// What would make the next step practice, or NULL.
const char *run_aid(const Run *run);

#endif
