// Adds probes to a student's functions, which note each value and condition as the code runs. They
// are the macros of assets/exercises/probes.h.
#ifndef CHECKER_C_PROBES_H
#define CHECKER_C_PROBES_H

#include "classroom/checker/c/token.h"
#include "classroom/checker/trace.h"

enum { MAX_PROBES = 1024 };

typedef struct {
    StepKind kind;
    int line;
    Phrase code;
    Token comparison; // its operator; of length 0 if the probe is not of one
} Probe;

typedef struct {
    Probe items[MAX_PROBES]; // the program knows each by its place here
    int count;
} Probes;

// A copy of the source with probes in `function` and all that it calls, for the caller to free.
// Lines keep their numbers. It is empty if the code is too long, and NULL if memory runs out.
char *probes_add(Probes *probes, const char *source, const char *function);

#endif
