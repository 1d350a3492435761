// Edits to members, variables, constants and calls.
#include "classroom/checker/c/editor.h"
#include "classroom/checker/hints/mistakes.h"

#include "base/array.h"

#include <string.h>

static const char FRACTIONS[] = "double float";

// A token, or the name of a call, that is often written in place of another.
static const struct {
    const char *from, *to;
    EditKind kind;
} SWAPS[] = {
    {"abs labs", "__builtin_fabs", EDIT_WHOLE_NUMBER},
    {"floor ceil round trunc roundf floorf", "", EDIT_WHOLE_NUMBER},
    {"fmin fminf min MIN", "__builtin_fmax", EDIT_MIN_MAX},
    {"fmax fmaxf max MAX", "__builtin_fmin", EDIT_MIN_MAX},
    {"sqrt sqrtf", "", EDIT_SQUARE},
    {"fabs fabsf", "", EDIT_ABSOLUTE},
    {"break", "continue", EDIT_EARLY_RETURN},
    {"true", "false", EDIT_INVERTED},
    {"false", "true", EDIT_INVERTED},
    {"0 0.0 0.0f", "1", EDIT_CONSTANT},
    {"0 0.0 0.0f", "(-1)", EDIT_CONSTANT},
    {"1 1.0 1.0f", "0", EDIT_CONSTANT},
    {"1 1.0 1.0f", "(-1)", EDIT_CONSTANT},
    {"2 3", "4", EDIT_CONSTANT},
};

// Such as `a.w`, or `walls[i].x`.
typedef struct {
    Extent whole;
    const Variable *shape;
    Phrase owner;
    char name;
} Member;

// What a member is on the other axis, or as the other of position and size.
static char swapped(char name, const char *pairs) {
    const char *found = strchr(pairs, name);
    return (char)(found ? pairs[(found - pairs) ^ 1] : '?');
}

// Makes it (member + term), and (member - term).
static void add_term(const Editor *editor, const Member *member, const char *term) {
    edit_wrap(editor, EDIT_TERM_MISSING, member->whole, "(", text_format("+ %s)", term).text);
    edit_wrap(editor, EDIT_TERM_MISSING, member->whole, "(", text_format("- %s)", term).text);
}

// The change is named without the shape, so that it is also tried on both shapes at once.
static void change_member(const Editor *editor, const Member *member, EditKind kind,
                          const char *format, char other) {
    const char *owner = member->owner.text;
    Phrase text = text_format(format, owner, other, owner, member->name);
    Edit *edit = edit_start(editor, kind, member->whole, text_format("%s%c", format, other).text);
    edit_splice(editor, edit, member->whole, text.text);
}

static void edit_within_shape(const Editor *editor, const Member *member) {
    char other_axis = swapped(member->name, "xywh");
    char partner = swapped(member->name, "xwyh");
    bool is_size = strchr("whr", member->name);
    if (variable_has_member(member->shape, other_axis)) {
        change_member(editor, member, is_size ? EDIT_SIZE : EDIT_AXIS, "%s.%c", other_axis);
    }
    if (is_size) {
        edit_wrap(editor, EDIT_HALF, member->whole, "(", "/ 2)");
    }
    if (member->name == 'r') {
        edit_wrap(editor, EDIT_HALF, member->whole, "(", "* 2)");
        edit_wrap(editor, EDIT_SQUARE, member->whole, "__builtin_pow(", ", 2)");
    }
    if (!variable_has_member(member->shape, partner)) {
        return;
    }
    change_member(editor, member, EDIT_VALUE, "%s.%c", partner);
    change_member(editor, member, is_size ? EDIT_SIZE_FOR_EDGE : EDIT_TERM_MISSING,
                  "(%s.%c + %s.%c)", partner);
    if (!is_size) {
        change_member(editor, member, EDIT_TERM_MISSING, "(%s.%c / 2 + %s.%c)", partner);
    }
}

