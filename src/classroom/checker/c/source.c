#include "classroom/checker/c/source.h"

#include "classroom/checker/exercise.h"

#include <stdlib.h>
#include <string.h>

static const char BREAKS[] = "; { }";
static const char STATEMENTS[] = "if else for while do switch case return sizeof typedef";

static bool fits_heading(Token token) {
    return token_is(token, "*") || (token_is_word(token) && !token_is_any(token, STATEMENTS));
}

// Whether the parameters that open here lead to a body, and not to the end of a prototype. After
// an unknown type the brace must follow at once, for "Ada Lovelace (year 9)" is no function.
static bool leads_to_body(Token first, Token token) {
    enum { MOST_TOKENS = 200 };
    for (int i = 0; i < MOST_TOKENS && token_next_code(&token); i++) {
        if (token_is(token, ";") || (token_is(token, ")") && !token_is_type(first))) {
            return token_is(token_after(token), "{"); // a semicolon there is a slip
        }
        if (token_is_any(token, "{ return if =")) {
            return true; // the brace may be missing
        }
    }
    return false;
}

// Just after the brace that closes the body, if that is the first in its line; else NULL.
static const char *tidy_end(Token name) {
    int depth = 0;
    for (Token token = name; token_next_code(&token);) {
        depth += token_nesting(token, "{", "}");
        if (token_is(token, "}") && (depth <= 0 || token.start[-1] == '\n')) {
            return depth == 0 && token.start[-1] == '\n' ? token.start + 1 : NULL;
        }
    }
    return NULL;
}

// An indented heading, in a function that closes properly after it, is a part of that function.
static bool is_nested(const Outline *outline, Token first) {
    if (outline->count == 0 || first.start[-1] == '\n') {
        return false;
    }
    const char *end = tidy_end(outline->functions[outline->count - 1].name);
    return end && first.start < end;
}

// A function starts at a type, a name and a bracket, where a line or a statement starts. Braces
// are not counted here, because they may be the mistake.
static void find_headings(Outline *outline, const char *text) {
    Token first = token_after((Token){.start = text});
    Token previous = first;
    bool possible = true;
    for (Token token = first; token.length > 0; previous = token, token = token_after(token)) {
        bool is_better_start = !possible || (token_is_type(token) && !token_is_type(first));
        if (is_better_start && token.start > text && token.start[-1] == '\n') {
            first = token;
            possible = true;
        }
        if (possible && token_is(token, "(") && previous.start > first.start &&
            token_is_word(first) && outline->count < MAX_FUNCTIONS && leads_to_body(first, token)) {
            if (!is_nested(outline, first)) {
                outline->functions[outline->count++] =
                    (Function){previous, first.start, NULL, false};
            }
        }
        possible = possible && fits_heading(token);
        if (token_is_any(token, BREAKS)) {
            first = token_after(token);
            possible = true;
        }
    }
}

// A function ends at its closing brace, or at the last of any closing braces too many. One that
// is never closed reaches to `limit`, where the next starts.
static const char *find_end(const Function *function, const char *limit) {
    const char *end = NULL;
    int depth = 0;
    for (Token token = function->name; token_next_code(&token) && token.start < limit;) {
        depth += token_nesting(token, "{", "}");
        if (token_is(token, "}") && depth <= (end ? -1 : 0)) {
            end = token.start + 1;
            depth = 0;
        }
    }
    return end ? end : limit;
}

Outline source_outline(const char *text) {
    Outline outline = {0};
    find_headings(&outline, text);
    for (int i = 0; i < outline.count; i++) {
        Function *next = &outline.functions[i];
        next->end = find_end(next, i + 1 < outline.count ? next[1].start : strchr(text, '\0'));
    }
    return outline;
}

const Function *outline_find(const Outline *outline, const char *name) {
    for (int i = 0; i < outline->count; i++) {
        if (token_is(outline->functions[i].name, name)) {
            return &outline->functions[i];
        }
    }
    return NULL;
}

const Function *outline_function_at(const Outline *outline, const char *place) {
    for (int i = 0; i < outline->count; i++) {
        if (place >= outline->functions[i].start && place < outline->functions[i].end) {
            return &outline->functions[i];
        }
    }
    return NULL;
}

bool function_mentions(const Function *function, const char *tokens) {
    for (Token token = function->name; token_next(&token) && token.start < function->end;) {
        if (token_is_any(token, tokens)) {
            return true;
        }
    }
    return false;
}

static void need(Outline *outline, Token name);

// A variable may have the name of a function.
static void need_used_by(Outline *outline, const Function *user) {
    bool is_variable[MAX_FUNCTIONS] = {false};
    for (Token token = user->name; token_next(&token) && token.start < user->end;) {
        for (int i = 0; i < outline->count; i++) {
            if (!outline->functions[i].needed && token_equals(outline->functions[i].name, token)) {
                is_variable[i] = is_variable[i] || token_is(token_after(token), "=");
                if (!is_variable[i] || token_is(token_after(token), "(")) {
                    need(outline, token);
                }
            }
        }
    }
}

