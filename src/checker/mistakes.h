// Names the mistake behind a student's wrong answers. Each known mistake is made here on purpose,
// and is named only if it accounts for every one of the student's answers, right and wrong.
#ifndef CHECKER_MISTAKES_H
#define CHECKER_MISTAKES_H

#include "checker/cases.h"

typedef struct {
    double value;
    bool divided_by_zero;
} Got;

// `got` has one answer for each case, and at least one is wrong. `source` is the function and
// what it uses. NULL when no known mistake fits.
const char *mistakes_diagnose(const Exercise *exercise, const Cases *cases, const Got *got,
                              const char *source);

#endif
