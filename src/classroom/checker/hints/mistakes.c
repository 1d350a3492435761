#include "classroom/checker/hints/mistakes.h"

#include "base/array.h"

#include <string.h>

bool guess_gave(const Guess *guess, double answer) {
    return exercise_same_answer(guess->got, answer);
}

double guess_answer_to(const Guess *guess, Case input) {
    return exercise_answer(guess->exercise, input, guess->edges);
}

bool guess_is_right(const Guess *guess) {
    return guess_gave(guess, guess_answer_to(guess, guess->input));
}

// Written in binary, the numbers from 1 to 15 are all the ways to choose among four.
bool guess_errs_in(const Guess *guess, int place) {
    int choice = guess->variant + 1;
    return (choice >> place) % 2 == 1;
}

static bool misses_touching(const Guess *guess) {
    return guess->exercise->edges == COLLIDE_TOUCH && guess_is_right(guess);
}

static bool is_constant(const Guess *guess) {
    return guess_gave(guess, guess->variant - 1);
}

static bool ignores_an_axis(const Guess *guess) {
    Case input = guess->input;
    if (guess->variant == 0) {
        input.a.y = input.b.y + input.b.h / 2;
    } else {
        input.a.x = input.b.x + input.b.w / 2;
    }
    return guess_gave(guess, guess_answer_to(guess, input));
}

static bool mixes_width_and_height(const Guess *guess) {
    Case input = guess->input;
    input.a.h = guess_errs_in(guess, 0) ? guess->input.a.w : input.a.h;
    input.b.h = guess_errs_in(guess, 1) ? guess->input.b.w : input.b.h;
    input.a.w = guess_errs_in(guess, 2) ? guess->input.a.h : input.a.w;
    input.b.w = guess_errs_in(guess, 3) ? guess->input.b.h : input.b.w;
    return guess_gave(guess, guess_answer_to(guess, input));
}

static bool takes_corner_for_centre(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    Case input = {.a = {a.x - a.w / 2, a.y - a.h / 2, a.w, a.h, a.r},
                  .b = {b.x - b.w / 2, b.y - b.h / 2, b.w, b.h, b.r},
                  .dx = guess->input.dx};
    return guess_gave(guess, guess_answer_to(guess, input));
}

static bool takes_y_upward(const Guess *guess) {
    Case input = guess->input;
    input.a.y -= input.a.h;
    input.b.y -= input.b.h;
    return guess_gave(guess, guess_answer_to(guess, input));
}

static bool fails_standing_still(const Guess *guess) {
    return guess->input.dx == 0 ||
           guess_gave(guess, exercise_answer(guess->exercise, guess->input, COLLIDE_TOUCH));
}

// These are tried before the other lists.
// clang-format off
static const Mistake MISTAKES_ANYWHERE[] = {
    {"zero-speed", IN_SWEEP, 1, fails_standing_still, NULL, {.by = NO_EDIT},
     "It is wrong only when dx is 0. A box that stands still hits the wall if it touches it "
     "already, and otherwise never does."},
    {"same-answer", IN_ALL, 3, is_constant, NULL, {.by = NO_CAUSE},
     "It gives the same answer whatever the input."},
    {"touching-rule", IN_ALL, 1, misses_touching, NULL, {NO_CAUSE, .kind = EDIT_TOUCHING},
     "It is wrong only about the touching rule: here shapes that just touch do hit."},
    {"touching-rule", IN_ALL, 1, guess_is_right, NULL, {NO_CAUSE, .kind = EDIT_TOUCHING},
     "It is wrong only about the touching rule: here shapes that just touch do not overlap."},
    {"axis-forgotten", IN_PAIRS, 2, ignores_an_axis, NULL, {.by = NO_EDIT},
     "One axis has no say in the answer, but the shapes must meet in x and in y. Is each tested, "
     "and does each result count?"},
    {"width-height-mixed", IN_ALL, ANY_OF_FOUR, mixes_width_and_height, NULL, {THESE_EDITS, .kind = EDIT_SIZE},
     "Width used as the height, or height as the width: x goes with w, and y with h."},
    {"corner-for-centre", IN_ALL, 1, takes_corner_for_centre, NULL, {.by = ANY_EDIT},
     "It answers as if a rect's x and y were its centre, but they are its top left corner."},
    {"y-upward", IN_ALL, 1, takes_y_upward, NULL, {.by = ANY_EDIT},
     "It answers as if a rect reached up from its y. But y grows downward: the bottom is at y + h."},
    {0},
};
// clang-format on

static int kind_of(const Exercise *exercise) {
    static const struct {
        const Task *task;
        int kind;
    } KINDS[] = {{&TASK_HIT, IN_BOXES},       {&TASK_SNAP, IN_SNAP},
                 {&TASK_SWEEP, IN_SWEEP},     {&TASK_BOUNCE, IN_BOUNCE},
                 {&TASK_FIRST_HIT, IN_ARRAY}, {&TASK_SHADOWS, IN_SHADOWS}};
    if (exercise->kind_a == COLLIDE_CIRCLE || exercise->kind_b == COLLIDE_CIRCLE) {
        return IN_ROUND;
    }
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        if (KINDS[i].task == exercise->task) {
            return KINDS[i].kind;
        }
    }
    return 0;
}

bool exercise_is_of_kind(const Exercise *exercise, int kinds) {
    return (kind_of(exercise) & kinds) != 0;
}

bool mistake_is_mended_by(const Mistake *mistake, EditKind kind) {
    Mending mended = mistake->mended;
    return mended.by == ANY_EDIT || mended.by == NO_CAUSE || kind == mended.kind ||
           kind == mended.other_kind;
}

static bool explains_all(const Mistake *mistake, int variant, const Attempt *attempt) {
    for (int i = 0; i < attempt->cases->count; i++) {
        Guess loose = {attempt->exercise, attempt->cases->items[i], attempt->got[i], COLLIDE_TOUCH,
                       variant};
        Guess strict = loose;
        strict.edges = COLLIDE_OVERLAP;
        if (!mistake->explains(&loose) && !mistake->explains(&strict)) {
            return false;
        }
    }
    return true;
}

static bool has_a_clue(const char *words, const char *clues) {
    Phrase list = text_format("%s", clues);
    char *rest = list.text;
    for (const char *clue; (clue = text_next_word(&rest));) {
        if (strstr(words, text_format(" %s ", clue).text)) {
            return true;
        }
    }
    return false;
}

static bool fits(const Mistake *mistake, const Attempt *attempt, const char *words) {
    bool possible = exercise_is_of_kind(attempt->exercise, mistake->exercises) &&
                    (!mistake->clues || has_a_clue(words, mistake->clues));
    for (int variant = 0; possible && variant < mistake->variants; variant++) {
        if (explains_all(mistake, variant, attempt)) {
            return true;
        }
    }
    return false;
}

const Mistake *mistakes_find(const Attempt *attempt, const char *words) {
    const Mistake *lists[] = {MISTAKES_ANYWHERE, MISTAKES_IN_HITS, MISTAKES_IN_MOVES};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (const Mistake *mistake = lists[i]; mistake->name; mistake++) {
            if (fits(mistake, attempt, words)) {
                return mistake;
            }
        }
    }
    return NULL;
}
