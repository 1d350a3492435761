// Names a wrong idea behind a student's answers, such as testing only the corners. Each known
// mistake is made here on purpose, and is named only if it accounts for every one of the student's
// answers, right and wrong.
#ifndef CHECKER_HINTS_MISTAKES_H
#define CHECKER_HINTS_MISTAKES_H

#include "classroom/checker/c/edit.h"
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

int mistakes_kind_of(const Exercise *exercise);

// For `mended_by`, in a row that only describes the answers. Any edit that mends them says more.
#define NO_CAUSE ((EditKinds)1 << 63)

typedef struct {
    const char *name;
    int exercises;
    int variants; // how many ways there are to make it
    bool (*explains)(const Guess *guess);
    const char *clues; // if not NULL, the code must have one of these tokens
    // Different slips can give the same answers. If one edit of another kind than these mends the
    // function, then this mistake is not the cause.
    EditKinds mended_by;
    const char *hint;
} Mistake;

// The attempt has a wrong answer, and no accident. `source` is the function and what it uses. NULL
// when no known mistake fits.
const Mistake *mistakes_find(const Attempt *attempt, const char *source);

// ---- For the files that list mistakes. Each list ends with {0}. ----

extern const Mistake MISTAKES_IN_HITS[], MISTAKES_IN_MOVES[];

bool guess_gave(const Guess *guess, double answer);
double guess_answer_to(const Guess *guess, Case input);
bool guess_is_right(const Guess *guess);

#endif
