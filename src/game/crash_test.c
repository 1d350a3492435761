#include "game/crash_test.h"

#include "store/collision_log.h"

static bool ask_student(CrashTest *test, Rect bird, Rect pipe) {
    const StudentCode *code = test->student;
    bool said = false;
    if (test->failed || !code->rects_hit(code->student, bird, pipe, &said, &test->failure)) {
        test->failed = true;
        return true; // a hit ends the step at once
    }
    // The exercise asks for the plain test, whatever the collision settings are.
    if (said != aabb_hit(bird, pipe)) {
        test->dispute = dispute_look_into(code, bird, pipe, said);
    }
    return said;
}

static bool after_test(void *context, Rect bird, Rect pipe, bool hit) {
    CrashTest *test = context;
    if (test->logs) {
        collision_log_test(test->tick, bird, "pipe", pipe);
    }
    return test->student ? ask_student(test, bird, pipe) : hit;
}

void crash_test_begin_step(CrashTest *test, int tick) {
    test->tick = tick;
    test->dispute.happened = test->failed = false;
    test->callback = (CrashTestHook){after_test, test};
    test->hook = test->logs || test->student ? &test->callback : NULL;
}
