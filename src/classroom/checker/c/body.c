#include "classroom/checker/c/body.h"

#include <string.h>

static const char TYPES[] = "bool int long short float double Point Circle Rect";

bool body_is(const Body *body, int at, const char *texts) {
    return at >= 0 && at < body->count && token_is_any(body->tokens[at], texts);
}

static void pair_brackets(Body *body) {
    int open[MAX_BODY_TOKENS];
    int depth = 0;
    for (int at = 0; at < body->count; at++) {
        body->partners[at] = at;
        if (body_is(body, at, "( [ {")) {
            open[depth++] = at;
        } else if (body_is(body, at, ") ] }") && depth > 0) {
            body->partners[at] = open[--depth];
            body->partners[open[depth]] = at;
        }
    }
}

// The bracket that closes the one at `at`; or `at` itself, if it opens none.
static int closing(const Body *body, int at) {
    return body->partners[at] > at ? body->partners[at] : at;
}

static int statement_end(const Body *body, int at) {
    while (at < body->count && !body_is(body, at, "; { }")) {
        at = closing(body, at) + 1;
    }
    return at < body->count ? closing(body, at) : body->count;
}

// A variable lasts to the end of its block, or of the loop or function in whose brackets it is.
static int scope_end(const Body *body, int at) {
    while (at < body->count && body->partners[at] >= at) {
        at = body->partners[at] + 1;
    }
    return body_is(body, at, ")") ? statement_end(body, at + 1) : at;
}

static void add_variable(Body *body, int type, int at) {
    if (at < body->count && token_is_word(body->tokens[at]) && !token_is_type(body->tokens[at]) &&
        body->variable_count < MAX_VARIABLES) {
        body->variables[body->variable_count++] =
            (Variable){body->tokens[at], body->tokens[type], at, scope_end(body, at),
                       body_is(body, at + 1, "[")};
    }
}

static void find_variables(Body *body) {
    for (int type = 0; type < body->count; type++) {
        if (!body_is(body, type, TYPES) || body_is(body, type + 1, TYPES)) {
            continue;
        }
        add_variable(body, type, type + 1);
        for (int at = type + 1; type > body->opening && at < body->count &&
                                body->partners[at] >= at && !body_is(body, at, ";");
             at = body->partners[at] + 1) {
            if (body_is(body, at, ",")) {
                add_variable(body, type, at + 1);
            }
        }
    }
}

bool body_read(Body *body, const Function *function) {
    body->count = body->variable_count = 0;
    for (Token token = function->name; token.length > 0 && token.start < function->end;
         token = token_after(token)) {
        if (body->count == MAX_BODY_TOKENS) {
            return false;
        }
        body->tokens[body->count++] = token;
    }
    pair_brackets(body);
    body->opening = body->partners[1] + 1;
    find_variables(body);
    return body_is(body, body->opening, "{");
}

static bool closes_condition(const Body *body, int at) {
    return body_is(body, at, ")") && body_is(body, body->partners[at] - 1, "if while for switch");
}

static bool ends_value(const Body *body, int at) {
    Token token = body->tokens[at];
    if (body_is(body, at, ") ]")) {
        return !closes_condition(body, at) && !token_is_type(body->tokens[at - 1]);
    }
    return token_is_number(token) ||
           (token_is_word(token) && !token_is_type(token) && !token_is_any(token, "return else"));
}

Level body_level(const Body *body, int at) {
    static const char *const OPERATORS[] = {
        [LEVEL_OR] = "||",      [LEVEL_AND] = "&&",
        [LEVEL_BITS] = "& | ^", [LEVEL_COMPARE] = "< <= > >= == !=",
        [LEVEL_SUM] = "+ -",    [LEVEL_PRODUCT] = "* / %"};
    for (Level level = LEVEL_OR; level <= LEVEL_PRODUCT; level++) {
        if (at > 0 && body_is(body, at, OPERATORS[level]) && ends_value(body, at - 1)) {
            return level;
        }
    }
    return LEVEL_NONE;
}

