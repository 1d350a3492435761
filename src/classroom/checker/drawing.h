// Draws the input that a function got wrong, as an <svg> element for a page. Its colours come from
// the page's styles for the classes that it uses; assets/exercises/report.css has them.
#ifndef CHECKER_DRAWING_H
#define CHECKER_DRAWING_H

#include "classroom/checker/grade.h"

// The mark must have an input.
void drawing_add(Buffer *out, const Exercise *exercise, const Mark *mark);

#endif
