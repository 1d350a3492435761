// Finds the function that a student meant as an exercise, but gave another name.
#ifndef CHECKER_HINTS_MISNAMED_H
#define CHECKER_HINTS_MISNAMED_H

#include "classroom/checker/diagnosis.h"
#include "classroom/checker/exercise.h"

// `name` is of a function that no exercise calls, which starts on `line`. False, with the diagnosis
// left alone, if it does not look meant as this exercise.
bool misnamed_explain(Diagnosis *diagnosis, const Exercise *exercise, const char *name, int line);

#endif
