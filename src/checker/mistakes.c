#include "checker/mistakes.h"

#include "base/array.h"
#include "checker/source.h"

#include <math.h>

// One answer of the student's, and one way in which they might have come to it.
typedef struct {
    const Exercise *exercise;
    Case input;
    double got;
    CollideEdges edges; // either rule is accepted, as a slip there often comes on top of another
    int variant;
} Trial;

// The kinds of exercise that a mistake can be made in.
enum { BOXES = 1, ROUND = 2, SNAP = 4, SWEEP = 8, HITS = BOXES | ROUND, ALL = HITS | SNAP | SWEEP };

typedef struct {
    int exercises;
    int variants; // how many ways there are to make it
    bool (*explains)(Trial trial);
    const char *clues; // if not NULL, the code must have one of these tokens
    const char *hint;
} Mistake;

static const char WHOLE_NUMBERS[] = "int long short abs floor trunc";
static const char LOGIC[] = "&& ||";

static bool gave(Trial trial, double answer) {
    return exercise_same_answer(trial.got, answer);
}

static double answer_to(Trial trial, Case input) {
    return exercise_answer(trial.exercise, input, trial.edges);
}

static bool is_right(Trial trial) {
    return gave(trial, answer_to(trial, trial.input));
}

static bool within(Trial trial, double low, double high) {
    return trial.edges == COLLIDE_TOUCH ? low <= high : low < high;
}

// One of the four comparisons of a rect test: 0 and 1 are for x, 2 and 3 for y.
static bool side(Trial trial, int which) {
    Figure a = which % 2 ? trial.input.a : trial.input.b;
    Figure b = which % 2 ? trial.input.b : trial.input.a;
    return which < 2 ? within(trial, a.x, b.x + b.w) : within(trial, a.y, b.y + b.h);
}

static bool all_sides(Trial trial) {
    return side(trial, 0) && side(trial, 1) && side(trial, 2) && side(trial, 3);
}

// From `a`, a point or a centre, to the nearest point of `b`, or to its centre if it is a circle.
static double distance(Figure a, Figure b) {
    double dx = a.x - fmin(fmax(a.x, b.x), b.x + b.w);
    double dy = a.y - fmin(fmax(a.y, b.y), b.y + b.h);
    return sqrt(dx * dx + dy * dy);
}

static int corners_inside(Trial trial, Figure rect, Figure other, int corners) {
    int count = 0;
    for (int i = 0; i < corners; i++) {
        Figure corner = {.x = rect.x + (i & 1 ? rect.w : 0), .y = rect.y + (i & 2 ? rect.h : 0)};
        trial.input = (Case){.a = corner, .b = other};
        count += other.r > 0 ? within(trial, distance(corner, other), other.r) : all_sides(trial);
    }
    return count;
}

static bool divides_by_zero_speed(Trial trial) {
    trial.edges = trial.exercise->edges;
    return is_right(trial) || (trial.input.dx == 0);
}

static bool misses_touching(Trial trial) {
    return trial.exercise->edges == COLLIDE_TOUCH && is_right(trial);
}

static bool ignores_an_axis(Trial trial) {
    Case input = trial.input;
    if (trial.variant == 0) {
        input.a.y = input.b.y + input.b.h / 2;
    } else {
        input.a.x = input.b.x + input.b.w / 2;
    }
    return gave(trial, answer_to(trial, input));
}

static bool swaps_and_or(Trial trial) {
    bool s[] = {side(trial, 0), side(trial, 1), side(trial, 2), side(trial, 3)};
    bool ways[] = {true, (s[0] && s[1]) || (s[2] && s[3]), (s[0] && s[2]) || (s[1] && s[3]),
                   s[0] || (s[1] && s[2] && s[3]), (s[0] && s[1] && s[2]) || s[3]};
    return gave(trial, ways[trial.variant]);
}

static bool drops_a_side(Trial trial) {
    bool hit = true;
    for (int i = 0; i < 4; i++) {
        hit &= i == trial.variant || side(trial, i);
    }
    return gave(trial, hit);
}

// The corners of a, of b or of both; all four, or only the top left.
static bool tests_corners(Trial trial) {
    Figure a = trial.input.a;
    Figure b = trial.input.b;
    int corners = trial.variant < 3 ? 4 : 1;
    bool of_a = trial.variant % 3 != 0 && corners_inside(trial, a, b, corners);
    bool of_b = trial.variant % 3 != 1 && corners_inside(trial, b, a, corners);
    bool has_corners = b.w > 0 && (a.w > 0 || (a.r > 0 && trial.variant % 3 != 1));
    return has_corners && gave(trial, of_a || of_b);
}

