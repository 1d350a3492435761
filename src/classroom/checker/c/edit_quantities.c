// Edits that replace a whole value or condition with one of the quantities that the exercise turns
// on. They find the line at fault when more is wrong in it than one small edit can mend. None is a
// whole answer, so the rest of the function must be right for one to work.
#include "classroom/checker/c/edit.h"
#include "classroom/checker/hints/mistakes.h"

#include "base/array.h"

#include <ctype.h>
#include <string.h>

// A and B stand for the two shapes and D for the move; X and W for x and w, or for y and h.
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
    {IN_STOPS, "A.x + D"},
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
};

// In the student's own names. `axis` is what X and W stand for: "xw" or "yh". Empty if it needs a
// member that a shape does not have.
static Phrase spelt(const Editor *editor, const char *text, const char *axis) {
    const Variable *parameters = editor->body->variables;
    Phrase code = {""};
    for (; *text; text++) {
        if (*text == 'A' || *text == 'B') {
            const Variable *shape = *text == 'A' ? &parameters[0] : &parameters[1];
            if (!variable_has_member(shape, (char)tolower((unsigned char)text[2]))) {
                return (Phrase){""};
            }
            text_append(&code, "%s", token_text(shape->name).text);
        } else if (*text == 'D') {
            text_append(&code, "%s", token_text(parameters[2].name).text);
        } else if (*text == 'X') {
            text_append(&code, "%c", axis[0]);
        } else if (*text == 'W') {
            text_append(&code, "%c", axis[1]);
        } else {
            text_append(&code, "%c", *text);
        }
    }
    return code;
}

// The value that is stored at `at`, or the condition that starts there; empty if there is none.
static Extent extent_at(const Body *body, int at, bool wants_truth) {
    Extent none = {0, 0};
    if (body_is(body, at, "if") && body_is(body, at + 1, "(")) {
        return wants_truth ? (Extent){at + 2, body->partners[at + 1]} : none;
    }
    const Variable *variable = body_is(body, at, "=") ? body_variable(body, at - 1) : NULL;
    if (!variable || !token_is_any(variable->type, wants_truth ? "bool" : "double float")) {
        return none;
    }
    return body_value_after(body, at);
}

static Extent next_extent(const Body *body, int at, bool wants_truth) {
    Extent next = {0, 0};
    for (; at + 1 < body->count && next.to == 0; at++) {
        next = extent_at(body, at, wants_truth);
    }
    return next;
}

// Each is a change of its own, so that it is never made everywhere at once.
static Edit *put_quantity(const Editor *editor, Extent extent, Phrase code) {
    Phrase change = text_format("%d", editor->edits->count);
    Edit *edit = edit_start(editor, EDIT_QUANTITY, extent, change.text);
    edit_splice(editor, edit, extent, code.text);
    return edit;
}

// One that can be for either axis is tried for x, for y, and for x here with y in the next place.
static void try_quantity(const Editor *editor, Extent here, Extent next, const char *text) {
    Phrase for_x = spelt(editor, text, "xw");
    Phrase for_y = spelt(editor, text, "yh");
    if (!for_x.text[0]) {
        return;
    }
    put_quantity(editor, here, for_x);
    if (strcmp(for_x.text, for_y.text) == 0) {
        return;
    }
    put_quantity(editor, here, for_y);
    if (next.to > 0) {
        Edit *both = put_quantity(editor, here, for_x);
        edit_splice(editor, both, next, for_y.text);
        both->places = 2;
    }
}

void edit_quantities(const Editor *editor, int at) {
    const Body *body = editor->body;
    const Exercise *exercise = editor->exercise;
    if (!exercise || body->variable_count < (exercise_is_of_kind(exercise, MOVING) ? 3 : 2)) {
        return;
    }
    Extent value = extent_at(body, at, false);
    Extent condition = extent_at(body, at, true);
    for (int i = 0; i < COUNT_OF(VALUES) && value.to > 0; i++) {
        if (exercise_is_of_kind(exercise, VALUES[i].exercises)) {
            try_quantity(editor, value, next_extent(body, value.to, false), VALUES[i].text);
        }
    }
    for (int i = 0; i < COUNT_OF(CONDITIONS) && condition.to > 0; i++) {
        if (exercise_is_of_kind(exercise, CONDITIONS[i].exercises)) {
            Extent next = next_extent(body, condition.to, true);
            try_quantity(editor, condition, next, CONDITIONS[i].text);
            try_quantity(editor, condition, next, text_format("!(%s)", CONDITIONS[i].text).text);
        }
    }
}
