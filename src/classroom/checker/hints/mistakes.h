// Names a wrong idea behind a student's answers, such as testing only the corners. Each known
// mistake is made here on purpose, and is named only if it accounts for every one of the student's
// answers, right and wrong. Other code can give the same answers, so a hint says what the function
// does, and never how it is written.
#ifndef CHECKER_HINTS_MISTAKES_H
#define CHECKER_HINTS_MISTAKES_H

#include "classroom/checker/hints/edit.h"
#include "classroom/checker/tester.h"

// One answer of the student's, and one way in which they might have come to it.
typedef struct {
    const Exercise *exercise;
    Case input;
    double got;
    CollideEdges edges; // either rule is accepted, as a slip there often comes on top of another
    int variant;
} Guess;

// The kinds of exercise that a mistake can be made in.
enum {
    IN_BOXES = 1,
    IN_ROUND = 2,
    IN_SNAP = 4,
    IN_SWEEP = 8,
    IN_BOUNCE = 16,
    IN_ARRAY = 32,
    IN_SHADOWS = 64,
    IN_HITS = IN_BOXES | IN_ROUND,
    IN_STOPS = IN_SNAP | IN_BOUNCE,
    IN_PAIRS = IN_HITS | IN_STOPS | IN_SWEEP,
    IN_ALL = IN_PAIRS | IN_ARRAY | IN_SHADOWS,
};

// `kinds` is one of those, or several joined with |.
bool exercise_is_of_kind(const Exercise *exercise, int kinds);

// Which small edits mend a mistake. Different slips can give the same answers, so if another edit
// mends the function, then this mistake is not the cause.
typedef struct {
    enum {
        NO_EDIT,     // it has to be written anew
        THESE_EDITS, // those of the two kinds below
        ANY_EDIT,    // it can be made in so many ways that any edit might
        NO_CAUSE,    // the row only describes the answers, and any edit that mends them says more
    } by;
    EditKind kind, other_kind;
} Mending;

typedef struct {
    const char *name;
    int exercises;
    int variants; // how many ways there are to make it
    bool (*explains)(const Guess *guess);
    const char *clues; // if not NULL, the code must have one of these tokens, in any language
    Mending mended;
    const char *hint;
} Mistake;

bool mistake_is_mended_by(const Mistake *mistake, EditKind kind);

// The attempt has a wrong answer, and no accident. `words` are a Reading's. NULL when
// no known mistake fits.
const Mistake *mistakes_find(const Attempt *attempt, const char *words);

// ---- For the files that list mistakes. Each list ends with {0}. ----

extern const Mistake MISTAKES_IN_HITS[], MISTAKES_IN_MOVES[];

#define WHOLE_NUMBER_CLUES "int long short abs floor trunc round"
#define LOSES_FRACTIONS                                                                            \
    "It goes wrong where a number has a fraction. Does something keep only whole numbers?"

bool guess_gave(const Guess *guess, double answer);
double guess_answer_to(const Guess *guess, Case input);
bool guess_is_right(const Guess *guess);

// For a mistake that can be made in any of four places: whether this variant makes it in `place`,
// from 0 to 3. Each choice of one place or more is a variant.
enum { ANY_OF_FOUR = 15 };
bool guess_errs_in(const Guess *guess, int place);

#endif