// Here and in the next, each bit of variant + 1 picks one of the four sizes.
static bool takes_size_for_edge(Trial trial) {
    Figure *a = &trial.input.a;
    Figure *b = &trial.input.b;
    if (trial.exercise->kind_b != COLLIDE_RECT) {
        return false;
    }
    int picked = trial.variant + 1;
    a->w -= picked & 1 && a->w > 0 ? a->x : 0;
    b->w -= picked & 2 ? b->x : 0;
    a->h -= picked & 4 && a->h > 0 ? a->y : 0;
    b->h -= picked & 8 ? b->y : 0;
    return gave(trial, a->r > 0 ? within(trial, distance(*a, *b), a->r) : all_sides(trial));
}

static bool mixes_width_and_height(Trial trial) {
    Case input = trial.input;
    int picked = trial.variant + 1;
    input.a.h = picked & 1 ? trial.input.a.w : input.a.h;
    input.b.h = picked & 2 ? trial.input.b.w : input.b.h;
    input.a.w = picked & 4 ? trial.input.a.h : input.a.w;
    input.b.w = picked & 8 ? trial.input.b.h : input.b.w;
    return gave(trial, answer_to(trial, input));
}

static bool takes_corner_for_centre(Trial trial) {
    Figure a = trial.input.a;
    Figure b = trial.input.b;
    Case input = {.a = {a.x - a.w / 2, a.y - a.h / 2, a.w, a.h, a.r},
                  .b = {b.x - b.w / 2, b.y - b.h / 2, b.w, b.h, b.r},
                  .dx = trial.input.dx};
    return gave(trial, answer_to(trial, input));
}

static bool takes_y_upward(Trial trial) {
    Case input = trial.input;
    input.a.y -= input.a.h;
    input.b.y -= input.b.h;
    return gave(trial, answer_to(trial, input));
}

// C reads low <= x <= high as (low <= x) <= high. Variant 1 is high >= x >= low.
static bool chain(Trial trial, double low, double x, double high) {
    return trial.variant == 0 ? within(trial, within(trial, low, x), high)
                              : within(trial, low, within(trial, x, high));
}

static bool chains_comparisons(Trial trial) {
    Figure a = trial.input.a;
    Figure b = trial.input.b;
    return gave(trial, chain(trial, b.x, a.x, b.x + b.w) && chain(trial, b.y, a.y, b.y + b.h));
}

// Variants 0 and 1 differ in which side of the comparison was squared.
static bool squares_one_side(Trial trial) {
    double apart = distance(trial.input.a, trial.input.b);
    double reach = trial.input.a.r + trial.input.b.r;
    return gave(trial, trial.variant == 0 ? within(trial, apart, sqrt(reach))
                                          : within(trial, apart, reach * reach));
}

static bool squares_each_radius(Trial trial) {
    Figure a = trial.input.a;
    Figure b = trial.input.b;
    return gave(trial, within(trial, distance(a, b), sqrt(a.r * a.r + b.r * b.r)));
}

static bool forgets_a_radius(Trial trial) {
    double reach = trial.variant == 0 ? trial.input.b.r : trial.input.a.r;
    return gave(trial, within(trial, distance(trial.input.a, trial.input.b), reach));
}

static bool boxes_the_circle(Trial trial) {
    Figure a = trial.input.a;
    double reach = a.r + trial.input.b.r;
    trial.input.a = (Figure){a.x - reach, a.y - reach, 2 * reach, 2 * reach, 0};
    return gave(trial, all_sides(trial));
}

static bool is_inverted(Trial trial) {
    return gave(trial, 1 - answer_to(trial, trial.input));
}

static bool is_constant(Trial trial) {
    return gave(trial, trial.variant - 1);
}

// Whole inputs come out right, unless what was cut off is a distance or a fraction of the move.
static bool truncates(Trial trial) {
    Case input = trial.input;
    double whole_distance = floor(distance(input.a, input.b));
    double cut = input.a.r + input.b.r > 0 ? within(trial, whole_distance, input.a.r + input.b.r)
                                           : trunc(answer_to(trial, input));
    return !case_is_whole(input) || (trial.variant == 0 ? is_right(trial) : gave(trial, cut));
}

static bool is_blocked(Trial trial) {
    return !exercise_same_answer(answer_to(trial, trial.input), trial.input.a.x + trial.input.dx);
}

static bool undoes_the_move(Trial trial) {
    return is_blocked(trial) ? gave(trial, trial.input.a.x) : is_right(trial);
}

static bool forgets_own_width(Trial trial) {
    return is_blocked(trial) && trial.input.dx > 0 ? gave(trial, trial.input.b.x) : is_right(trial);
}

static bool leaves_a_gap(Trial trial) {
    double gap = is_blocked(trial) ? copysign(1, trial.input.dx) : 0;
    return gave(trial, answer_to(trial, trial.input) - gap);
}

static bool tunnels(Trial trial) {
    Trial moved = trial;
    moved.input.a.x += trial.input.dx;
    return all_sides(trial) || all_sides(moved) ? is_right(trial) : gave(trial, SWEEP_MISSES);
}

static bool ignores_a_hit_at_the_start(Trial trial) {
    return all_sides(trial) || is_right(trial);
}

static bool only_moves_right(Trial trial) {
    return trial.input.dx <= 0 || is_right(trial);
}

