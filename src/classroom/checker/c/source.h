// Just enough reading of C to cut a student's file into functions, even when it has mistakes in
// it. When a file does not compile, each exercise is tried again with only the functions that it
// uses, so that a missing semicolon or brace in one does not cost the student the others.
// The text must have been through saved.h. A function that returns a copy leaves it for the caller
// to free, and gives NULL if memory runs out.
#ifndef CHECKER_C_SOURCE_H
#define CHECKER_C_SOURCE_H

#include "classroom/checker/c/token.h"
#include "classroom/checker/lines.h"

// Functions past the limit count as part of the last.
enum { MAX_SOURCE_BYTES = 256 * 1024, MAX_FUNCTIONS = 256 };

typedef struct {
    Token name;
    const char *start, *end;
    bool needed;
} Function;

// A file's functions, in order. It points into the file's text.
typedef struct {
    Function functions[MAX_FUNCTIONS];
    int count;
} Outline;

Outline source_outline(const char *text);

// NULL if there is no such function.
const Function *outline_find(const Outline *outline, const char *name);
const Function *outline_function_at(const Outline *outline, const char *place);

bool function_mentions(const Function *function, const char *tokens);

// Marks the function as needed, and all that it calls in turn.
void outline_need(Outline *outline, const char *name);

// A copy in which every function is blanked out except `function` and those that it uses. Lines
// keep their numbers.
char *source_keep_only(const char *text, const char *function);

// A copy with the statement `guard` where only a missing return leads: before the closing brace of
// each exercise, and of each function that returns a bool or a fraction.
char *source_guard_ends(const char *text, const char *guard);

// A copy with `value` after each local number that is declared without one, and `result` after
// each `return` that should have one and has not. A function inside a function, which only gcc
// takes, gets NESTED_FUNCTION before its body, so that no compiler does.
#define NESTED_FUNCTION "= 0;"
char *source_fill_blanks(const char *text, const char *value, const char *result);

// The first of `tokens` (with spaces between them) in the code, outside comments and strings.
// Its length is 0 if there is none.
Token source_find(const char *text, const char *tokens);
bool source_mentions(const char *text, const char *tokens);

#endif
