// What --log-collisions and --collide-with add to the step's crash test: each test of the bird
// against a pipe is printed, or is put to a student's rects_hit, whose answer then counts.
#ifndef GAME_CRASH_TEST_H
#define GAME_CRASH_TEST_H

#include "game/history.h"
#include "game/student_code.h"

typedef struct {
    bool logs;
    const StudentCode *student; // or NULL

    // About the step under way.
    const CrashTestHook *hook; // for world_step; NULL in an ordinary game
    CrashTestHook callback;
    int tick;
    Dispute dispute;
    bool failed; // the student's code crashed or hung, as `failure` says
    Error failure;
} CrashTest;

void crash_test_begin_step(CrashTest *test, int tick);

#endif
