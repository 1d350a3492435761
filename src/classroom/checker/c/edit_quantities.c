// Edits that replace a whole value or condition with one of the quantities that the exercise turns
// on. They find the line at fault when more is wrong in it than one small edit can mend. None is a
// whole answer, so the rest of the function must be right for one to work.
#include "classroom/checker/c/editor.h"
#include "classroom/checker/hints/mistakes.h"

#include "base/array.h"

#include <string.h>

// A and B stand for the two shapes and D for the move; X and W for x and w, or for y and h.
// P and Q stand for two of the student's own variables, one after the other.
typedef struct {
    int exercises;
    const char *text;
} Quantity;

#define NEAREST "(A.X < B.X ? B.X : A.X > B.X + B.W ? B.X + B.W : A.X)"
#define MOVING (IN_STOPS | IN_SWEEP)

static const Quantity VALUES[] = {
    {IN_BOXES, "A.X + A.W / 2 - B.X - B.W / 2"},
    {IN_BOXES, "(A.W + B.W) / 2"},
    {IN_ROUND, "A.X - B.X"},
    {IN_ROUND, "(A.X - B.X) * (A.X - B.X)"},
    {IN_ROUND, "__builtin_hypot(A.x - B.x, A.y - B.y)"},
    {IN_ROUND, "(A.x - B.x) * (A.x - B.x) + (A.y - B.y) * (A.y - B.y)"},
    {IN_ROUND, "A.r + B.r"},
    {IN_ROUND, "(A.r + B.r) * (A.r + B.r)"},
    {IN_ROUND, NEAREST},
    {IN_ROUND, "A.X - " NEAREST},
    {IN_ROUND, "__builtin_hypot(P, Q)"},
    {IN_ROUND, "A.X - P"},
    {IN_ROUND, "P * P + Q * Q"},
    {IN_STOPS, "A.x + D"},
    {IN_STOPS, "B.x - A.w"},
    {IN_STOPS, "B.x + B.w"},
    {IN_SWEEP, "P >= 0 && P <= 1 ? P : -1"},
    {IN_STOPS, "D > 0 ? B.x - A.w : B.x + B.w"},
    {IN_SWEEP, "D > 0 ? B.x - A.x - A.w : B.x + B.w - A.x"},
    {IN_SWEEP, "D > 0 ? B.x - A.x - A.w : A.x - B.x - B.w"},
    {IN_SWEEP, "(D > 0 ? B.x - A.x - A.w : B.x + B.w - A.x) / D"},
};

static const Quantity CONDITIONS[] = {
    {IN_BOXES | IN_SWEEP, "A.X <= B.X + B.W && B.X <= A.X + A.W"},
    {IN_SWEEP, "A.y <= B.y + B.h && B.y <= A.y + A.h"},
    {IN_SWEEP, "A.x <= B.x + B.w && B.x <= A.x + A.w && A.y <= B.y + B.h && B.y <= A.y + A.h"},
    {IN_STOPS, "A.y < B.y + B.h && B.y < A.y + A.h"},
    {IN_STOPS, "A.x + D < B.x + B.w && B.x < A.x + D + A.w"},
    {IN_STOPS, "A.x + D < B.x + B.w && B.x < A.x + D + A.w && A.y < B.y + B.h && B.y < A.y + A.h"},
    {MOVING, "D > 0"},
    {IN_BOXES, "P >= 0 && Q >= 0"},
    {IN_BOXES, "P > 0 && Q > 0"},
    {IN_ROUND, "P <= A.r + B.r"},
    {IN_ROUND, "P <= (A.r + B.r) * (A.r + B.r)"},
    {IN_ROUND, "__builtin_hypot(P, Q) <= A.r + B.r"},
    {IN_SWEEP, "P >= 0 && P <= 1"},
};

// What the letters stand for.
typedef struct {
    const char *axis; // "xw" or "yh"
    const Variable *own[2];
} Letters;

// A member that a shape does not have is 0. False if the code needs a variable that there is not.
static bool spell(Phrase *code, const Editor *editor, const char *text, Letters letters) {
    const Variable *parameters = editor->body->variables;
    *code = (Phrase){""};
    for (; *text; text++) {
        if (*text == 'A' || *text == 'B') {
            const Variable *shape = *text == 'A' ? &parameters[0] : &parameters[1];
            char member = text[2];
            if (member == 'X' || member == 'W') {
                member = letters.axis[member == 'X' ? 0 : 1];
            }
            text_append(code, variable_has_member(shape, member) ? "%s.%c" : "0",
                        token_text(shape->name).text, member);
            text += 2;
        } else if (*text == 'P' || *text == 'Q') {
            const Variable *own = letters.own[*text - 'P'];
            if (!own) {
                return false;
            }
            text_append(code, "%s", token_text(own->name).text);
        } else if (*text == 'D') {
            text_append(code, "%s", token_text(parameters[2].name).text);
        } else {
            text_append(code, "%c", *text);
        }
    }
    return true;
}

// A first value that later code may replace, as in `x = c.x; if (x < r.x) x = r.x;`. A right
// quantity there would hide a mistake in that code.
static bool is_first_guess(const Body *body, const Variable *variable, int at) {
    if (variable->declared != at - 1 || token_is_number(body->tokens[at + 1])) {
        return false;
    }
    for (int later = at + 1; later < variable->scope_end && later < body->count; later++) {
        bool is_handed_on =
            body_is(body, later - 1, "&") ||
            (body_is(body, later - 1, "(") && body_statement_start(body, later - 2) == later - 2 &&
             !body_is(body, later - 2, "if while return"));
        if (body_variable(body, later) == variable &&
            (is_handed_on || body_is_assigned(body, later + 1))) {
            return true;
        }
    }
    return false;
}

