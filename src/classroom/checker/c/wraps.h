// Puts text before and after stretches of a source, which may lie within one another.
#ifndef CHECKER_C_WRAPS_H
#define CHECKER_C_WRAPS_H

#include "classroom/checker/buffer.h"

// Starts as {0}.
typedef struct {
    Buffer ends;  // two for each wrap
    Buffer texts; // each with its NUL
} Wraps;

// Of two wraps around the same stretch, the one that is added first goes outside.
void wraps_add(Wraps *wraps, const char *start, const char *end, const char *before,
               const char *after);

// Empties the wraps, and gives the source with them for the caller to free. NULL if memory ran out.
char *wraps_apply(Wraps *wraps, const char *source);

#endif
