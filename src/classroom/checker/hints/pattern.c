#include "classroom/checker/hints/pattern.h"

#include "base/array.h"
#include "classroom/checker/hints/mistakes.h"
#include "classroom/checker/tasks.h"

#include <math.h>

static bool is_level(const Case *input) {
    return figure_overlap_y(input->a, input->b) >= 0;
}

static bool is_not_level(const Case *input) {
    return !is_level(input);
}

static bool hits_at_start(const Case *input) {
    return is_level(input) && figure_overlap_x(input->a, input->b) >= 0;
}

static bool stands_still(const Case *input) {
    return input->dx == 0;
}

static bool moves_away(const Case *input) {
    return is_level(input) && figure_overlap_x(input->a, input->b) < 0 &&
           input->dx * (input->b.x - input->a.x) < 0;
}

static bool is_out_of_reach(const Case *input) {
    return is_level(input) && input->dx * (input->b.x - input->a.x) > 0 &&
           -figure_overlap_x(input->a, input->b) > fabs(input->dx);
}

static bool never_arrives(const Case *input) {
    return moves_away(input) || is_out_of_reach(input) ||
           (stands_still(input) && !hits_at_start(input));
}

static bool ends_in_wall(const Case *input) {
    Figure moved = input->a;
    moved.x += input->dx;
    return figure_overlap_x(moved, input->b) > 0 && figure_overlap_y(moved, input->b) > 0;
}

static bool ends_clear(const Case *input) {
    return !ends_in_wall(input);
}

static bool moves_left(const Case *input) {
    return input->dx < 0;
}

static bool moves_right(const Case *input) {
    return input->dx > 0;
}

static bool hits_going_left(const Case *input) {
    return moves_left(input) && is_level(input) && !hits_at_start(input) && !never_arrives(input);
}

static bool is_diagonal(const Case *input) {
    Figure centre = {.x = input->a.x, .y = input->a.y};
    return input->b.w > 0 && figure_overlap_x(centre, input->b) < 0 &&
           figure_overlap_y(centre, input->b) < 0;
}

static bool is_apart_both_ways(const Case *input) {
    return figure_overlap_x(input->a, input->b) < 0 && figure_overlap_y(input->a, input->b) < 0;
}

static bool has_gap_in_x(const Case *input) {
    return figure_overlap_x(input->a, input->b) < 0;
}

static bool is_within(Figure inner, Figure outer) {
    return outer.x <= inner.x - inner.r && inner.x + inner.w + inner.r <= outer.x + outer.w &&
           outer.y <= inner.y - inner.r && inner.y + inner.h + inner.r <= outer.y + outer.h;
}

static bool one_holds_other(const Case *input) {
    return input->a.w > 0 && (is_within(input->a, input->b) || is_within(input->b, input->a));
}

static bool has_centre_inside(const Case *input) {
    return input->b.w > 0 && figure_distance(input->a, input->b) == 0;
}

static bool is_beside_an_edge(const Case *input) {
    return input->b.w > 0 && !is_diagonal(input) && !has_centre_inside(input);
}

static bool spans(Figure a, Figure b) {
    return (a.x <= b.x && b.x + b.w <= a.x + a.w) || (a.y <= b.y && b.y + b.h <= a.y + a.h);
}

static bool one_spans_other(const Case *input) {
    return input->a.w > 0 && (spans(input->a, input->b) || spans(input->b, input->a));
}

static bool is_nested(const Case *input) {
    return input->b.r > 0 && input->a.r > 0 &&
           figure_distance(input->a, input->b) <= fabs(input->a.r - input->b.r);
}

static bool shadow_is_nested(const Case *input) {
    AxisShadow a = figure_shadow(input->a, input->axis);
    AxisShadow b = figure_shadow(input->b, input->axis);
    return (a.from - b.from) * (a.to - b.to) < 0;
}

static bool is_slanting(const Case *input) {
    return input->axis.x != 0 && input->axis.y != 0;
}

static bool has_several_walls(const Case *input) {
    return case_wall_count(input) > 1;
}

static bool has_fraction(const Case *input) {
    return !case_is_whole(*input);
}

static bool has_negative(const Case *input) {
    return fmin(fmin(input->a.x, input->a.y), fmin(input->b.x, input->b.y)) < 0;
}

