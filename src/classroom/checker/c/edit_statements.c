// Edits to conditions, declarations, assignments and returns.
#include "classroom/checker/c/editor.h"

static bool is_inside(const Body *body, int at, const char *keyword) {
    for (int open = at; open > body->opening; open--) {
        int heading = body_is(body, open, "{") && body_is(body, open - 1, ")")
                          ? body->partners[open - 1]
                          : open;
        if (body->partners[open] > at && body_is(body, heading - 1, keyword)) {
            return true;
        }
    }
    return false;
}

// How far a token is indented, or -1 if it is not the first in its line.
static int indent_of(const Body *body, int at) {
    const char *start = body->tokens[at].start;
    int indent = 0;
    while (start[-indent - 1] == ' ' || start[-indent - 1] == '\t') {
        indent++;
    }
    return start[-indent - 1] == '\n' ? indent : -1;
}

// Just after the semicolon of the plain statement that starts here, or 0.
static int after_statement(const Body *body, int at) {
    while (at < body->count && !body_is(body, at, "; { } if else for while")) {
        at = body_is(body, at, "( [") ? body->partners[at] + 1 : at + 1;
    }
    return body_is(body, at, ";") ? at + 1 : 0;
}

// Around two statements that are indented under a heading, as if it held both.
static void add_braces(const Editor *editor, Extent heading) {
    const Body *body = editor->body;
    int second = after_statement(body, heading.to);
    int end = second > 0 ? after_statement(body, second) : 0;
    if (end > 0 && indent_of(body, second) == indent_of(body, heading.to) &&
        indent_of(body, second) > indent_of(body, heading.from)) {
        Edit *edit = edit_start(editor, EDIT_BRACES, heading, "");
        edit_close(editor, edit, heading, "{");
        edit_close(editor, edit, (Extent){second, end}, "}");
    }
}

static void edit_condition(const Editor *editor, int at) {
    const Body *body = editor->body;
    int close = body->partners[at + 1];
    Extent heading = {at, close + 1};
    Extent condition = {at + 2, close};
    if (body_is(body, close + 1, ";")) {
        edit_replace(editor, EDIT_SEMICOLON, heading, (Extent){close + 1, close + 2}, "");
    }
    add_braces(editor, heading);
    if (!body_is(body, at, "if")) {
        return;
    }
    for (int i = condition.from; i < condition.to; i = body->partners[i] + 1) {
        if (body_is(body, i, ",")) {
            edit_replace(editor, EDIT_COMMA, condition, (Extent){i, i + 1}, "&&");
        }
    }
    for (int i = condition.from; i < condition.to; i++) {
        if (body_is(body, i, "=")) {
            Extent whole = {body_before(body, i, LEVEL_AND).from,
                            body_after(body, i, LEVEL_AND).to};
            edit_replace(editor, EDIT_ASSIGNMENT, whole, (Extent){i, i + 1}, "==");
        }
    }
    edit_wrap(editor, EDIT_INVERTED, condition, "!(", ")");
    edit_replace(editor, EDIT_TEST_EXTRA, heading, condition, "0");
    edit_replace(editor, EDIT_TEST_EXTRA, heading, condition, "1");
    if (body_is(body, at - 1, "else")) {
        edit_replace(editor, EDIT_ELSE, (Extent){at - 1, close + 1}, (Extent){at - 1, at}, "");
    }
}

// A value that is returned or stored.
static void edit_result(const Editor *editor, Extent value, bool is_truth) {
    const Body *body = editor->body;
    if (value.to - value.from <= 2 &&
        (token_is_number(body->tokens[value.to - 1]) || body_is(body, value.from, "true false"))) {
        return;
    }
    if (is_truth) {
        edit_wrap(editor, EDIT_INVERTED, value, "!(", ")");
        return;
    }
    edit_wrap(editor, EDIT_NEGATION, value, "-(", ")");
    edit_wrap(editor, EDIT_ABSOLUTE, value, "__builtin_fabs(", ")");
    for (int i = 0; i < body->variable_count && body->variables[i].declared < body->opening; i++) {
        if (token_is(body->variables[i].type, "double")) {
            Phrase name = token_text(body->variables[i].name);
            edit_wrap(editor, EDIT_FRACTION, value, "(", text_format(") / %s", name.text).text);
            edit_wrap(editor, EDIT_FRACTION, value, "(",
                      text_format(") / __builtin_fabs(%s)", name.text).text);
        }
    }
}

static bool is_truth(const Body *body, Extent value) {
    for (int at = value.from; at < value.to; at++) {
        Level level = body_level(body, at);
        const Variable *variable = body_variable(body, at);
        if ((level != LEVEL_NONE && level <= LEVEL_COMPARE) || body_is(body, at, "true false") ||
            (variable && token_is(variable->type, "bool"))) {
            return true;
        }
    }
    return false;
}

