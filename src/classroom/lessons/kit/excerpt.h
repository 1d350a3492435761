// The real source of a function, below the helpers that it needs, with one line marked. Copied
// whole, it compiles in exercises.c, or runs in Python or JavaScript. tools/listings.sh cuts the
// functions out when the program is built. Nothing here draws.
#ifndef LESSONS_EXCERPT_H
#define LESSONS_EXCERPT_H

#include "base/text.h"
#include "classroom/languages.h"

#include <collide/collide.h>

extern const char *const LANGUAGE_NAMES[]; // as a link has them; ends with NULL

enum { EXCERPT_MAX_LINES = 200 };

typedef struct {
    const char *function;
    const char *marked_words;
    const char *lines[EXCERPT_MAX_LINES]; // each ends at a '\n'; excerpt_line gives it as a string
    int count;                            // 0 if there is no such function
    int start;                            // the function's own first line
    int marked;                           // -1 for none
} Excerpt;

// Marks the first line of the function's body that has these lower-case words; with NULL, none.
Excerpt excerpt_of(Language language, const char *function, const char *marked_words);

// In C, the plain form of the test that took this step of this log, with the step's line marked.
Excerpt excerpt_of_step(const CollideLog *log, const CollideStep *step);

Phrase excerpt_line(const Excerpt *excerpt, int line);

// All of its lines, to be freed with SDL_free. NULL if there are none.
char *excerpt_text(const Excerpt *excerpt);

#endif
