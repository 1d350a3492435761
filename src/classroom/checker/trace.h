// What a student's function did with one input, step by step, in any language.
//
// A language tells of each step in a line of text, with tabs between its parts. LINE is a line of
// the student's file, and values are written as that language would write them.
//
//     LINE set NAME VALUE            a variable was given a value
//     LINE test CODE VALUE [WORKED]  a condition came out so; WORKED has its numbers, as in 2 <= 3
//     LINE call NAME                 a function began; a `set` follows for each parameter
//     LINE return NAME VALUE         the function NAME returned
//     LINE jump WORD                 a `break` or a `continue` ran
//     0 skip COUNT                   that many steps were left out
//
// Of a long run only the start and the end are kept. So a language need tell only of the first
// MAX_STEPS steps and the last LAST_STEPS, with a `skip` for any between them.
#ifndef CHECKER_TRACE_H
#define CHECKER_TRACE_H

#include "base/text.h"
#include "classroom/checker/buffer.h"

enum { MAX_STEPS = 64, FIRST_STEPS = 24, LAST_STEPS = 12 };

typedef enum { STEP_SET, STEP_TEST, STEP_CALL, STEP_RETURN, STEP_JUMP, STEP_SKIP } StepKind;

// "set", "test" and so on. The list ends with NULL.
extern const char *const STEP_NAMES[];

// What does not fit is cut off, and ends with "...". A part that its kind has not is empty.
typedef struct {
    StepKind kind;
    int line;
    char code[72], value[48], worked[40];
} Step;

// Starts as {0}, and needs no free.
typedef struct {
    Step steps[MAX_STEPS];
    int count;
    int skipped; // if it is not 0, steps[FIRST_STEPS] is a STEP_SKIP that stands for these
} Trace;

// Adds the steps that these lines tell of, and ignores any other line.
void trace_read(Trace *trace, const char *lines);

// Such as "dx = 3" or "`a.x <= b.x` is true: 2 <= 3".
Phrase trace_step_text(const Trace *trace, int index);

// For print, where the variables that one line sets share a row.
typedef struct {
    int line; // 0 for the steps that were left out
    Phrase text;
} TraceRow;

// Start with `*next` at 0. False after the last row.
bool trace_next_row(const Trace *trace, int *next, TraceRow *row);

// Adds an array with an object for each step: its line, kind, code, value and text.
void trace_add_json(Buffer *out, const Trace *trace);

#endif
