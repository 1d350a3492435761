// The lines of a student's file, in any language. They count from 1, and end in LF.
#ifndef CHECKER_LINES_H
#define CHECKER_LINES_H

#include "base/text.h"

int source_line_at(const char *text, const char *place);

// One past the last starts at the end of the text.
const char *source_line_start(const char *text, int line);

// Without the spaces around it.
Phrase source_quote_line(const char *text, int line);

#endif
