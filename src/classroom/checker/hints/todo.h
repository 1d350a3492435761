// Says why an exercise counts as not written, to a student who may think that it is.
#ifndef CHECKER_HINTS_TODO_H
#define CHECKER_HINTS_TODO_H

#include "classroom/checker/language.h"

// For an attempt that is a stub. It says nothing of a function that is as the handout has it.
void todo_explain(Diagnosis *diagnosis, Language language, const char *source,
                  const Attempt *attempt);

#endif
