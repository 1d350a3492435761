// Faults that can be seen for sure by reading a function, and that no small edit mends.
#ifndef CHECKER_C_FAULTS_H
#define CHECKER_C_FAULTS_H

#include "classroom/checker/diagnosis.h"
#include "classroom/checker/exercise.h"

// Looks in the exercise's function and its helpers. False if it sees none.
bool faults_find(Diagnosis *diagnosis, const char *source, const Exercise *exercise);

#endif
