// Names the mistake behind a student's wrong answers. Each known mistake is made here on purpose,
// and is named only if it accounts for every one of the student's answers, right and wrong.
#ifndef CHECKER_MISTAKES_H
#define CHECKER_MISTAKES_H

#include "checker/tester.h"

// The attempt has a wrong answer, and no accident. `source` is the function and
// what it uses. NULL when no known mistake fits.
const char *mistakes_diagnose(const Attempt *attempt, const char *source);

#endif
