// Edits to comparisons, logic and arithmetic.
#include "classroom/checker/c/editor.h"

#include "base/array.h"

#include <string.h>

static const struct {
    const char *from, *to;
    EditKind kind;
    const char *change; // swaps that share it are also tried all at once
} SWAPS[] = {
    {"<", "<=", EDIT_TOUCHING, "or equal"},   {">", ">=", EDIT_TOUCHING, "or equal"},
    {"<=", "<", EDIT_TOUCHING, "not equal"},  {">=", ">", EDIT_TOUCHING, "not equal"},
    {"<", ">", EDIT_DIRECTION, "mirrored"},   {">", "<", EDIT_DIRECTION, "mirrored"},
    {"<=", ">=", EDIT_DIRECTION, "mirrored"}, {">=", "<=", EDIT_DIRECTION, "mirrored"},
    {"<", ">=", EDIT_DIRECTION, "opposite"},  {">", "<=", EDIT_DIRECTION, "opposite"},
    {"<=", ">", EDIT_DIRECTION, "opposite"},  {">=", "<", EDIT_DIRECTION, "opposite"},
    {"==", "<=", EDIT_EQUALITY, "at most"},   {"==", ">=", EDIT_EQUALITY, "at least"},
    {"!=", "<", EDIT_EQUALITY, "less"},       {"!=", ">", EDIT_EQUALITY, "more"},
    {"==", "!=", EDIT_INVERTED, "unequal"},   {"!=", "==", EDIT_INVERTED, "equal"},
    {"&&", "||", EDIT_AND_OR, "or"},          {"||", "&&", EDIT_AND_OR, "and"},
    {"+", "-", EDIT_SIGN, "minus"},           {"-", "+", EDIT_SIGN, "plus"},
    {"*", "/", EDIT_OPERATOR, "divide"},      {"/", "*", EDIT_OPERATOR, "multiply"},
    {"*", "+", EDIT_OPERATOR, "add"},         {"+", "*", EDIT_OPERATOR, "multiply"},
};

// An operator, with the expressions on its two sides.
typedef struct {
    Extent left, sign, right, whole;
    Level level;
} Operation;

static bool is_single_number(const Body *body, Extent extent) {
    return extent.to == extent.from + 1 && token_is_number(body->tokens[extent.from]);
}

// A number, a macro, or a variable that starts as a number and is never changed.
static bool is_constant(const Body *body, Extent extent) {
    if (extent.to != extent.from + 1) {
        return false;
    }
    const Variable *variable = body_variable(body, extent.from);
    if (!variable) {
        return true;
    }
    for (int at = variable->declared + 1; at < body->count; at++) {
        if (body_is_assigned(body, at + 1) && body_variable(body, at) == variable) {
            return false;
        }
    }
    int value = variable->declared + 2;
    return body_is(body, value - 1, "=") && body_is(body, value + 1, "; ,") &&
           token_is_number(body->tokens[value]);
}

static bool is_two_or_half(const Body *body, Extent extent) {
    return is_single_number(body, extent) && body_is(body, extent.from, "2 2.0 2.0f 0.5 .5 0.5f");
}

static void swap_operator(const Editor *editor, Operation operation) {
    for (int i = 0; i < COUNT_OF(SWAPS); i++) {
        if (body_is(editor->body, operation.sign.from, SWAPS[i].from)) {
            Edit *edit = edit_start(editor, SWAPS[i].kind, operation.whole, SWAPS[i].change);
            edit_splice(editor, edit, operation.sign, SWAPS[i].to);
        }
    }
}

// Puts brackets around from one place to another, but has the student look at more.
static void add_brackets(const Editor *editor, Extent look_at, Extent first, Extent second) {
    Edit *edit = edit_start(editor, EDIT_BRACKETS, look_at, "");
    Extent extents[] = {first, second};
    for (int i = 0; i < COUNT_OF(extents) && extents[i].to > 0; i++) {
        edit_splice(editor, edit, (Extent){extents[i].from, extents[i].from}, "(");
        edit_close(editor, edit, extents[i], ")");
    }
}