static void need(Outline *outline, Token name) {
    for (Function *next = outline->functions; next < outline->functions + outline->count; next++) {
        if (!next->needed && token_equals(next->name, name)) {
            next->needed = true;
            need_used_by(outline, next);
        }
    }
}

void outline_need(Outline *outline, const char *name) {
    need(outline, (Token){name, .length = (int)strlen(name)});
}

// Macros and globals always stay, so what they name must stay too. A prototype uses nothing.
static void need_shared(Outline *outline, const char *text) {
    for (Token token = {.start = text}; token_next(&token);) {
        if (token.in_directive ||
            (!outline_function_at(outline, token.start) && !token_is(token_after(token), "("))) {
            need(outline, token);
        }
    }
}

char *source_keep_only(const char *text, const char *function) {
    Outline outline = source_outline(text);
    outline_need(&outline, function);
    need_shared(&outline, text);

    char *copy = strdup(text);
    for (Token token = {.start = text}; copy && token_next_code(&token);) {
        const Function *owner = outline_function_at(&outline, token.start);
        for (int i = 0; owner && !owner->needed && i < token.length; i++) {
            copy[token.start - text + i] = token.start[i] == '\n' ? '\n' : ' ';
        }
    }
    return copy;
}

// Beginners write `int` for a function that returns nothing, so that alone does not count.
static bool must_return(const Function *function) {
    bool must = exercise_find(token_text(function->name).text) != NULL;
    for (Token token = {.start = function->start};
         token_next_code(&token) && token.start < function->name.start;) {
        if (token_is_any(token, "bool double float")) {
            must = true;
        }
    }
    return must;
}

// NULL if there is none, or if it follows an unfinished statement: the compiler's error about that
// must not name code that the student never wrote.
static const char *closing_brace(const Function *function) {
    int depth = 0;
    Token previous = function->name;
    for (Token token = previous; token_next_code(&token) && token.start < function->end;
         previous = token) {
        depth += token_nesting(token, "{", "}");
        if (token_is(token, "}") && depth == 0) {
            return token_is_any(previous, BREAKS) ? token.start : NULL;
        }
    }
    return NULL;
}

// Copies the text from `*copied` up to `place`, and then adds `addition`.
static void insert(Buffer *out, const char **copied, const char *place, const char *addition) {
    buffer_add_bytes(out, *copied, (size_t)(place - *copied));
    buffer_add(out, addition);
    *copied = place;
}

char *source_guard_ends(const char *text, const char *guard) {
    Outline outline = source_outline(text);
    Buffer copy = {0};
    for (int i = 0; i < outline.count; i++) {
        const Function *function = &outline.functions[i];
        const char *brace = must_return(function) ? closing_brace(function) : NULL;
        if (brace) {
            insert(&copy, &text, brace, guard);
        }
    }
    buffer_add(&copy, text);
    return buffer_take(&copy);
}

static void fill_function(Buffer *out, const char **copied, const Function *function,
                          const char *value, const char *result) {
    bool declaring = false;
    bool has_value = false;
    bool in_struct = false;
    int depth = 0;
    Token previous = function->name;
    for (Token token = previous; token_next_code(&token) && token.start < function->end;
         previous = token) {
        depth += token_nesting(token, "( [", ") ]");
        in_struct = token_is_any(token, "struct union") || (in_struct && !token_is(token, "}"));
        if (token_is_any(previous, BREAKS)) {
            declaring = !in_struct && token_is_any(token, "bool int long float double");
        } else if (declaring && depth == 0 && token_is_word(token) &&
                   (token_is_type(previous) || token_is(previous, ",")) &&
                   token_is_any(token_after(token), ", ;")) {
            insert(out, copied, token_end(token), value);
        }
        if (token_is(token, "{") && token_is(previous, ")") && declaring && !has_value) {
            insert(out, copied, token.start, NESTED_FUNCTION " ");
        }
        has_value = !token_is_any(token, BREAKS) && (has_value || token_is(token, "="));
        if (token_is(previous, "return") && token_is(token, ";") && must_return(function)) {
            insert(out, copied, token.start, result);
        }
    }
}

char *source_fill_blanks(const char *text, const char *value, const char *result) {
    Outline outline = source_outline(text);
    Buffer copy = {0};
    for (int i = 0; i < outline.count; i++) {
        fill_function(&copy, &text, &outline.functions[i], value, result);
    }
    buffer_add(&copy, text);
    return buffer_take(&copy);
}

Token source_find(const char *text, const char *tokens) {
    Token token = {.start = text};
    while (token_next(&token) && !token_is_any(token, tokens)) {
    }
    return token;
}

bool source_mentions(const char *text, const char *tokens) {
    return source_find(text, tokens).length > 0;
}
