// Says what the wrong answers have in common: in which direction they are wrong, and for what kind
// of input. This needs no idea of the cause, so there are words for every failure.
#ifndef CHECKER_HINTS_PATTERN_H
#define CHECKER_HINTS_PATTERN_H

#include "classroom/checker/diagnosis.h"
#include "classroom/checker/tester.h"

// Adds to the hint. Where the kind of input is one that students forget, it names that as the
// mistake. Returns the simplest wrong case that the words are true of.
int pattern_describe(const Attempt *attempt, Diagnosis *diagnosis);

#endif
