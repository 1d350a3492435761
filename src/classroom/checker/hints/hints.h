// Turns what a function answered into its mark, with words for whatever went wrong.
#ifndef CHECKER_HINTS_HINTS_H
#define CHECKER_HINTS_HINTS_H

#include "classroom/checker/grade.h"
#include "classroom/checker/tester.h"

typedef struct {
    Tester *tester;
    const Cases *cases;   // for each exercise
    const char *source;   // the whole file
    ExerciseSet wrong;    // the exercises in it that are written, and do not compile or do not pass
    bool is_for_verdicts; // see Work
} Hinter;

// It may compile other programs. With no attempt, the mark is a compile error, which stands unless
// it lies in another exercise that this one calls.
void hints_mark(const Hinter *hinter, const Exercise *exercise, const Attempt *attempt, Mark *mark);

#endif
