// What is known of a mistake, in code that does not compile or in code that gives a wrong answer.
#ifndef CHECKER_DIAGNOSIS_H
#define CHECKER_DIAGNOSIS_H

#include "classroom/checker/buffer.h"

typedef struct {
    const char *mistake; // a short name, such as "touching-rule"; NULL if it has none
    int line;            // of the student's file; 0 if it is not known
    Paragraph hint;
} Diagnosis;

// The name that a function gets when the fault lies in another exercise.
#define CALLS_WRONG_FUNCTION "calls-wrong-function"

// The name for a mistake of which only the place is known.
#define WRONG_FORMULA "wrong-formula"

#endif
