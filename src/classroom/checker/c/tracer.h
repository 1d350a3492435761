// Runs a student's C with probes in it, and makes a trace of what they noted.
#ifndef CHECKER_C_TRACER_H
#define CHECKER_C_TRACER_H

#include "classroom/checker/tester.h"
#include "classroom/checker/trace.h"

// Loads a program in place of the last, adds its steps for this input to the trace, and gives its
// answer. That is ANSWER_NOT_RUN if the source cannot be traced.
Answer tracer_run(Tester *tester, const char *source, const Exercise *exercise, const Case *input,
                  Trace *trace);

#endif
