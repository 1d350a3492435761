// Cuts a file of Python or JavaScript into blocks, even when it has mistakes in it. A block is a
// function, or a statement outside the functions. A copy is the caller's to free, and NULL if
// memory runs out. Its lines keep their numbers.
#ifndef CHECKER_SCRIPT_BLOCKS_H
#define CHECKER_SCRIPT_BLOCKS_H

#include "classroom/checker/c/source.h"

Outline blocks_outline(Language language, const char *text);

// A copy in which every function is blanked out except `function` and those that it uses. So are
// the statements that try out an exercise, or that use what has gone.
char *blocks_keep_only(Language language, const char *text, const char *function);

// A copy without the statement that this line is in, and those that use its value. NULL if the line
// is in a function, or in nothing.
char *blocks_remove_statement(Language language, const char *text, int line);

// Whether a line ends between two tokens.
bool blocks_line_ends(Token before, Token after);

#endif