static void edit_return(const Editor *editor, int at) {
    const Body *body = editor->body;
    Extent value = body_after(body, at, LEVEL_NONE);
    if (!body_is(body, value.to, ";") || value.from == value.to) {
        return;
    }
    edit_result(editor, value, is_truth(body, value));
    Extent statement = {at, value.to};
    if (is_inside(body, at, "for while")) {
        // What it returned is returned after the loop, unless something else is already.
        Edit *edit = edit_start(editor, EDIT_EARLY_RETURN, statement, "");
        edit_splice(editor, edit, statement, "");
        if (token_is_number(body->tokens[value.to - 1]) ||
            body_is(body, value.from, "true false")) {
            edit_splice(editor, edit, (Extent){body->count - 1, body->count - 1},
                        text_format("%s;", body_text(body, statement).text).text);
        }
    }
}

static void edit_assignment(const Editor *editor, int at) {
    const Body *body = editor->body;
    Extent target = body_before(body, at, LEVEL_NONE);
    Extent value = body_after(body, at, LEVEL_NONE);
    Extent whole = {target.from, value.to};
    Extent sign = {at, at + 1};
    const Variable *variable = body_variable(body, at - 1);
    if (!body_is(body, value.to, "; ,") || body_is(body, at + 1, "{") ||
        (variable && token_is_any(variable->type, "Point Circle Rect"))) {
        return;
    }
    edit_result(editor, value, is_truth(body, value));
    if (variable && variable->declared == at - 1) {
        return;
    }
    if (variable && token_is_any(variable->type, "bool int") && is_truth(body, value)) {
        edit_replace(editor, EDIT_OVERWRITE, whole, sign, "&=");
    } else {
        edit_replace(editor, EDIT_OPERATOR, whole, sign, body_is(body, at, "=") ? "+=" : "=");
    }
    edit_replace(editor, EDIT_TEST_EXTRA, whole, whole, "0");
}

static void edit_whole_type(const Editor *editor, int at) {
    const Body *body = editor->body;
    const Variable *variable = body_variable(body, at + 1);
    bool is_cast = body_is(body, at + 1, ")");
    if ((is_cast || (variable && !variable->is_array)) && !body_is(body, at - 2, "for")) {
        Extent look_at = is_cast ? (Extent){at - 1, body_after(body, at + 1, LEVEL_PRODUCT).to}
                                 : (Extent){at, at + 2};
        edit_replace(editor, EDIT_WHOLE_NUMBER, look_at, (Extent){at, at + 1}, "double");
    }
}

// Without its type, the declaration gives its value to the variable of that name outside it.
static void edit_hiding(const Editor *editor, int at) {
    const Body *body = editor->body;
    for (const Variable *outer = body->variables; outer->declared < at; outer++) {
        if (token_equals(outer->name, body->tokens[at]) && body_can_see(outer, at) &&
            body_statement_start(body, at) == at - 1) {
            Edit *edit = edit_start(editor, EDIT_HIDDEN, (Extent){at - 1, at + 1}, "");
            edit_splice(editor, edit, (Extent){at - 1, at}, "");
        }
    }
}

void edit_statements(const Editor *editor, int at) {
    const Body *body = editor->body;
    const Variable *variable = body_variable(body, at);
    if (body_is(body, at, "if for while") && body_is(body, at + 1, "(")) {
        edit_condition(editor, at);
    } else if (body_is(body, at, "return")) {
        edit_return(editor, at);
    } else if (body_is(body, at, "= += -=")) {
        edit_assignment(editor, at);
    } else if (body_is(body, at, "int long short")) {
        edit_whole_type(editor, at);
    } else if (body_is(body, at, "==") && body_is(body, at - 2, "; { } )") &&
               body_is(body, body_after(body, at, LEVEL_NONE).to, ";") &&
               body_variable(body, at - 1)) {
        edit_replace(editor, EDIT_OPERATOR, (Extent){at - 1, body_after(body, at, LEVEL_NONE).to},
                     (Extent){at, at + 1}, "=");
    } else if (variable && variable->declared == at && body_is(body, at + 1, "=")) {
        edit_hiding(editor, at);
    } else if (variable && variable->declared == at && body_is(body, at + 1, "; ,") &&
               !token_is_any(variable->type, "Point Circle Rect")) {
        edit_wrap(editor, EDIT_UNSET, (Extent){at, at + 1}, "", "= 0");
        edit_wrap(editor, EDIT_UNSET, (Extent){at, at + 1}, "", "= -1");
    }
}