// Has the operator take in the whole sum, or the whole `||`, on its left, its right, or both.
static void widen_sides(const Editor *editor, Operation operation, Level outer, Level inner) {
    const Body *body = editor->body;
    int at = operation.sign.from;
    Extent left = body_before(body, at, outer);
    Extent right = body_after(body, at, outer);
    Extent look_at = {left.from, right.to};
    Extent none = {0, 0};
    int from = body_before(body, at, inner).from;
    bool has_right = right.to > body_after(body, at, inner).to;
    while (from > left.from) {
        from = body_before(body, from - 1, inner).from;
        add_brackets(editor, look_at, (Extent){from, at}, none);
        if (has_right) {
            add_brackets(editor, look_at, (Extent){from, at}, right);
        }
    }
    if (has_right) {
        add_brackets(editor, look_at, right, none);
    }
}

static void edit_comparison(const Editor *editor, Operation operation) {
    const Body *body = editor->body;
    if (body_level(body, operation.right.to) == LEVEL_COMPARE) {
        Extent chain = {operation.left.from,
                        body_after(body, operation.right.to, LEVEL_COMPARE).to};
        Edit *edit = edit_start(editor, EDIT_CHAIN, chain, "");
        edit_close(editor, edit, operation.right,
                   text_format("&& %s", body_text(body, operation.right).text).text);
    }
    Extent sides[] = {operation.left, operation.right};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        if (is_single_number(body, sides[i])) {
            continue;
        }
        edit_wrap(editor, EDIT_ABSOLUTE, sides[i], "__builtin_fabs(", ")");
        edit_wrap(editor, EDIT_SQUARE, sides[i], "__builtin_pow(", ", 2)");
        edit_wrap(editor, EDIT_SQUARE, sides[i], "__builtin_sqrt(", ")");
        edit_wrap(editor, EDIT_HALF, sides[i], "(", ") / 2.0");
    }
    if (body_is(body, operation.left.from, "!")) {
        add_brackets(editor, operation.whole, (Extent){operation.left.from + 1, operation.right.to},
                     (Extent){0, 0});
    }
}

// Of a flag, a call or something in brackets. A comparison has its opposite among the swaps.
static void add_not(const Editor *editor, Extent side) {
    const Body *body = editor->body;
    if (!body_is(body, side.from, "!") &&
        body_after(body, side.from - 1, LEVEL_PRODUCT).to == side.to) {
        edit_wrap(editor, EDIT_INVERTED, side, "!(", ")");
    }
}

static void edit_logic(const Editor *editor, Operation operation) {
    const Body *body = editor->body;
    edit_replace(editor, EDIT_TEST_EXTRA, operation.right,
                 (Extent){operation.sign.from, operation.right.to}, "");
    add_not(editor, operation.right);
    if (body_level(body, operation.left.from - 1) != operation.level) {
        add_not(editor, operation.left);
        edit_replace(editor, EDIT_TEST_EXTRA, operation.left,
                     (Extent){operation.left.from, operation.sign.to}, "");
    }
    if (operation.level == LEVEL_AND) {
        widen_sides(editor, operation, LEVEL_NONE, LEVEL_OR);
    }
}

static void edit_sum(const Editor *editor, Operation operation) {
    const Body *body = editor->body;
    Extent term = {operation.sign.from, operation.right.to};
    Extent sum = {body_before(body, term.from, LEVEL_COMPARE).from, term.to};
    EditKind kind = is_constant(body, operation.right) ? EDIT_OFFSET : EDIT_TERM_EXTRA;
    edit_splice(
        editor,
        edit_start(editor, kind, sum, kind == EDIT_OFFSET ? "" : body_text(body, term).text), term,
        "");
    if (sum.from == operation.left.from) {
        edit_replace(editor, EDIT_TERM_EXTRA, sum, operation.left, "0");
    }
    if (body_is(body, term.from, "-") && body_level(body, term.to) == LEVEL_SUM) {
        Extent rest = body_after(body, term.from, LEVEL_COMPARE);
        edit_wrap(editor, EDIT_SIGN, rest, "(", ")");
    }
}

