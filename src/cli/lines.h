// Reads standard input for the commands that take one thing a line.
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include "base/error.h"

enum { MAX_LINES = 2000000, MAX_INPUT_MIB = 256 };

typedef bool LineReader(void *context, const char *line, Error *error);

// Hands over each line that is not blank. It stops at the first error, and puts the line's number
// in front of it. Input past the limits is refused before any line is handed over.
bool lines_read(LineReader *read, void *context, Error *error);

#endif
