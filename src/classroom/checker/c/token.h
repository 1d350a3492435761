// Cuts source into words, numbers and symbols, and skips the comments and all that is under `#if
// 0`. Any text will do: a string or a comment that is never closed counts as one token, which ends
// with its line.
#ifndef CHECKER_C_TOKEN_H
#define CHECKER_C_TOKEN_H

#include "base/text.h"
#include "classroom/languages.h"

typedef struct {
    const char *start;
    int length;        // 0 at the end of the text
    bool in_directive; // on a line that starts with #, in C
    Language language; // which says what comments, strings and signs look like
} Token;

// Start with `Token token = {.start = text};`. False when no token is left. The second skips the
// lines that start with #.
bool token_next(Token *token);
bool token_next_code(Token *token);
Token token_after(Token token); // the next, as token_next_code finds it

bool token_is(Token token, const char *text);
bool token_is_any(Token token, const char *texts); // `texts` has spaces between them: "< <= >"
bool token_equals(Token a, Token b);
bool token_is_word(Token token);
bool token_is_number(Token token);

// Whether a declaration can start with it, in a file that defines no types of its own.
bool token_is_type(Token token);

// How much deeper it leads: 1 for one of the openers, -1 for one of the closers, and otherwise 0.
int token_nesting(Token token, const char *openers, const char *closers);

const char *token_end(Token token);
Phrase token_text(Token token);

#endif
