// One run: contenders take turns through copies of a scene, a round of frames each, so that a busy
// machine slows all alike.
#ifndef BENCH_BROAD_PHASE_RACE_H
#define BENCH_BROAD_PHASE_RACE_H

#include "bench.h"

enum { MOST_ENTRANTS = 16, MOST_ROUNDS = 7 };

typedef struct {
    const Contender *contender;
    Tuning tuning;
    double ms; // of CPU time a frame, in its median round
} Entrant;

typedef struct {
    SceneKind kind;
    int boxes;
    int frames;          // in a round
    int warm_up, rounds; // rounds that are not timed, and then those that are
} Race;

// Sets each entrant's time, and returns the pairs in an average frame. It ends the program if any
// two disagree on the pairs.
double race_run(Race race, Entrant entrants[], int count);

#endif
