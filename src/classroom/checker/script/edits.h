// The edits for a function of Python or JavaScript. They are those for its likeness in C, put back
// into the student's own text and language. One that then makes no sense fails when it is tried.
#ifndef CHECKER_SCRIPT_EDITS_H
#define CHECKER_SCRIPT_EDITS_H

#include "classroom/checker/c/token.h"
#include "classroom/checker/exercise.h"
#include "classroom/checker/hints/edit.h"

// As editor_read.
void edits_read(Language language, Reading *reading, const char *source, const Exercise *exercise);

#endif
