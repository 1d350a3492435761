// Writes a function of Python or JavaScript as it would look in C, so that the edits for C can be
// found for it too. The likeness is only read, and never compiled.
#ifndef CHECKER_SCRIPT_LIKENESS_H
#define CHECKER_SCRIPT_LIKENESS_H

#include "classroom/checker/buffer.h"
#include "classroom/checker/c/source.h"

enum { MAX_LIKENESS_TOKENS = 4096 };

// A token of the likeness, and the student's code that it stands for.
typedef struct {
    size_t from, to;
    const char *start, *end;
} Counterpart;

// Starts as {0}. Its owner frees the text. What only C needs, such as a type, has no counterpart.
typedef struct {
    Buffer text;
    Counterpart counterparts[MAX_LIKENESS_TOKENS];
    int count;
} CLikeness;

// The function is known to load. False if it is of too unusual a form.
bool likeness_add(CLikeness *likeness, const Function *function);

// What C's word or sign is in that language; or NULL if it is the same.
const char *likeness_word_in(Language language, Token token);

#endif
