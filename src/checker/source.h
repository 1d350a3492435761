// Just enough reading of C to cut a student's file into functions, even when it has mistakes in
// it. When a file does not compile, each exercise is tried again with only the functions that it
// uses, so that a missing semicolon or brace in one does not cost the student the others.
#ifndef CHECKER_SOURCE_H
#define CHECKER_SOURCE_H

#include "base/error.h"

// The text of a C file, for the caller to free; NULL if it cannot be read.
char *source_read(const char *path, Error *error);

// A copy of `text`, for the caller to free, in which every function is blanked out except
// `function` and those that it uses. Lines keep their numbers. NULL if memory runs out.
char *source_keep_only(const char *text, const char *function);

// A copy of `text`, for the caller to free, with the statement `guard` before the closing brace of
// each exercise, where only a missing return leads. NULL if memory runs out.
char *source_guard_ends(const char *text, const char *guard);

// Whether the code, outside comments and strings, has one of `tokens`, which end with NULL.
bool source_mentions(const char *text, const char *const *tokens);

#endif
