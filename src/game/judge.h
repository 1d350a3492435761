// The game's hook: it logs each test for --log-collisions, and puts it to a student's rects_hit
// for --collide-with.
#ifndef GAME_JUDGE_H
#define GAME_JUDGE_H

#include "checker/student.h"
#include "game/history.h"

typedef struct {
    bool logs;
    Student *student; // or NULL

    // About the step under way.
    int tick;
    Dispute dispute;
    bool failed; // the student's code crashed or hung, as `failure` says
    Error failure;
} Judge;

// Steps the moment's world. False, and nothing changes, if the student's code fails.
bool judge_step(Judge *judge, Moment *moment, bool flap);

#endif