static void edit_with_variable(const Editor *editor, const Member *member, const Variable *other) {
    Phrase name = token_text(other->name);
    bool is_position = strchr("xy", member->name);
    if (token_is_any(other->type, FRACTIONS) && is_position) {
        edit_replace(editor, EDIT_VALUE, member->whole, member->whole, name.text);
        if (other->declared < editor->body->opening && member->name == 'x') {
            edit_wrap(editor, EDIT_TERM_MISSING, member->whole, "(",
                      text_format("+ %s)", name.text).text);
        }
    }
    if (other != member->shape && variable_has_member(other, member->name)) {
        edit_replace(editor, EDIT_SHAPE, member->whole, member->whole,
                     text_format("%s.%c", name.text, member->name).text);
    }
    if (other != member->shape && is_position && token_is(other->type, "Circle")) {
        edit_wrap(editor, EDIT_TERM_MISSING, member->whole, "(",
                  text_format("- %s.%c)", name.text, member->name).text);
    }
    char size = member->name;
    if (token_is(other->type, "Circle")) {
        size = 'r';
    } else if (is_position) {
        size = swapped(member->name, "xwyh");
    }
    bool adds_sizes = !is_position && member->name == size;
    if (other != member->shape && variable_has_member(other, size) && (is_position || adds_sizes)) {
        add_term(editor, member, text_format("%s.%c", name.text, size).text);
    }
}

static void edit_member(const Editor *editor, int at, const Variable *shape) {
    const Body *body = editor->body;
    int dot = body_is(body, at + 1, "[") ? body->partners[at + 1] + 1 : at + 1;
    if (!body_is(body, dot, ".") || !body_is(body, dot + 1, "x y w h r") ||
        body_is_assigned(body, dot + 2)) {
        return;
    }
    Member member = {
        {at, dot + 2}, shape, body_text(body, (Extent){at, dot}), *body->tokens[dot + 1].start};
    edit_within_shape(editor, &member);
    for (int i = 0; i < body->variable_count; i++) {
        if (body_can_see(&body->variables[i], at) && !body->variables[i].is_array) {
            edit_with_variable(editor, &member, &body->variables[i]);
        }
    }
}

static void edit_variable(const Editor *editor, int at, const Variable *variable) {
    const Body *body = editor->body;
    Extent name = {at, at + 1};
    for (const Variable *other = body->variables; other < body->variables + body->variable_count;
         other++) {
        if (other != variable && body_can_see(other, at) && other->is_array == variable->is_array &&
            token_equals(other->type, variable->type)) {
            edit_replace(editor, EDIT_VARIABLE, name, name, token_text(other->name).text);
        }
    }
    if (!token_is_any(variable->type, FRACTIONS) || variable->is_array ||
        body_is_assigned(body, at + 1)) {
        return;
    }
    edit_wrap(editor, EDIT_NEGATION, name, "(-", ")");
    if (body_level(body, at - 1) == LEVEL_SUM || body_level(body, at + 1) == LEVEL_SUM) {
        edit_wrap(editor, EDIT_SQUARE, name, "__builtin_pow(", ", 2)");
    }
    for (int i = 0; i < body->variable_count && body->variables[i].declared < body->opening; i++) {
        const Variable *shape = &body->variables[i];
        for (const char *size = "wx"; *size && variable_has_member(shape, 'w') && !shape->is_array;
             size++) {
            Member whole = {.whole = name};
            if (*size == 'w' || variable->declared < body->opening) {
                add_term(editor, &whole,
                         text_format("%s.%c", token_text(shape->name).text, *size).text);
            }
        }
    }
}

// Swaps the values on the two sides of a comma, in a call or in a shape's braces.
static void swap_arguments(const Editor *editor, int comma) {
    const Body *body = editor->body;
    Extent left = body_before(body, comma, LEVEL_NONE);
    Extent right = body_after(body, comma, LEVEL_NONE);
    if (body_is(body, left.from - 1, "( { ,") && body_is(body, right.to, ") } ,") &&
        left.from < left.to && right.from < right.to && !token_is_type(body->tokens[left.from])) {
        Edit *edit = edit_start(editor, EDIT_ORDER, (Extent){left.from, right.to}, "");
        edit_splice(editor, edit, left, body_text(body, right).text);
        edit_splice(editor, edit, right, body_text(body, left).text);
    }
}

