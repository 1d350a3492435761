// Finds why a function gives wrong answers, from three sources that check each other: the table of
// known mistakes, the search for edits that mend it, and the pattern of the inputs that go wrong.
#ifndef CHECKER_HINTS_CAUSE_H
#define CHECKER_HINTS_CAUSE_H

#include "classroom/checker/diagnosis.h"
#include "classroom/checker/hints/repair.h"

// Returns the simplest wrong case that the diagnosis explains.
int cause_find(Diagnosis *diagnosis, const Suspect *suspect);

#endif