// From b's middle to a's.
static CollidePoint offset(const Case *input) {
    Figure a = input->a;
    Figure b = input->b;
    return (CollidePoint){a.x - b.x + (a.w - b.w) / 2, a.y - b.y + (a.h - b.h) / 2};
}

static bool is_left(const Case *input) {
    return offset(input).x < 0;
}

static bool is_right(const Case *input) {
    return offset(input).x > 0;
}

static bool is_above(const Case *input) {
    return offset(input).y < 0;
}

static bool is_below(const Case *input) {
    return offset(input).y > 0;
}

typedef struct {
    int exercises;
    bool (*holds)(const Case *input);
    const char *words;   // each %s is the name of a parameter: the first, and then the second
    const char *mistake; // may be NULL, and then so is the question
    const char *question;
} Situation;

#define ONE_SIDE "The opposite side works: which part of the code deals with this one?"

static const Situation SITUATIONS[] = {
    {IN_SWEEP | IN_STOPS, is_not_level, "%s passes above or below %s", "axis-forgotten",
     "Where is y tested?"},
    {IN_SWEEP, hits_at_start, "%s hits %s before it moves", "hit-at-start",
     "Where is that tested?"},
    {IN_SWEEP, is_out_of_reach, "the move is too short for %s to reach %s", "beyond-the-move",
     "What is the fraction then, and where is that tested?"},
    {IN_SWEEP | IN_STOPS, moves_away, "%s moves away from %s", "wall-behind",
     "A wall behind the box is never hit: where is that tested?"},
    {IN_SWEEP, never_arrives, "%s does not get to %s in this move", "beyond-the-move",
     "Which fractions lie within the move, and where is that tested?"},
    {IN_SWEEP | IN_STOPS, hits_going_left, "%s meets %s while moving left", "right-only",
     "Which two edges meet then?"},
    {IN_SWEEP, stands_still, "dx is 0", "zero-speed", "The box may hit the wall where it stands."},
    {IN_STOPS, ends_in_wall, "the move would leave %s in %s", "wrong-stop",
     "Does it see that, and where does it put the box then?"},
    {IN_STOPS, ends_clear, "the move leaves %s clear of %s", "stops-when-clear",
     "It should then make the whole move: check the test for overlap."},
    {IN_SWEEP | IN_STOPS, moves_left, "%s moves left", NULL, NULL},
    {IN_SWEEP | IN_STOPS, moves_right, "%s moves right", NULL, NULL},
    {IN_ROUND, is_diagonal, "%s lies off a corner of %s", "corner-case",
     "Which point of the rect is nearest then, and how far away is it?"},
    {IN_ROUND, has_centre_inside, "the centre of %s is in %s", "inside-missed",
     "Shapes are solid, so that is a hit."},
    {IN_ROUND, is_beside_an_edge, "%s faces a side of %s, and not a corner", "side-case",
     "Which point of the rect is nearest then?"},
    {IN_ROUND, is_nested, "one circle lies inside the other", "inside-missed",
     "Shapes are solid, so that is a hit."},
    {IN_BOXES, has_gap_in_x, "there is a gap in x", "gap-overlooked",
     "Which comparison should see that gap, on either side?"},
    {IN_BOXES, is_not_level, "there is a gap in y", "gap-overlooked",
     "Which comparison should see that gap, above or below?"},
    {IN_BOXES, one_holds_other, "one rect lies inside the other", "inside-missed",
     "Shapes are solid, so that is a hit."},
    {IN_BOXES, is_apart_both_ways, "there is a gap both in x and in y", NULL, NULL},
    {IN_BOXES, one_spans_other, "one rect reaches past both sides of the other", "span-missed",
     "Neither of its edges is within the other then, and yet their shadows meet."},
    {IN_SHADOWS, shadow_is_nested, "one shadow lies within the other", "inside-missed",
     "What do they share then?"},
    {IN_SHADOWS, is_slanting, "the axis slants", NULL, NULL},
    {IN_ARRAY, has_several_walls, "there are several walls", NULL, NULL},
    {IN_ALL, has_fraction, "a number has a fraction", NULL, NULL},
    {IN_ALL, has_negative, "a position is negative", NULL, NULL},
    {IN_PAIRS, is_left, "%s is further left than %s", "one-side", ONE_SIDE},
    {IN_PAIRS, is_right, "%s is further right than %s", "one-side", ONE_SIDE},
    {IN_PAIRS, is_above, "%s is higher than %s", "one-side", ONE_SIDE},
    {IN_PAIRS, is_below, "%s is lower than %s", "one-side", ONE_SIDE},
};

