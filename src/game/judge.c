#include "game/judge.h"

#include "store/collision_log.h"

static bool ask_student(Judge *judge, Rect bird, Rect pipe) {
    bool said = false;
    if (judge->failed || !student_rects_hit(judge->student, bird, pipe, &said, &judge->failure)) {
        judge->failed = true;
        return true; // a hit ends the step at once
    }
    // The exercise asks for the plain test, whatever the collision settings are.
    if (said != collide_rect_rect(bird, pipe, COLLIDE_TOUCH, NULL)) {
        judge->dispute = (Dispute){.happened = true, .student_said = said, .pipe = pipe};
    }
    return said;
}

static bool review(void *context, Rect bird, Rect pipe, bool hit) {
    Judge *judge = context;
    if (judge->logs) {
        collision_log_test(judge->tick, bird, "pipe", pipe);
    }
    return judge->student ? ask_student(judge, bird, pipe) : hit;
}

bool judge_step(Judge *judge, Moment *moment, bool flap) {
    World world = moment->world;
    judge->tick = world.tick;
    judge->dispute.happened = judge->failed = false;
    world_step(&world, &moment->settings, flap, &(CrashTestHook){review, judge});
    if (judge->failed) {
        return false;
    }
    if (judge->logs) {
        collision_log_step(&world, &moment->settings);
    }
    moment->world = world;
    moment->dispute = judge->dispute;
    return true;
}