static void swap_token(const Editor *editor, int at) {
    const Body *body = editor->body;
    bool is_call = body_is(body, at + 1, "(");
    for (int i = 0; i < COUNT_OF(SWAPS); i++) {
        EditKind kind = SWAPS[i].kind;
        if (!body_is(body, at, SWAPS[i].from)) {
            continue;
        }
        Extent look_at = is_call ? (Extent){at, body->partners[at + 1] + 1}
                                 : (Extent){body_before(body, at, LEVEL_AND).from,
                                            body_after(body, at, LEVEL_AND).to};
        if (!is_call && body_is(body, look_at.from - 1, "return =")) {
            look_at.from -= body_is(body, look_at.from - 1, "=") ? 2 : 1;
        }
        bool is_pair = kind == EDIT_MIN_MAX || kind == EDIT_INVERTED; // both are swapped at once
        Edit *edit = edit_start(editor, kind, look_at, is_pair ? "swapped" : SWAPS[i].to);
        edit_splice(editor, edit, (Extent){at, at + 1}, SWAPS[i].to);
    }
}

// Where the file defines a macro of this name, or NULL.
static const char *macro_definition(const char *source, Token name) {
    Token previous = {.start = source};
    for (Token token = previous; token_next(&token); previous = token) {
        if (token.in_directive && token_is(previous, "define") && token_equals(token, name)) {
            return token.start;
        }
    }
    return NULL;
}

// Brackets around the whole and around each argument do what the macro's own should have done.
static void edit_macro(const Editor *editor, int at, const char *definition) {
    const Body *body = editor->body;
    Extent whole = {at, body->partners[at + 1] + 1};
    Phrase text = text_format("(%s((", token_text(body->tokens[at]).text);
    Edit *edit = edit_start(editor, EDIT_MACRO, whole, "");
    edit->place = definition;
    edit_splice(editor, edit, (Extent){at, at + 2}, text.text);
    for (int i = at + 2; i < whole.to - 1; i = body->partners[i] + 1) {
        if (body_is(body, i, ",") && edit->splice_count + 1 < MAX_SPLICES) {
            edit_splice(editor, edit, (Extent){i, i + 1}, "), (");
        }
    }
    edit_close(editor, edit, whole, "))");
}

// The other function is then the whole answer, and would hide what these comparisons lack.
static bool has_own_test_of_boxes(const Editor *editor) {
    bool compares = false;
    for (int at = editor->body->opening; at < editor->body->count; at++) {
        compares = compares || body_level(editor->body, at) == LEVEL_COMPARE;
    }
    return compares && editor->exercise && exercise_is_of_kind(editor->exercise, IN_BOXES);
}

static void edit_call(const Editor *editor, int at) {
    const Body *body = editor->body;
    Extent call = {at, body->partners[at + 1] + 1};
    const char *macro = macro_definition(editor->source, body->tokens[at]);
    if (macro) {
        edit_macro(editor, at, macro);
    } else if (body_is(body, at, "rects_hit rects_overlap") && !has_own_test_of_boxes(editor)) {
        edit_replace(editor, EDIT_FUNCTION, call, (Extent){at, at + 2},
                     body_is(body, at, "rects_hit") ? "FLAPPY_MEET(<," : "FLAPPY_MEET(<=,");
    }
    bool stands_alone = body_statement_start(body, at) == at && body_is(body, call.to, ";") &&
                        !body_is(body, at, "return");
    if (stands_alone && body_variable(body, at + 2) && body_is(body, at + 3, ", )")) {
        Edit *edit = edit_start(editor, EDIT_DISCARDED, call, "");
        edit_splice(editor, edit, (Extent){at, at},
                    text_format("%s =", token_text(body->tokens[at + 2]).text).text);
    }
}

void edit_values(const Editor *editor, int at) {
    const Body *body = editor->body;
    const Variable *variable = body_variable(body, at);
    if (variable && at != variable->declared && body_is(body, at + 1, ". [")) {
        edit_member(editor, at, variable);
    } else if (variable && at != variable->declared) {
        edit_variable(editor, at, variable);
    } else if (body_is(body, at, ",")) {
        swap_arguments(editor, at);
    } else if (!variable) {
        swap_token(editor, at);
    }
    if (token_is_word(body->tokens[at]) && body_is(body, at + 1, "(") &&
        !body_is(body, at, "if for while")) {
        edit_call(editor, at);
    }
}
