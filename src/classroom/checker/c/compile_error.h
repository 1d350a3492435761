// Explains the first error that a compiler printed, in words that tell a beginner what to change.
#ifndef CHECKER_C_COMPILE_ERROR_H
#define CHECKER_C_COMPILE_ERROR_H

#include "classroom/checker/diagnosis.h"

// The hint is such as "line 12: expected ';' before '}' token. Each statement ends with…".
Diagnosis compile_error_explain(const char *messages, const char *source);

#endif
