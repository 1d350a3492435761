// Compiles many edited copies of one function as a single program, which takes far less time than a
// program for each.
#ifndef CHECKER_C_COPIES_H
#define CHECKER_C_COPIES_H

#include "classroom/checker/c/edit.h"
#include "classroom/checker/tester.h"

// A student's function, and the helpers that are copied with it when an edit lies in one of them.
typedef struct {
    const char *source;
    const Function *function;
    const Function *helpers[MAX_FUNCTIONS];
    int helper_count;
} Original;

// Copy i + 1 has edits[i]. Those that do not compile get false in `usable`, which must start as all
// true. False if no program came of it.
bool copies_compile(Tester *tester, const Original *original, const Edit *edits, int count,
                    bool *usable);

#endif