// The value that is stored or returned at `at`, or the condition there; empty if there is none.
static Extent extent_at(const Editor *editor, int at, bool wants_truth) {
    const Body *body = editor->body;
    Extent none = {0, 0};
    if (body_is(body, at, "if")) {
        return wants_truth ? body_condition(body, at) : none;
    }
    if (body_is(body, at, "return")) {
        // A right quantity in place of a last `return false` would hide any mistake before it.
        bool is_fixed = body_is(body, at + 1, "true false 0 1 -") &&
                        body_value_after(body, at).to <= at + 3 &&
                        !exercise_is_of_kind(editor->exercise, IN_STOPS);
        bool is_truth = exercise_is_of_kind(editor->exercise, IN_HITS);
        return wants_truth == is_truth && !is_fixed ? body_value_after(body, at) : none;
    }
    const Variable *variable = body_is(body, at, "=") ? body_variable(body, at - 1) : NULL;
    if (!variable || !token_is_any(variable->type, wants_truth ? "bool" : "double float") ||
        is_first_guess(body, variable, at)) {
        return none;
    }
    return body_value_after(body, at);
}

static Extent next_extent(const Editor *editor, int at, bool wants_truth) {
    Extent next = {0, 0};
    for (; at + 1 < editor->body->count && next.to == 0; at++) {
        next = extent_at(editor, at, wants_truth);
    }
    return next;
}

// Code that is about other parameters is no attempt at this quantity. A right test could be lost,
// where the mistake is a test that is missing.
static bool is_attempt_at(const Editor *editor, Extent extent, const char *code) {
    const Body *body = editor->body;
    bool is_about_others = false;
    for (int at = extent.from; at < extent.to; at++) {
        const Variable *variable = body_variable(body, at);
        if (variable && (variable->declared > body->opening ||
                         source_mentions(code, token_text(variable->name).text))) {
            return true;
        }
        is_about_others = is_about_others || variable;
    }
    return !is_about_others;
}

// Each is a change of its own, so that it is never made everywhere at once.
static Edit *put_quantity(const Editor *editor, Extent extent, Phrase code) {
    Phrase change = text_format("%d", editor->reading->count);
    Edit *edit = edit_start(editor, EDIT_QUANTITY, extent, change.text);
    edit_splice(editor, edit, extent, code.text);
    return edit;
}

// With each of the last few numbers that the student has worked out by then. One for an axis has
// x here with that number, and y in the next place with the next.
static void try_with_variables(const Editor *editor, Extent here, Extent next, const char *text) {
    enum { MOST_TRIED = 3 };
    const Body *body = editor->body;
    Letters letters = {.axis = "xw"};
    int tried = 0;
    for (int i = body->variable_count - 1; i >= 0 && tried < MOST_TRIED; i--) {
        const Variable *own = &body->variables[i];
        if (own->declared < body->opening || !body_can_see(own, here.from - 2) || own->is_array ||
            !token_is_any(own->type, "double float")) {
            continue;
        }
        letters.own[1] = letters.own[0];
        letters.own[0] = own;
        tried++;
        Phrase code;
        if (spell(&code, editor, text, letters) && is_attempt_at(editor, here, code.text)) {
            Edit *edit = put_quantity(editor, here, code);
            if (strchr(text, 'X') && next.to > 0 &&
                spell(&code, editor, text, (Letters){"yh", {letters.own[1]}})) {
                edit_splice(editor, edit, next, code.text);
            }
        }
    }
}

// One that can be for either axis is tried for x, for y, and for x here with y in the next place.
static void try_quantity(const Editor *editor, Extent here, Extent next, const char *text) {
    Phrase for_x, for_y;
    if (!spell(&for_x, editor, text, (Letters){.axis = "xw"})) {
        try_with_variables(editor, here, next, text);
        return;
    }
    if (!is_attempt_at(editor, here, for_x.text)) {
        return;
    }
    spell(&for_y, editor, text, (Letters){.axis = "yh"});
    put_quantity(editor, here, for_x);
    if (strcmp(for_x.text, for_y.text) == 0) {
        return;
    }
    put_quantity(editor, here, for_y);
    if (next.to > 0) {
        edit_splice(editor, put_quantity(editor, here, for_x), next, for_y.text);
    }
}

void edit_quantities(const Editor *editor, int at) {
    const Exercise *exercise = editor->exercise;
    if (!exercise ||
        editor->body->variable_count < (exercise_is_of_kind(exercise, MOVING) ? 3 : 2)) {
        return;
    }
    Extent value = extent_at(editor, at, false);
    Extent condition = extent_at(editor, at, true);
    for (int i = 0; i < COUNT_OF(VALUES) && value.to > 0; i++) {
        if (exercise_is_of_kind(exercise, VALUES[i].exercises)) {
            try_quantity(editor, value, next_extent(editor, value.to, false), VALUES[i].text);
        }
    }
    for (int i = 0; i < COUNT_OF(CONDITIONS) && condition.to > 0; i++) {
        if (exercise_is_of_kind(exercise, CONDITIONS[i].exercises)) {
            Extent next = next_extent(editor, condition.to, true);
            try_quantity(editor, condition, next, CONDITIONS[i].text);
            try_quantity(editor, condition, next, text_format("!(%s)", CONDITIONS[i].text).text);
        }
    }
}
