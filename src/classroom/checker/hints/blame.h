// Decides what a function's repairs prove. That an edit makes it pass does not show where its
// author went wrong, for a wrong idea can often be patched on a line that was right. So a line is
// blamed only if every repair that is about as likely touches it.
#ifndef CHECKER_HINTS_BLAME_H
#define CHECKER_HINTS_BLAME_H

#include "classroom/checker/hints/repair.h"

enum { MAX_BLAMED_LINES = 3 };

typedef struct {
    const Repair *repair; // the likeliest; NULL if they prove nothing
    const Edit *edit;     // the one in it to speak of first
    bool names_slip;      // the edit's kind can be trusted, as well as its place
    // One line; or a few, in order, that do not fit together, any one of which may be the wrong
    // one.
    int lines[MAX_BLAMED_LINES];
    int line_count;
} Blame;

Blame blame_weigh(const Repairs *repairs, const char *source);

// The line that the edit changes, which in a long expression may not be the line where that starts.
int blame_line_of(const Edit *edit, const char *source);

#endif
