// Reads a wrong function in C, and makes every edit that fits it.
#ifndef CHECKER_C_EDITOR_H
#define CHECKER_C_EDITOR_H

#include "classroom/checker/c/body.h"
#include "classroom/checker/exercise.h"
#include "classroom/checker/hints/edit.h"

// `source` is the function and what it uses, and the edits point into it.
void editor_read(Reading *reading, const char *source, const Exercise *exercise);

// The exercise's function and its helpers are edited. Other exercises that it calls are known to be
// right. outline_need must have been called for the exercise.
bool editor_takes(const Function *function, const Exercise *exercise);

// ---- For the files that make edits ----

// What the edits to one function are made with.
typedef struct {
    Reading *reading;
    const char *source;
    const Body *body;
    const Exercise *exercise; // NULL for a helper
} Editor;

// Each is called for every token of a function's statements.
void edit_operators(const Editor *editor, int at);
void edit_values(const Editor *editor, int at);
void edit_statements(const Editor *editor, int at);
void edit_quantities(const Editor *editor, int at);

// Starts an edit with no splices. `change` tells it from other changes of its kind.
Edit *edit_start(const Editor *editor, EditKind kind, Extent look_at, const char *change);
void edit_splice(const Editor *editor, Edit *edit, Extent extent, const char *text);

// Adds text straight after the extent.
void edit_close(const Editor *editor, Edit *edit, Extent extent, const char *text);

// Whole edits. The second puts text before and after the extent.
void edit_replace(const Editor *editor, EditKind kind, Extent look_at, Extent extent,
                  const char *text);
void edit_wrap(const Editor *editor, EditKind kind, Extent extent, const char *before,
               const char *after);

#endif
