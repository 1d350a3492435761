// Cuts C source into words and symbols, and skips the comments. Any text will do: a string or a
// comment that is never closed counts as one token, which ends with its line.
#ifndef CHECKER_TOKEN_H
#define CHECKER_TOKEN_H

#include <stdbool.h>

typedef struct {
    const char *start;
    int length;        // 0 at the end of the text
    bool in_directive; // on a line that starts with #
} Token;

// Start with `Token token = {.start = text};`. False when no token is left.
bool token_next(Token *token);

bool token_is(Token token, const char *text);
bool token_is_any(Token token, const char *const *texts); // `texts` ends with NULL
bool token_is_word(Token token);

#endif
