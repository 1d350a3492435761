// The inputs that an exercise is tried on: small shapes in every position around each other, the
// same again shifted, scaled or nudged, and some at random. They are the same on every run.
//
// Every number is a small multiple of 1/64, which even a float holds exactly. So every correct way
// of writing a test, with a square root or without, agrees on whether two shapes touch.
#ifndef CHECKER_CASES_H
#define CHECKER_CASES_H

#include "classroom/checker/exercise.h"

enum { MAX_CASES = 2048 };

typedef struct {
    Case items[MAX_CASES]; // simplest first
    double expected[MAX_CASES];
    int count;
} Cases;

void cases_make(Cases *cases, const Exercise *exercise);

// The cases of each exercise, in the order of EXERCISES, for the caller to free.
// NULL if memory runs out.
Cases *cases_make_all(void);

// Whether none of its numbers has a fraction.
bool case_is_whole(Case input);

#endif
