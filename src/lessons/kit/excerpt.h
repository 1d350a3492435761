// The real source of a function, below the helpers that it needs, with one line marked. Copied
// whole, a plain test compiles in exercises.c. tools/listings.sh cuts the functions out when the
// program is built. Nothing here draws.
#ifndef LESSONS_EXCERPT_H
#define LESSONS_EXCERPT_H

#include "base/text.h"

#include <collide/collide.h>

enum { EXCERPT_MAX_LINES = 100 };

typedef struct {
    const char *function;
    Phrase file;
    const char *lines[EXCERPT_MAX_LINES]; // each ends at a '\n'; excerpt_line gives it as a string
    int count;                            // 0 if there is no such function
    int start;                            // the function's own first line
    int marked;                           // -1 for none
} Excerpt;

// Marks the function's first line that has these words.
Excerpt excerpt_of(const char *function, const char *marked_words);

// The plain form of the test that took this step of this log, with the step's line marked.
Excerpt excerpt_of_step(const CollideLog *log, const CollideStep *step);

Phrase excerpt_line(const Excerpt *excerpt, int line);

#endif