static bool stops_expression(const Body *body, int at, Level level) {
    Level own = body_level(body, at);
    return (own != LEVEL_NONE && own <= level) ||
           body_is(body, at, ", ; ? : = += -= *= /= &= |= return else do");
}

Extent body_before(const Body *body, int at, Level level) {
    int from = at;
    while (from > 0 && body->partners[from - 1] <= from - 1 && !body_is(body, from - 1, "}") &&
           !closes_condition(body, from - 1) && !stops_expression(body, from - 1, level)) {
        from = body->partners[from - 1];
    }
    return (Extent){from, at};
}

Extent body_after(const Body *body, int at, Level level) {
    int to = at + 1;
    while (to < body->count && body->partners[to] >= to && !stops_expression(body, to, level)) {
        to = body->partners[to] + 1;
    }
    return (Extent){at + 1, to};
}

Extent body_value_after(const Body *body, int at) {
    Extent value = body_after(body, at, LEVEL_NONE);
    while (body_is(body, value.to, "? :") || body_is_assigned(body, value.to)) {
        value.to = body_after(body, value.to, LEVEL_NONE).to;
    }
    return value;
}

Extent body_condition(const Body *body, int at) {
    if (!body_is(body, at, "for")) {
        return (Extent){at + 2, body->partners[at + 1]};
    }
    int semicolon = at + 2;
    while (semicolon < body->count && !body_is(body, semicolon, ";")) {
        semicolon++;
    }
    return body_value_after(body, semicolon);
}

bool body_is_only_comparison(const Body *body, int at) {
    return body_level(body, at) == LEVEL_COMPARE &&
           body_level(body, body_before(body, at, LEVEL_COMPARE).from - 1) != LEVEL_COMPARE &&
           body_level(body, body_after(body, at, LEVEL_COMPARE).to) != LEVEL_COMPARE;
}

// Braces that hold values are followed by a comma, if more of their statement is to come.
int body_statement_start(const Body *body, int at) {
    while (at > 0 && body->partners[at - 1] <= at - 1 && !body_is(body, at - 1, "; : else do") &&
           !closes_condition(body, at - 1) &&
           (!body_is(body, at - 1, "}") || body_is(body, at, ","))) {
        at = body->partners[at - 1];
    }
    return at;
}

bool body_starts_declaration(const Body *body, int at) {
    if (at + 1 >= body->count || !token_is_word(body->tokens[at]) || body_is(body, at, "return")) {
        return false;
    }
    return token_is_type(body->tokens[at]) || token_is_word(body->tokens[at + 1]) ||
           body_is(body, at + 1, "*");
}

bool body_can_see(const Variable *variable, int at) {
    return variable->declared < at && at < variable->scope_end;
}

bool variable_has_member(const Variable *shape, char name) {
    const char *members = "";
    if (token_is(shape->type, "Rect")) {
        members = "xywh";
    } else if (token_is(shape->type, "Circle")) {
        members = "xyr";
    } else if (token_is(shape->type, "Point")) {
        members = "xy";
    }
    return strchr(members, name) != NULL;
}

const Variable *body_variable(const Body *body, int at) {
    for (int i = body->variable_count - 1; i >= 0 && !body_is(body, at - 1, ". ->"); i--) {
        const Variable *variable = &body->variables[i];
        if (token_equals(variable->name, body->tokens[at]) &&
            (at == variable->declared || body_can_see(variable, at))) {
            return variable;
        }
    }
    return NULL;
}

bool body_is_assigned(const Body *body, int at) {
    return body_is(body, at, "= += -= *= /= &= |= ++ --");
}

// Comments and line ends become single spaces.
Phrase body_text(const Body *body, Extent extent) {
    Phrase text = {""};
    for (int at = extent.from; at < extent.to; at++) {
        Token token = body->tokens[at];
        bool is_spaced = at > extent.from && token_end(body->tokens[at - 1]) < token.start;
        text_append(&text, "%s%.*s", is_spaced ? " " : "", token.length, token.start);
    }
    return text;
}
