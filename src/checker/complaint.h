// Picks the first error out of what a compiler printed. Where the compiler's words would not tell
// a beginner what to change, it adds a sentence that does.
#ifndef CHECKER_COMPLAINT_H
#define CHECKER_COMPLAINT_H

#include "base/error.h"

// The name under which the compiler sees every student's file.
#define STUDENT_FILE "student.c"

// Sets the error to a line such as "line 12: expected ';'". It cuts `said` into lines.
void complaint_find(char *said, Error *error);

#endif
