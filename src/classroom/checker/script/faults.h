// Faults that can be seen for sure by reading Python or JavaScript, and that no small edit mends.
#ifndef CHECKER_SCRIPT_FAULTS_H
#define CHECKER_SCRIPT_FAULTS_H

#include "classroom/checker/diagnosis.h"
#include "classroom/checker/exercise.h"
#include "classroom/languages.h"

// Looks in the exercise's function and its helpers. False if it sees none.
bool script_faults_find(Language language, Diagnosis *diagnosis, const char *source,
                        const Exercise *exercise);

#endif
