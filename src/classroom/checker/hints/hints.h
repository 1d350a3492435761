// Turns what a function answered into its mark, with words for whatever went wrong.
#ifndef CHECKER_HINTS_HINTS_H
#define CHECKER_HINTS_HINTS_H

#include "classroom/checker/grade.h"
#include "classroom/checker/tester.h"

typedef struct {
    Tester *tester;
    const char *source; // the whole file
    ExerciseSet wrong;  // the exercises in it that are written, and do not pass
} Hinter;

// It may compile other programs. It leaves the mark's `code` and `warnings` alone.
void hints_mark(const Hinter *hinter, const Attempt *attempt, Mark *mark);

#endif
