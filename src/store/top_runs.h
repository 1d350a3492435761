// The player's best runs, highest first: the list in runs.txt. It has only the best run on each
// course, and only a few from each mode, so that an easy mode cannot fill it.
#ifndef STORE_TOP_RUNS_H
#define STORE_TOP_RUNS_H

#include "store/list_file.h"
#include "store/replay.h"

enum { MAX_TOP_RUNS = 20, MAX_TOP_RUNS_OF_A_MODE = 10 };

typedef struct {
    int score;
    int date; // 0 if it is not known
    uint64_t seed;
    uint64_t course; // a hash of the seed and the settings
    Phrase mode;     // its name on the day
} TopRun;

typedef struct {
    TopRun runs[MAX_TOP_RUNS + 1]; // the last is room for a run that is about to drop out
    int count;
} TopRuns;

extern const ListFormat TOP_RUNS_FORMAT;

// Returns whether the run was good enough to get in.
bool top_runs_add(TopRuns *top, TopRun run);

// The place of the run on this course, from 0; -1 if there is none.
int top_runs_find(const TopRuns *top, uint64_t course);

uint64_t top_run_course(const Replay *run);

// The name of the run's replay, which is in the same folder as the list.
Phrase top_run_file(uint64_t course);

#endif
