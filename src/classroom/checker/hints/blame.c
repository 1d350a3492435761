#include "classroom/checker/hints/blame.h"

#include "classroom/checker/lines.h"

#include <string.h>

// How much a repair says, from the most to the least.
typedef enum { PLAIN_SLIP, SMALL_CHANGE, NEW_VALUE, VAGUE } Strength;

int blame_line_of(const Edit *edit, const char *source) {
    const Splice *first = &edit->splices[0];
    bool is_there = first->length > 0 && edit->kind != EDIT_MACRO;
    return source_line_at(source, is_there ? first->at : edit->place);
}

static Strength strength_of(const Repair *repair) {
    Strength strength = repair_is_plain(repair) ? PLAIN_SLIP : SMALL_CHANGE;
    for (int i = 0; i < repair->count; i++) {
        if (repair->edits[i]->origin) {
            return VAGUE;
        }
        if (repair->edits[i]->kind == EDIT_QUANTITY) {
            strength = NEW_VALUE;
        }
    }
    return strength;
}

static bool is_likelier(const Repair *a, const Repair *b) {
    if (strength_of(a) != strength_of(b)) {
        return strength_of(a) < strength_of(b);
    }
    if (a->count != b->count) {
        return a->count < b->count;
    }
    return !a->leaves_touching && b->leaves_touching;
}

// Whether `other` is about as good an account of the mistake as the likeliest repair. A new value
// can hide any mistake that comes before it, and so counts only against what comes after it.
static bool is_rival(const Repair *other, const Repair *best) {
    Strength own = strength_of(other);
    Strength wanted = strength_of(best);
    if (other->count > best->count || (other->leaves_touching && !best->leaves_touching)) {
        return false;
    }
    if (wanted == SMALL_CHANGE && own == NEW_VALUE) {
        return repair_main_edit(other)->place < repair_main_edit(best)->place;
    }
    return own == wanted;
}

static bool touches_line(const Repair *repair, int line, const char *source) {
    for (int i = 0; i < repair->count; i++) {
        if (blame_line_of(repair->edits[i], source) == line) {
            return true;
        }
    }
    return false;
}

static void add_line(Blame *blame, int line) {
    int at = 0;
    while (at < blame->line_count && blame->lines[at] < line) {
        at++;
    }
    if (at < blame->line_count && blame->lines[at] == line) {
        return;
    }
    if (blame->line_count == MAX_BLAMED_LINES) {
        blame->repair = NULL;
        return;
    }
    memmove(&blame->lines[at + 1], &blame->lines[at],
            (size_t)(blame->line_count++ - at) * sizeof(int));
    blame->lines[at] = line;
}

static void add_lines_of(Blame *blame, const Edit *edit, const char *source) {
    add_line(blame, blame_line_of(edit, source));
    if (edit->origin) {
        add_line(blame, source_line_at(source, edit->origin));
    }
}

// Whether one misunderstanding leads to this slip wherever it can be made.
static bool is_habit(EditKind kind) {
    return kind <= LAST_HABIT || kind == EDIT_BRACKETS;
}

// Slips come one or two at a time, or alike in several places. Many different edits are a new
// function that happens to be right.
static bool is_rewrite(const Repair *repair) {
    const Edit *first = repair_main_edit(repair);
    bool is_all_alike = true;
    for (int i = 0; i < repair->count; i++) {
        if (repair->edits[i]->likeness[SAME_CHANGE_TO_LIKE_CODE] !=
            first->likeness[SAME_CHANGE_TO_LIKE_CODE]) {
            is_all_alike = false;
        }
    }
    if (is_all_alike || (repair_is_plain(repair) && is_habit(first->kind))) {
        return false;
    }
    return repair->count > 2 ||
           (!repair_is_one_change(repair) && strength_of(repair) > SMALL_CHANGE);
}

static bool is_on_one_line(const Repair *repair, const char *source) {
    int line = blame_line_of(repair->edits[0], source);
    for (int i = 0; i < repair->count; i++) {
        if (blame_line_of(repair->edits[i], source) != line) {
            return false;
        }
    }
    return true;
}

// An edit to a test that could as well be taken out has only put that test out of action.
static bool does_without(const Repair *other, const Repair *best, const char *source) {
    const Edit *edit = repair_main_edit(best);
    bool could_disable = edit->kind >= FIRST_WRONG_VALUE && edit->kind != EDIT_TEST_EXTRA &&
                         edit->kind != EDIT_OVERWRITE && edit->kind != EDIT_EARLY_RETURN;
    return could_disable && repair_main_edit(other)->kind == EDIT_TEST_EXTRA &&
           other->count <= best->count && touches_line(other, blame_line_of(edit, source), source);
}

Blame blame_weigh(const Repairs *repairs, const char *source) {
    const Repair *end = repairs->items + repairs->count;
    const Repair *best = NULL;
    for (const Repair *next = repairs->items; next < end; next++) {
        bool counts = !is_rewrite(next) || is_on_one_line(next, source);
        best = counts && (!best || is_likelier(next, best)) ? next : best;
    }
    if (!best) {
        return (Blame){0};
    }
    for (const Repair *next = repairs->items; next < end; next++) {
        best = does_without(next, best, source) ? next : best;
    }
    Blame blame = {best, .edit = repair_main_edit(best)};
    blame.names_slip = !is_rewrite(best) && blame.edit->kind != EDIT_QUANTITY;
    add_lines_of(&blame, blame.edit, source);
    for (const Repair *next = repairs->items; next < end; next++) {
        if (is_rival(next, best) &&
            !touches_line(next, blame_line_of(blame.edit, source), source)) {
            add_lines_of(&blame, repair_main_edit(next), source);
        }
    }
    return blame;
}
