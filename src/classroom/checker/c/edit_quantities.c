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

#define NEAREST(x, w)                                                                              \
    "(A." #x " < B." #x " ? B." #x " : A." #x " > B." #x " + B." #w " ? B." #x " + B." #w          \
    " : A." #x ")"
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
    {IN_ROUND, NEAREST(X, W)},
    {IN_ROUND, "A.X - " NEAREST(X, W)},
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

// In the student's own names. Empty if it needs a member that a shape does not have.
static Phrase spelt(const Editor *editor, const char *text, bool for_y) {
    Phrase code = {""};
    for (; *text; text++) {
        const char *parameter = strchr("ABD", *text);
        const char *axis = strchr("XW", *text);
        if (!parameter) {
            text_append(&code, "%c", !axis ? *text : *text == 'X' ? "xy"[for_y] : "wh"[for_y]);
            continue;
        }
        const Variable *variable = &editor->body->variables[(*text == 'B') + 2 * (*text == 'D')];
        if (*text != 'D' && !variable_has_member(variable, (char)tolower((unsigned char)text[2]))) {
            return (Phrase){""};
        }
        text_append(&code, "%s", token_text(variable->name).text);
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
    Extent value = body_after(body, at, LEVEL_NONE);
    while (body_is(body, value.to, "? :")) {
        value.to = body_after(body, value.to, LEVEL_NONE).to;
    }
    return value;
}

static Extent next_extent(const Body *body, int at, bool wants_truth) {
    Extent next = {0, 0};
    for (; at + 1 < body->count && next.to == 0; at++) {
        next = extent_at(body, at, wants_truth);
    }
    return next;
}

// A quantity for x is also tried with its twin for y in the next place.
static void try_quantity(const Editor *editor, Extent here, Extent next, const char *text) {
    Phrase for_x = spelt(editor, text, false);
    Phrase for_y = spelt(editor, text, true);
    bool has_twin = strcmp(for_x.text, for_y.text) != 0;
    // Each is a change of its own, so that it is never made everywhere at once.
    for (int way = 0; for_x.text[0] && way < (has_twin ? 2 + (next.to > 0) : 1); way++) {
        Edit *edit =
            edit_start(editor, EDIT_QUANTITY, here, text_format("%d", editor->edits->count).text);
        edit_splice(editor, edit, here, way == 1 ? for_y.text : for_x.text);
        if (way == 2) {
            edit_splice(editor, edit, next, for_y.text);
            edit->places = 2;
        }
    }
}

void edit_quantities(const Editor *editor, int at) {
    const Body *body = editor->body;
    int kind = editor->exercise ? mistakes_kind_of(editor->exercise) : 0;
    Extent value = extent_at(body, at, false);
    Extent condition = extent_at(body, at, true);
    if (body->variable_count < (kind & MOVING ? 3 : 2)) {
        return;
    }
    for (int i = 0; i < COUNT_OF(VALUES) && value.to > 0; i++) {
        if (VALUES[i].exercises & kind) {
            try_quantity(editor, value, next_extent(body, value.to, false), VALUES[i].text);
        }
    }
    for (int i = 0; i < COUNT_OF(CONDITIONS) && condition.to > 0; i++) {
        if (CONDITIONS[i].exercises & kind) {
            Extent next = next_extent(body, condition.to, true);
            try_quantity(editor, condition, next, CONDITIONS[i].text);
            try_quantity(editor, condition, next, text_format("!(%s)", CONDITIONS[i].text).text);
        }
    }
}
