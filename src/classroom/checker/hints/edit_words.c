// What a student is told when an edit of each kind mends their function. It says where to look
// and what to ask, and never what to type.
#include "classroom/checker/hints/edit.h"

const EditWords EDIT_WORDS[] = {
    [EDIT_SEMICOLON] = {"stray-semicolon", "The semicolon straight after `%s` ends it, so the code "
                                           "below runs whatever the condition says."},
    [EDIT_BRACES] = {"braces-missing", "With no braces, `%s` holds only the one statement after "
                                       "it, however the next is indented."},
    [EDIT_COMMA] = {"comma-for-and",
                    "A comma does not mean AND: in `%s`, only the last part counts."},
    [EDIT_ASSIGNMENT] = {"assignment-for-comparison",
                         "`%s` is an assignment: a single = stores a value, and does not compare."},
    [EDIT_CHAIN] = {"chained-comparison",
                    "Comparisons chained: in `%s`, the first is worked out, and then its 0 or "
                    "1 is compared with the rest. Each needs a test of its own."},
    [EDIT_POWER] = {"power", "In `%s`, ^ is not a power: it flips bits."},
    [EDIT_MACRO] =
        {"macro-brackets",
         "A macro only pastes text, and this one lacks brackets: write out what `%s` becomes."},
    [EDIT_HIDDEN] = {"variable-hidden", "`%s` makes a second variable of that name, which ends "
                                        "with its block. The first one is not changed."},
    [EDIT_DISCARDED] = {"result-discarded", "What `%s` gives back is thrown away. A call does not "
                                            "change the variables that it is given."},
    [EDIT_ALIAS] = {"shape-not-copied", "This hands on `%s` itself, and no copy, so a later change "
                                        "to the one is a change to the other. Make a new shape."},
    [EDIT_UNSET] = {"unset-variable", "`%s` can be used before it has been given a value."},
    [EDIT_TOUCHING] = {"wrong-comparison", "What should `%s` say when its two sides are equal?"},
    [EDIT_WHOLE_NUMBER] = {"truncation", "Truncation to int: `%s` keeps only whole numbers, and "
                                         "the fraction is lost."},
    [EDIT_WHOLE_DIVISION] = {"integer-division", "`%s` divides one whole number by another, so C "
                                                 "drops the fraction."},
    [EDIT_AND_OR] = {"and-or-swapped",
                     "AND and OR swapped: in `%s`, must both parts be true, or is "
                     "one enough?"},
    [EDIT_DIRECTION] = {"comparison-reversed", "The comparison `%s` is the wrong way round."},
    [EDIT_EQUALITY] = {"wrong-comparison", "`%s` is the wrong kind of comparison: is it about one "
                                           "exact value, or a whole range?"},
    [EDIT_MIN_MAX] = {"min-max-swapped", "In `%s`, do you want the smaller value or the larger?"},
    [EDIT_OFFSET] = {"off-by-a-constant",
                     "`%s` is off by a constant. These numbers are not pixels: "
                     "edges are exact, and need no allowance."},
    [EDIT_SIZE] = {"width-height-mixed", "Width and height mixed up at `%s`: x goes with w, and y "
                                         "with h."},
    [EDIT_AXIS] = {"x-y-mixed", "x and y mixed up at `%s`: which axis is this part about?"},
    [EDIT_SHAPE] = {"wrong-shape",
                    "`%s` is taken from the wrong shape. Whose number is needed here?"},
    [EDIT_FUNCTION] = {"wrong-function",
                       "`%s` has the other rule for touching: rects_hit counts it, and "
                       "rects_overlap does not. Which rule is needed here?"},
    [EDIT_EARLY_RETURN] = {"returns-too-early", "`%s` stops before everything has been looked at."},
    [EDIT_ELSE] = {"else-skips-a-test", "`%s` is skipped whenever the test before it is true, but "
                                        "both can be needed."},
    [EDIT_OVERWRITE] = {"result-overwritten", "`%s` throws away what the variable held before."},
    [EDIT_QUANTITY] = {WRONG_FORMULA,
                       "`%s` does not work out what the rest of the function needs."},
    [EDIT_INVERTED] = {"inverted", "`%s` is inverted: it is true just when it should be false."},
    [EDIT_SIGN] = {"wrong-sign", "A sign is wrong in `%s`. Work it out by hand for this input."},
    [EDIT_NEGATION] = {"wrong-sign",
                       "`%s` has the wrong sign. Work it out by hand for this input."},
    [EDIT_BRACKETS] = {"brackets-missing", "Brackets are missing in `%s`: NOT is done first, * and "
                                           "/ before + and -, and AND before OR."},
    [EDIT_ORDER] = {"wrong-order", "The values in `%s` are in the wrong order."},
    [EDIT_CONSTANT] = {"wrong-constant", "Check the fixed value in `%s`, and whatever uses it "
                                         "later, against what the exercise asks for."},
    [EDIT_SQUARE] = {"square-mismatch", "Look at the squaring of `%s`: compare a distance with a "
                                        "length, or a squared distance with a squared length."},
    [EDIT_ABSOLUTE] = {"sign-ignored",
                       "Think about the sign of `%s`: it can be negative, and should "
                       "that count here?"},
    [EDIT_HALF] = {"half-or-whole",
                   "`%s` is out by a factor of two: is a whole size needed here, or "
                   "half of one?"},
    [EDIT_FRACTION] = {"distance-for-fraction",
                       "`%s` mixes up a distance and a fraction of the move."},
    [EDIT_OPERATOR] = {"wrong-operator",
                       "`%s` uses the wrong operator. Work it out by hand for this "
                       "input."},
    [EDIT_SIZE_FOR_EDGE] = {"size-for-edge", "`%s` is only a size, but a position is needed here: "
                                             "where is that edge?"},
    [EDIT_TERM_MISSING] = {"term-missing", "Something is left out at `%s`. Draw this input: which "
                                           "edge or length is really needed here?"},
    [EDIT_TERM_EXTRA] = {"term-too-many",
                         "`%s` has a part too many. Draw this input: which edge or "
                         "length is really needed here?"},
    [EDIT_TEST_EXTRA] = {"wrong-test", "`%s` is what leads to the wrong answer. Is it right and "
                                       "needed, and is the code that it leads to right?"},
    [EDIT_VARIABLE] = {"wrong-variable", "`%s` is not the variable that is needed here."},
    [EDIT_VALUE] = {"wrong-value", "`%s` is not the value that is needed here. What does it hold "
                                   "at this point?"},
};
