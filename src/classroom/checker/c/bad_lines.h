// A line outside the functions that does not compile, such as a name at the top or a header from
// another system, would cost the student every exercise. It is reported and put out of the way.
#ifndef CHECKER_C_BAD_LINES_H
#define CHECKER_C_BAD_LINES_H

#include "classroom/checker/diagnosis.h"

enum { MAX_BAD_LINES = 24 };

// If the first error in `messages` is of that kind, this returns a copy of `source` without it, for
// the caller to free, and fills `found`. Lines keep their numbers. Otherwise it returns NULL.
char *bad_line_remove(const char *source, const char *messages, Diagnosis *found);

#endif
