#include "checker/source.h"

#include "checker/exercise.h"
#include "checker/token.h"
#include "platform/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Functions past the limit count as part of the last.
enum { MAX_SOURCE_BYTES = 256 * 1024, MAX_FUNCTIONS = 256 };

typedef struct {
    Token name;
    const char *start, *end;
    bool needed;
} Function;

typedef struct {
    Function functions[MAX_FUNCTIONS];
    int count;
} Outline;

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
static const char *const BREAKS[] = {";", "{", "}", NULL};
static const char *const STATEMENTS[] = {"if",   "else",   "for",    "while",   "do", "switch",
                                         "case", "return", "sizeof", "typedef", NULL};

char *source_read(const char *path, Error *error) {
    char *text = file_read_text(path, MAX_SOURCE_BYTES, error);
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (text && strncmp(text, BYTE_ORDER_MARK, mark) == 0) {
        memmove(text, text + mark, strlen(text) - mark + 1);
    }
    return text;
}

static bool next_code(Token *token) {
    while (token_next(token) && token->in_directive) {
    }
    return token->length > 0;
}

static Token after(Token token) {
    next_code(&token);
    return token;
}

static bool fits_heading(Token token) {
    return token_is(token, "*") || (token_is_word(token) && !token_is_any(token, STATEMENTS));
}

// Whether the parameters that open here lead to a body, and not to the end of a prototype.
static bool leads_to_body(Token token) {
    while (next_code(&token) && !token_is(token, "{")) {
        if (token_is(token, ";")) {
            return token_is(after(token), "{"); // the semicolon is a slip
        }
        if (token_is(token, "return") || token_is(token, "if") || token_is(token, "=")) {
            return true; // the brace is missing
        }
    }
    return token.length > 0;
}

// A function starts at a type, a name and a bracket, where a line or a statement starts. Braces
// are not counted here, because they may be the mistake.
static void find_headings(Outline *outline, const char *text) {
    Token first = after((Token){.start = text});
    Token previous = first;
    bool possible = true;
    for (Token token = first; token.length > 0; previous = token, token = after(token)) {
        if (!possible && token.start[-1] == '\n') {
            first = token;
            possible = true;
        }
        if (possible && token_is(token, "(") && previous.start > first.start &&
            token_is_word(first) && outline->count < MAX_FUNCTIONS && leads_to_body(token)) {
            outline->functions[outline->count++] = (Function){previous, first.start, NULL, false};
        }
        possible &= fits_heading(token);
        if (token_is_any(token, BREAKS)) {
            first = after(token);
            possible = true;
        }
    }
}

// A function ends at its closing brace, or at the last of any closing braces too many. One that
// is never closed reaches to `limit`, where the next starts.
static const char *find_end(const Function *function, const char *limit) {
    const char *end = NULL;
    int depth = 0;
    for (Token token = function->name; next_code(&token) && token.start < limit;) {
        depth += token_is(token, "{") - token_is(token, "}");
        if (token_is(token, "}") && depth <= (end ? -1 : 0)) {
            end = token.start + 1;
            depth = 0;
        }
    }
    return end ? end : limit;
}

static Function *function_at(Outline *outline, Token token) {
    for (Function *next = outline->functions; next < outline->functions + outline->count; next++) {
        if (token.start >= next->start && token.start < next->end) {
            return next;
        }
    }
    return NULL;
}

// Keeps every function of this name, and all that they name in turn.
static void keep(Outline *outline, Token name) {
    for (Function *next = outline->functions; next < outline->functions + outline->count; next++) {
        if (!next->needed && next->name.length == name.length &&
            strncmp(next->name.start, name.start, (size_t)name.length) == 0) {
            next->needed = true;
            for (Token token = next->name; token_next(&token) && token.start < next->end;) {
                keep(outline, token);
            }
        }
    }
}

// Macros and globals always stay, so what they name must stay too. A prototype uses nothing.
static void keep_shared(Outline *outline, const char *text) {
    for (Token token = {.start = text}; token_next(&token);) {
        if (token.in_directive || (!function_at(outline, token) && !token_is(after(token), "("))) {
            keep(outline, token);
        }
    }
}

static Outline outline_of(const char *text) {
    Outline outline = {0};
    find_headings(&outline, text);
    for (int i = 0; i < outline.count; i++) {
        Function *next = &outline.functions[i];
        next->end = find_end(next, i + 1 < outline.count ? next[1].start : strchr(text, '\0'));
    }
    return outline;
}

char *source_keep_only(const char *text, const char *function) {
    Outline outline = outline_of(text);
    keep(&outline, (Token){function, (int)strlen(function), false});
    keep_shared(&outline, text);

    char *copy = strdup(text);
    for (Token token = {.start = text}; copy && next_code(&token);) {
        const Function *owner = function_at(&outline, token);
        for (int i = 0; owner && !owner->needed && i < token.length; i++) {
            copy[token.start - text + i] = token.start[i] == '\n' ? '\n' : ' ';
        }
    }
    return copy;
}

static bool is_exercise(Token name) {
    bool found = false;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        found |= token_is(name, EXERCISES[i].name);
    }
    return found;
}

// NULL if there is none, or if it follows an unfinished statement: the compiler's complaint about
// that must not name code that the student never wrote.
static const char *closing_brace(const Function *function) {
    int depth = 0;
    Token previous = function->name;
    for (Token token = previous; next_code(&token) && token.start < function->end;
         previous = token) {
        depth += token_is(token, "{") - token_is(token, "}");
        if (token_is(token, "}") && depth == 0) {
            return token_is_any(previous, BREAKS) ? token.start : NULL;
        }
    }
    return NULL;
}

char *source_guard_ends(const char *text, const char *guard) {
    Outline outline = outline_of(text);
    size_t size = strlen(text) + (size_t)outline.count * strlen(guard) + 1;
    char *copy = malloc(size);
    if (!copy) {
        return NULL;
    }
    size_t used = 0;
    for (int i = 0; i < outline.count; i++) {
        const Function *function = &outline.functions[i];
        const char *brace = is_exercise(function->name) ? closing_brace(function) : NULL;
        if (brace) {
            int length = (int)(brace - text);
            used += (size_t)snprintf(copy + used, size - used, "%.*s%s", length, text, guard);
            text = brace;
        }
    }
    snprintf(copy + used, size - used, "%s", text);
    return copy;
}

bool source_mentions(const char *text, const char *const *tokens) {
    Token token = {.start = text};
    while (token_next(&token) && !token_is_any(token, tokens)) {
    }
    return token.length > 0;
}
