#include "classroom/checker/c/editor.h"

#include <string.h>

// Where a local variable last got a value before the extent, if no other code vouches for it by
// reading it. Tests before it may only serve to work it out, so they vouch only if
// `trusts_earlier`.
static const char *origin_of(const Body *body, const Variable *variable, Extent extent,
                             bool trusts_earlier) {
    const char *origin = NULL;
    for (int at = variable->declared; at < variable->scope_end && at < body->count; at++) {
        if (!token_equals(body->tokens[at], variable->name) ||
            body_variable(body, at) != variable) {
            continue;
        }
        int after = body_is(body, at + 1, ".") ? at + 3 : at + 1;
        bool is_set = at == variable->declared || body_is_assigned(body, after);
        if (is_set && at < extent.from) {
            origin = body->tokens[at].start;
        } else if (at >= extent.to || (at < extent.from && trusts_earlier)) {
            return NULL;
        }
    }
    return variable->declared > body->opening ? origin : NULL;
}

static bool names_variable(const char *text, const Variable *variable) {
    Token previous = {.start = text};
    for (Token token = previous; token_next(&token); previous = token) {
        if (token_equals(token, variable->name) && !token_is(previous, ".")) {
            return true;
        }
    }
    return false;
}

// Of the first variable in the extent that has an origin, and is not in the text that replaces it.
static const char *origin_in(const Body *body, EditKind kind, Extent extent, const char *text) {
    for (int at = extent.from; at < extent.to; at++) {
        const Variable *variable = body_variable(body, at);
        const char *origin =
            variable ? origin_of(body, variable, extent, kind != EDIT_QUANTITY) : NULL;
        if (origin && !names_variable(text, variable)) {
            return origin;
        }
    }
    return NULL;
}

Edit *edit_start(const Editor *editor, EditKind kind, Extent look_at, const char *change) {
    const Body *body = editor->body;
    return edit_add(editor->reading, kind, body->tokens[look_at.from].start,
                    body_text(body, look_at), change);
}

void edit_splice(const Editor *editor, Edit *edit, Extent extent, const char *text) {
    const Token *tokens = editor->body->tokens;
    const char *start = tokens[extent.from].start;
    edit_add_splice(edit, start, extent.from < extent.to ? token_end(tokens[extent.to - 1]) : start,
                    text);
    if (!edit->origin && (edit->kind > LAST_PLAIN_SLIP || edit->kind == EDIT_VARIABLE)) {
        edit->origin = origin_in(editor->body, edit->kind, extent, text);
    }
}

void edit_close(const Editor *editor, Edit *edit, Extent extent, const char *text) {
    const char *end = token_end(editor->body->tokens[extent.to - 1]);
    edit_add_splice(edit, end, end, text);
}

void edit_replace(const Editor *editor, EditKind kind, Extent look_at, Extent extent,
                  const char *text) {
    edit_splice(editor, edit_start(editor, kind, look_at, text), extent, text);
}

void edit_wrap(const Editor *editor, EditKind kind, Extent extent, const char *before,
               const char *after) {
    if (extent.from >= extent.to) {
        return;
    }
    Edit *edit = edit_start(editor, kind, extent, text_format("%s%s", before, after).text);
    edit_splice(editor, edit, (Extent){extent.from, extent.from}, before);
    edit_close(editor, edit, extent, after);
    // A NOT is as easily lost where a flag is used as where it is worked out.
    if (extent.to == extent.from + 1 && kind > LAST_LANGUAGE_SLIP && kind != EDIT_INVERTED) {
        edit->origin = origin_in(editor->body, edit->kind, extent, "");
    }
}

static void edit_function(const Editor *editor) {
    const Body *body = editor->body;
    for (int at = 2; at + 1 < body->count; at++) {
        if (body_is(body, at, "printf fprintf puts")) {
            at = body->partners[at + 1];
        } else if (at > body->opening) {
            edit_operators(editor, at);
            edit_values(editor, at);
            edit_statements(editor, at);
            edit_quantities(editor, at);
        } else if (body_is(body, at, "int")) {
            edit_statements(editor, at);
        }
    }
}

// The body starts at the function's name, after its type.
static void edit_type(Reading *reading, const Function *helper) {
    for (Token type = {.start = helper->start};
         token_next_code(&type) && type.start < helper->name.start;) {
        if (token_is(type, "int")) {
            Phrase code = text_format("int %s", token_text(helper->name).text);
            edit_add_splice(edit_add(reading, EDIT_WHOLE_NUMBER, type.start, code, "double"),
                            type.start, token_end(type), "double");
        }
    }
}

// Whether the function could get at this member: by name, or by handing on the whole shape.
static bool can_use(const Body *body, const Variable *shape, const char *member) {
    for (int at = body->opening; at < body->count; at++) {
        if (body_variable(body, at) == shape &&
            (!body_is(body, at + 1, ".") || body_is(body, at + 2, member))) {
            return true;
        }
    }
    return false;
}

static Phrase unused_members(const Body *body) {
    Phrase unused = {""};
    for (int i = 0; i < body->variable_count && body->variables[i].declared < body->opening; i++) {
        const Variable *shape = &body->variables[i];
        for (const char *name = "xywhr"; *name; name++) {
            if (variable_has_member(shape, *name) && !can_use(body, shape, (char[]){*name, '\0'})) {
                text_append(&unused, "%s`%s.%c`", unused.text[0] ? " or " : "",
                            token_text(shape->name).text, *name);
            }
        }
    }
    return unused;
}

bool editor_takes(const Function *function, const Exercise *exercise) {
    const Exercise *named = exercise_find(token_text(function->name).text);
    return function->needed && (!named || named == exercise);
}

void editor_read(Reading *reading, const char *source, const Exercise *exercise) {
    Outline outline = source_outline(source);
    outline_need(&outline, exercise->name);
    Body body;
    for (const Function *next = outline.functions; next < outline.functions + outline.count;
         next++) {
        if (!editor_takes(next, exercise) || !body_read(&body, next)) {
            continue;
        }
        bool is_helper = !token_is(next->name, exercise->name);
        if (is_helper) {
            edit_type(reading, next);
        }
        edit_function(&(Editor){reading, source, &body, is_helper ? NULL : exercise});
        for (int at = body.opening; at < body.count; at++) {
            buffer_format(&reading->words, " %s ", token_text(body.tokens[at]).text);
        }
        if (!is_helper && !source_mentions(source, "define")) { // a macro could hide a use
            reading->unused = unused_members(&body);
        }
    }
}