typedef struct {
    const Situation *situation;
    int cases, wrong;
    int first_wrong;
} Tally;

// A situation of NULL takes in every case.
static Tally tally(const Attempt *attempt, const Situation *situation) {
    Tally counted = {situation, 0, 0, 0};
    for (int i = attempt->cases->count - 1; i >= 0; i--) {
        if (!situation || situation->holds(&attempt->cases->items[i])) {
            counted.cases++;
            if (attempt_is_wrong(attempt, i)) {
                counted.wrong++;
                counted.first_wrong = i;
            }
        }
    }
    return counted;
}

// The narrowest situation that has all the wrong answers; or else the first that has nearly nothing
// but wrong answers, and most of them.
static Tally best_situation(const Attempt *attempt) {
    Tally narrowest = tally(attempt, NULL);
    Tally forgotten = narrowest;
    for (const Situation *next = SITUATIONS; next < SITUATIONS + COUNT_OF(SITUATIONS); next++) {
        if (!exercise_is_of_kind(attempt->exercise, next->exercises)) {
            continue;
        }
        Tally counted = tally(attempt, next);
        if (counted.wrong == attempt->wrong && counted.cases < narrowest.cases) {
            narrowest = counted;
        }
        bool is_right_elsewhere = 4 * counted.wrong >= 3 * attempt->wrong;
        if (!forgotten.situation && next->mistake && 10 * counted.wrong > 9 * counted.cases &&
            is_right_elsewhere) {
            forgotten = counted;
        }
    }
    return narrowest.situation && (narrowest.situation->mistake || !forgotten.situation)
               ? narrowest
               : forgotten;
}

static const char *direction_of_hits(const Attempt *attempt, bool says_hit) {
    int false_hits = 0;
    for (int i = 0; i < attempt->cases->count; i++) {
        if (attempt_is_wrong(attempt, i) && attempt->got[i] > attempt->cases->expected[i]) {
            false_hits++;
        }
    }
    if (false_hits == attempt->wrong) {
        return "It finds every real hit, but calls some misses hits too.";
    }
    if (false_hits == 0) {
        return "It never calls a miss a hit, but overlooks some real hits.";
    }
    return says_hit ? "Here it calls a miss a hit, and elsewhere a hit a miss."
                    : "Here it calls a hit a miss, and elsewhere a miss a hit.";
}

static const char *direction(const Attempt *attempt, int shown) {
    double got = attempt->got[shown];
    double expected = attempt->cases->expected[shown];
    bool can_miss = exercise_is_of_kind(attempt->exercise, IN_SWEEP | IN_ARRAY);
    if (exercise_is_of_kind(attempt->exercise, IN_HITS)) {
        return direction_of_hits(attempt, got > expected);
    }
    if (can_miss && got == SWEEP_MISSES) {
        return "Here it overlooks a hit.";
    }
    if (can_miss && expected == SWEEP_MISSES) {
        return "Here it finds a hit where there is none.";
    }
    if (!isfinite(got)) {
        return "Here its answer is not a finite number.";
    }
    return got > expected ? "Here its answer is too large." : "Here its answer is too small.";
}

int pattern_describe(const Attempt *attempt, Diagnosis *diagnosis) {
    const Exercise *exercise = attempt->exercise;
    Tally best = best_situation(attempt);
    const Situation *situation = best.situation;
    paragraph_add(&diagnosis->hint, "%s", direction(attempt, best.first_wrong));
    if (!situation) {
        paragraph_add(&diagnosis->hint, "It is wrong for %d of %d inputs, of many kinds.",
                      attempt->wrong, attempt->cases->count);
        return best.first_wrong;
    }
    paragraph_add(&diagnosis->hint, "It is wrong %s %s.",
                  best.wrong == attempt->wrong ? "only when" : "nearly whenever",
                  text_format(situation->words, exercise->name_a, exercise->name_b).text);
    if (situation->mistake) {
        diagnosis->mistake = situation->mistake;
        paragraph_add(&diagnosis->hint, "%s", situation->question);
    }
    return best.first_wrong;
}