// The first that fits is named, so those that predict every answer come before the vaguer ones.
static const Mistake MISTAKES[] = {
    {SWEEP, 1, divides_by_zero_speed, "/",
     "Dividing by zero speed: when dx is 0, answer before you divide by it."},
    {ALL, 1, misses_touching, NULL,
     "The wrong touching rule: here shapes that just touch do hit. Check < against <=."},
    {ALL, 1, is_right, NULL,
     "The wrong touching rule: here shapes that just touch do not overlap. Check <= against <."},
    {ALL, 2, ignores_an_axis, NULL,
     "One axis forgotten: the shapes must meet in x and in y, and only one is tested."},
    {BOXES, 5, swaps_and_or, LOGIC,
     "AND and OR swapped: a hit needs all four comparisons (&&); any one gap (||) is a miss."},
    {ALL, 3, is_constant, NULL, "It gives the same answer whatever the input."},
    {BOXES, 4, drops_a_side, NULL, "A comparison is missing: each of the four sides needs one."},
    {HITS, 6, tests_corners, NULL,
     "Only corners tested: shapes can hit with no corner inside the other, as in a plus sign."},
    {ALL, 15, mixes_width_and_height, NULL,
     "Width used as the height, or height as the width: x goes with w, and y with h."},
    {HITS, 15, takes_size_for_edge, NULL,
     "Width used as the right edge, or height as the bottom: those are at x + w and y + h."},
    {ALL, 1, takes_corner_for_centre, NULL,
     "A rect's x and y are its top left corner, not its centre."},
    {ALL, 1, takes_y_upward, NULL, "y grows downward: a rect's bottom is at y + h, not y - h."},
    {BOXES, 2, chains_comparisons, NULL,
     "Comparisons chained: C reads a <= x <= b as (a <= x) <= b. Write a <= x && x <= b."},
    {ROUND, 2, squares_one_side, NULL,
     "Radius not squared, or distance not squared: square both sides of the test, or neither."},
    {ROUND, 1, squares_each_radius, NULL,
     "Each radius squared on its own: add the radii first, and then square the sum."},
    {ROUND, 2, forgets_a_radius, NULL, "A radius is left out: a circle reaches beyond its centre."},
    {ROUND, 1, boxes_the_circle, NULL,
     "The circle is treated as a square, whose corners stick out. Measure the distance."},
    {HITS, 1, is_inverted, NULL, "The answer is inverted: true for a miss, and false for a hit."},
    {SNAP, 1, undoes_the_move, NULL,
     "The move is undone, which leaves a gap. Put the box flush against the wall."},
    {SNAP, 1, forgets_own_width, NULL,
     "The box's width is forgotten: x is its left edge, but its right edge meets the wall."},
    {SNAP, 1, leaves_a_gap, NULL, "It stops 1 px clear of the wall. Flush means no gap at all."},
    {SWEEP, 1, tunnels, NULL,
     "Tunnelling: only the end of the move is tested, so a fast box jumps over the wall."},
    {ALL, 2, truncates, WHOLE_NUMBERS,
     "Truncation to int: fractions get cut off. Use double, and fabs() in place of abs()."},
    {SWEEP, 1, ignores_a_hit_at_the_start, NULL,
     "It is wrong only when the box hits the wall before it moves. The answer is then 0."},
    {SNAP | SWEEP, 1, only_moves_right, NULL,
     "Only moves to the right work: think about a dx that is not positive."},
};

static int kind_of(const Exercise *exercise) {
    if (exercise->task != &TASK_HIT) {
        return exercise->task == &TASK_SNAP ? SNAP : exercise->task == &TASK_SWEEP ? SWEEP : 0;
    }
    return exercise->kind_a == COLLIDE_CIRCLE || exercise->kind_b == COLLIDE_CIRCLE ? ROUND : BOXES;
}

static bool explains_all(const Mistake *mistake, Trial trial, const Cases *cases,
                         const double *got) {
    for (int i = 0; i < cases->count; i++) {
        trial.input = cases->items[i];
        trial.got = got[i];
        Trial strict = trial;
        strict.edges = COLLIDE_OVERLAP;
        if (!mistake->explains(trial) && !mistake->explains(strict)) {
            return false;
        }
    }
    return true;
}

const char *mistakes_diagnose(const Attempt *attempt, const char *source) {
    const Exercise *exercise = attempt->exercise;
    for (const Mistake *mistake = MISTAKES; mistake < MISTAKES + COUNT_OF(MISTAKES); mistake++) {
        bool possible = (mistake->exercises & kind_of(exercise)) &&
                        (!mistake->clues || source_mentions(source, mistake->clues));
        for (int variant = 0; possible && variant < mistake->variants; variant++) {
            Trial trial = {.exercise = exercise, .edges = COLLIDE_TOUCH, .variant = variant};
            if (explains_all(mistake, trial, attempt->cases, attempt->got)) {
                return mistake->hint;
            }
        }
    }
    return NULL;
}
