#include "classroom/checker/c/faults.h"

#include "classroom/checker/c/editor.h"

#include "base/array.h"

#include <string.h>

static const char PRINTS[] = "printf fprintf puts putchar";

// Each of these gives the place of its fault, or 0.

static int returns_text(const Function *function, const Body *body) {
    bool may = memchr(function->start, '*', (size_t)(function->name.start - function->start));
    for (int at = body->opening; at + 2 < body->count && !may; at++) {
        bool starts_value =
            body_is(body, at, "return") ||
            (body_is(body, at, "?") && body_is(body, body_statement_start(body, at), "return"));
        int value = body_is(body, at + 1, "(") ? at + 2 : at + 1;
        if (starts_value && body->tokens[value].start[0] == '"' &&
            body_is(body, value + 1, "; : )")) {
            return value;
        }
    }
    return 0;
}

// It prints, and either returns nothing, or ends with its only return, which is of a constant. The
// fault is at that end, since the printing may be only for the student's own eyes.
static int prints_answer(const Function *function, const Body *body) {
    int last = body->count - 4;
    bool is_fixed = body_is(body, last, "return") && body_is(body, last - 1, "; }") &&
                    body_is(body, last + 1, "0 1 true false");
    int ending = is_fixed ? last : body->count - 1;
    for (int at = body->opening; at < ending; at++) {
        if (body_is(body, at, "return")) {
            return 0;
        }
    }
    bool is_exercise = exercise_find(token_text(function->name).text);
    return is_exercise && function_mentions(function, PRINTS) ? ending : 0;
}

// A helper that returns nothing, and gives new values only to parameters that are not pointers.
static int changes_own_copy(const Function *function, const Body *body) {
    Token type = token_after((Token){.start = function->start});
    int change = 0;
    for (int at = body->count - 1; at > body->opening; at--) {
        if (body_is(body, at, PRINTS)) {
            return 0;
        }
        if (!body_is_assigned(body, at)) {
            continue;
        }
        int start = body_statement_start(body, at);
        const Variable *variable = body_variable(body, start);
        if (variable ? variable->is_array : !body_starts_declaration(body, start)) {
            return 0;
        }
        if (variable && variable->declared < body->opening) {
            change = start;
        }
    }
    return token_is(type, "void") || token_is(token_after(type), "void") ? change : 0;
}

static const struct {
    int (*find)(const Function *function, const Body *body);
    const char *mistake;
    const char *hint; // %s is the token at the fault
} FAULTS[] = {
    {returns_text, "returns-text",
     "`%s` is text, and C takes any text for true. Return the value itself, with no quotes."},
    {prints_answer, "prints-answer",
     "Every input comes to this `%s`. Printing only shows something on the screen: the code that "
     "calls this function gets what it returns, so the answer needs a `return`."},
    {changes_own_copy, "copy-changed",
     "`%s` is the helper's own copy, so changing it changes nothing for the caller. Have the "
     "helper return the new value, and store that."},
};

// Whether the place is under an #if, an #ifdef or their like, so that it may never be compiled.
static bool is_conditional(const char *source, const char *place) {
    bool is_under = false;
    for (Token token = {.start = source}; token_next(&token) && token.start < place;) {
        Token word = token;
        if (token_is(token, "#") && token_next(&word) &&
            token_is_any(word, "if ifdef ifndef elif else endif")) {
            is_under = !token_is(word, "endif");
        }
    }
    return is_under;
}

bool faults_find(Diagnosis *diagnosis, const char *source, const Exercise *exercise) {
    Outline outline = source_outline(source);
    outline_need(&outline, exercise->name);
    Body body;
    for (const Function *next = outline.functions; next < outline.functions + outline.count;
         next++) {
        bool is_read = editor_takes(next, exercise) && body_read(&body, next);
        for (int i = 0; is_read && i < COUNT_OF(FAULTS); i++) {
            int at = FAULTS[i].find(next, &body);
            if (at > 0 && !is_conditional(source, body.tokens[at].start)) {
                diagnosis->mistake = FAULTS[i].mistake;
                diagnosis->line = source_line_at(source, body.tokens[at].start);
                paragraph_add(&diagnosis->hint, FAULTS[i].hint, token_text(body.tokens[at]).text);
                return true;
            }
        }
    }
    return false;
}
