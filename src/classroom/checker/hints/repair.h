// Looks for the fewest small edits that make a wrong function right. It needs no list of mistakes,
// so it also finds those that nobody foresaw. Every edit is compiled and run: one is reported only
// if the function with it answers every case rightly, or, failing that, some more and none fewer.
#ifndef CHECKER_HINTS_REPAIR_H
#define CHECKER_HINTS_REPAIR_H

#include "classroom/checker/c/edit.h"
#include "classroom/checker/tester.h"

enum { MAX_REPAIR_STEPS = 3 };

typedef struct {
    Edit steps[MAX_REPAIR_STEPS];
    int count;              // 0 if nothing was found
    bool is_whole;          // it mends every case
    bool leaves_touching;   // except some in which the shapes just touch
    bool mended[MAX_CASES]; // which of the wrong answers it puts right
} Repair;

// A wrong function, to be looked into.
typedef struct {
    Tester *tester;
    const Attempt *attempt; // it has a wrong answer, and no accident
    const char *source;     // the function and what it uses; a repair points into it
    const char *callable;   // the names of the exercises in the source that are right
} Suspect;

// Tries the edits of these kinds one by one, and then, if `together`, in twos and threes.
void repair_find(Repair *repair, const Suspect *suspect, EditKinds kinds, bool together);

#endif