static void edit_product(const Editor *editor, Operation operation) {
    const Body *body = editor->body;
    Extent factor = {operation.sign.from, operation.right.to};
    bool divides = body_is(body, factor.from, "/");
    bool is_square =
        strcmp(body_text(body, operation.left).text, body_text(body, operation.right).text) == 0;
    bool is_two = is_two_or_half(body, operation.right) || is_two_or_half(body, operation.left);
    EditKind kind = EDIT_TERM_EXTRA;
    if (is_square) {
        kind = EDIT_SQUARE;
    } else if (is_two) {
        kind = EDIT_HALF;
    }
    edit_replace(editor, kind, operation.whole, factor, "");
    if (is_single_number(body, operation.left)) {
        edit_replace(editor, kind, operation.whole, operation.left, "1.0");
    }
    if (is_two && !divides) {
        Extent other = is_single_number(body, operation.left) ? operation.right : operation.left;
        Extent number = other.from == operation.left.from ? operation.right : operation.left;
        Edit *edit = edit_start(editor, EDIT_SQUARE, operation.whole, "doubled");
        edit_splice(editor, edit, number, body_text(body, other).text);
    }
    if (divides) {
        if (is_single_number(body, operation.left) && is_single_number(body, operation.right)) {
            edit_replace(editor, EDIT_WHOLE_DIVISION, operation.whole, operation.sign, "* 1.0 /");
        }
        edit_wrap(editor, EDIT_ORDER, operation.whole, "(1 / (", "))");
    }
    if (divides && !is_single_number(body, operation.right)) {
        edit_wrap(editor, EDIT_ABSOLUTE, operation.right, "__builtin_fabs(", ")");
        edit_wrap(editor, EDIT_NEGATION, operation.whole, "(-", ")");
    }
    widen_sides(editor, operation, LEVEL_COMPARE, LEVEL_SUM);
}

static void edit_power(const Editor *editor, int at) {
    Extent base = body_before(editor->body, at, LEVEL_PRODUCT);
    Extent power = body_after(editor->body, at, LEVEL_PRODUCT);
    Edit *edit = edit_start(editor, EDIT_POWER, (Extent){base.from, power.to}, "");
    edit_splice(editor, edit, (Extent){base.from, base.from}, "__builtin_pow(");
    edit_splice(editor, edit, (Extent){at, at + 1}, ",");
    edit_close(editor, edit, power, ")");
}

void edit_operators(const Editor *editor, int at) {
    const Body *body = editor->body;
    Level level = body_level(body, at);
    if (level == LEVEL_NONE) {
        if (body_is(body, at, "! -")) {
            Extent whole = {at, body_after(body, at, LEVEL_PRODUCT).to};
            edit_replace(editor, body_is(body, at, "!") ? EDIT_INVERTED : EDIT_SIGN, whole,
                         (Extent){at, at + 1}, "");
            Extent rest = body_after(body, at, body_is(body, at, "!") ? LEVEL_NONE : LEVEL_COMPARE);
            if (rest.to > whole.to) {
                add_brackets(editor, (Extent){at, rest.to}, rest, (Extent){0, 0});
            }
        }
        return;
    }
    Extent left = body_before(body, at, level);
    Extent right = body_after(body, at, level);
    Operation operation = {left, {at, at + 1}, right, {left.from, right.to}, level};
    swap_operator(editor, operation);
    if (level == LEVEL_COMPARE) {
        edit_comparison(editor, operation);
    } else if (level == LEVEL_AND || level == LEVEL_OR) {
        edit_logic(editor, operation);
    } else if (level == LEVEL_SUM) {
        edit_sum(editor, operation);
    } else if (body_is(body, at, "* /")) {
        edit_product(editor, operation);
    } else if (body_is(body, at, "^")) {
        edit_power(editor, at);
    }
}
