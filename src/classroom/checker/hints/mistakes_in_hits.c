// Wrong ideas about whether two shapes hit.
#include "classroom/checker/hints/mistakes.h"

#include "classroom/checker/tasks.h"

#include <math.h>

static bool within(const Guess *guess, double low, double high) {
    return guess->edges == COLLIDE_TOUCH ? low <= high : low < high;
}

static bool boxes_meet(const Guess *guess, Figure a, Figure b) {
    return within(guess, 0, figure_overlap_x(a, b)) && within(guess, 0, figure_overlap_y(a, b));
}

static bool has_point(const Guess *guess, Figure shape, double x, double y) {
    Figure point = {.x = x, .y = y};
    return shape.r > 0 ? within(guess, figure_distance(point, shape), shape.r)
                       : boxes_meet(guess, point, shape);
}

// One of the four comparisons of a rect test: 0 and 1 are for x, 2 and 3 for y.
static bool side(const Guess *guess, int which) {
    Figure a = which % 2 ? guess->input.a : guess->input.b;
    Figure b = which % 2 ? guess->input.b : guess->input.a;
    return which < 2 ? within(guess, a.x, b.x + b.w) : within(guess, a.y, b.y + b.h);
}

static bool swaps_and_or(const Guess *guess) {
    bool s[] = {side(guess, 0), side(guess, 1), side(guess, 2), side(guess, 3)};
    bool ways[] = {(s[0] && s[1]) || (s[2] && s[3]), (s[0] && s[2]) || (s[1] && s[3]),
                   s[0] || (s[1] && s[2] && s[3]), (s[0] && s[1] && s[2]) || s[3]};
    return guess_gave(guess, ways[guess->variant]);
}

static bool takes_one_axis(const Guess *guess) {
    return guess_gave(guess,
                      within(guess, 0, figure_overlap_x(guess->input.a, guess->input.b)) ||
                          within(guess, 0, figure_overlap_y(guess->input.a, guess->input.b)));
}

static bool drops_a_side(const Guess *guess) {
    bool hit = true;
    for (int i = 0; i < 4; i++) {
        hit = hit && (guess_errs_in(guess, i) || side(guess, i));
    }
    return guess_gave(guess, hit);
}

// How much of the x axis and of the y axis two rects share, were both lengths taken as one number.
static bool joins_the_overlaps(const Guess *guess) {
    double across = figure_overlap_x(guess->input.a, guess->input.b);
    double down = figure_overlap_y(guess->input.a, guess->input.b);
    double ways[] = {across * down, fabs(across * down), across + down};
    return guess_gave(guess, within(guess, 0, ways[guess->variant]));
}

static bool needs_equal_edges(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    bool across = a.x == b.x || a.x == b.x + b.w || a.x + a.w == b.x || a.x + a.w == b.x + b.w;
    bool down = a.y == b.y || a.y == b.y + b.h || a.y + a.h == b.y || a.y + a.h == b.y + b.h;
    return across || down || guess_gave(guess, false);
}

enum { WAYS_TO_REACH = 8 };

static double reach_for(double a, double b, int way) {
    double reaches[WAYS_TO_REACH] = {a,     b,     fmax(a, b), fmin(a, b),
                                     a + b, a / 2, b / 2,      fmax(a, b) / 2};
    return reaches[way];
}

static bool measures_between_corners(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    return guess_gave(guess,
                      within(guess, fabs(a.x - b.x), reach_for(a.w, b.w, guess->variant)) &&
                          within(guess, fabs(a.y - b.y), reach_for(a.h, b.h, guess->variant)));
}

static bool has_a_corner(const Guess *guess, Figure shape, Figure rect, int corners) {
    const double xs[] = {rect.x, rect.x + rect.w, rect.x, rect.x + rect.w};
    const double ys[] = {rect.y, rect.y, rect.y + rect.h, rect.y + rect.h};
    for (int i = 0; i < corners; i++) {
        if (has_point(guess, shape, xs[i], ys[i])) {
            return true;
        }
    }
    return false;
}

// The corners of a, of b or of both; all four, or only the top left.
static bool tests_corners(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    int corners = guess->variant < 3 ? 4 : 1;
    bool of_a = guess->variant % 3 != 0 && has_a_corner(guess, b, a, corners);
    bool of_b = guess->variant % 3 != 1 && has_a_corner(guess, a, b, corners);
    bool has_corners = b.w > 0 && (a.w > 0 || (a.r > 0 && guess->variant % 3 != 1));
    return has_corners && guess_gave(guess, of_a || of_b);
}

// The top left and bottom right corners of a; variant 1 has those of b too.
static bool tests_two_corners(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    bool of_a = has_point(guess, b, a.x, a.y) || has_point(guess, b, a.x + a.w, a.y + a.h);
    bool of_b = has_point(guess, a, b.x, b.y) || has_point(guess, a, b.x + b.w, b.y + b.h);
    return a.w > 0 && guess_gave(guess, of_a || (guess->variant == 1 && of_b));
}

// The rect's centre in a, a's centre in the rect, or either.
static bool tests_centres(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    bool of_a = guess->variant != 0 && has_point(guess, b, a.x + a.w / 2, a.y + a.h / 2);
    bool of_b = guess->variant != 1 && has_point(guess, a, b.x + b.w / 2, b.y + b.h / 2);
    return b.w > 0 && (a.w > 0 || (a.r > 0 && guess->variant != 1)) &&
           guess_gave(guess, of_a || of_b);
}

// The circle's top, bottom, left and right; variant 1 has its centre too.
static bool tests_four_rim_points(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    return a.r > 0 && guess_gave(guess, has_point(guess, b, a.x - a.r, a.y) ||
                                            has_point(guess, b, a.x + a.r, a.y) ||
                                            has_point(guess, b, a.x, a.y - a.r) ||
                                            has_point(guess, b, a.x, a.y + a.r) ||
                                            (guess->variant == 1 && has_point(guess, b, a.x, a.y)));
}

static bool has_middle_of_a_side(const Guess *guess, Figure shape, Figure rect) {
    return has_point(guess, shape, rect.x + rect.w / 2, rect.y) ||
           has_point(guess, shape, rect.x + rect.w / 2, rect.y + rect.h) ||
           has_point(guess, shape, rect.x, rect.y + rect.h / 2) ||
           has_point(guess, shape, rect.x + rect.w, rect.y + rect.h / 2);
}

// Any choice of four sets of the points of `rect`: its corners, the middles of its sides, its
// centre; and the centre of the other shape.
static bool has_chosen_point(const Guess *guess, Figure other, Figure rect) {
    return (guess_errs_in(guess, 0) && has_a_corner(guess, other, rect, 4)) ||
           (guess_errs_in(guess, 1) && has_middle_of_a_side(guess, other, rect)) ||
           (guess_errs_in(guess, 2) &&
            has_point(guess, other, rect.x + rect.w / 2, rect.y + rect.h / 2)) ||
           (guess_errs_in(guess, 3) &&
            has_point(guess, rect, other.x + other.w / 2, other.y + other.h / 2));
}

// The points are b's, a's, or those of both.
static bool tests_some_points(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    int whose = guess->variant / ANY_OF_FOUR;
    Guess choice = *guess;
    choice.variant %= ANY_OF_FOUR;
    bool of_a = whose != 0 && a.w > 0 && has_chosen_point(&choice, b, a);
    bool of_b = whose != 1 && has_chosen_point(&choice, a, b);
    return b.w > 0 && a.w + a.r > 0 && guess_gave(guess, of_a || of_b);
}

// Variant 1 counts a centre in the rect too.
static bool takes_sides_for_lines(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    double across = fmin(fabs(a.x - b.x), fabs(a.x - b.x - b.w));
    double down = fmin(fabs(a.y - b.y), fabs(a.y - b.y - b.h));
    return b.w > 0 && guess_gave(guess, within(guess, fmin(across, down), a.r) ||
                                            (guess->variant == 1 && has_point(guess, b, a.x, a.y)));
}

static bool encloses(const Guess *guess, Figure outer, Figure inner) {
    if (outer.r > 0) {
        return within(guess, figure_distance(inner, outer) + inner.r, outer.r);
    }
    return has_point(guess, outer, inner.x - inner.r, inner.y - inner.r) &&
           has_point(guess, outer, inner.x + inner.w + inner.r, inner.y + inner.h + inner.r);
}

// a in b, b in a, or either.
static bool tests_enclosing(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    return a.w + a.r > 0 && guess_gave(guess, (guess->variant != 0 && encloses(guess, b, a)) ||
                                                  (guess->variant != 1 && encloses(guess, a, b)));
}

static bool takes_size_for_edge(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    a.w -= guess_errs_in(guess, 0) && a.w > 0 ? a.x : 0;
    b.w -= guess_errs_in(guess, 1) ? b.x : 0;
    a.h -= guess_errs_in(guess, 2) && a.h > 0 ? a.y : 0;
    b.h -= guess_errs_in(guess, 3) ? b.y : 0;
    return guess->exercise->kind_b == COLLIDE_RECT &&
           guess_gave(guess, a.r > 0 ? within(guess, figure_distance(a, b), a.r)
                                     : boxes_meet(guess, a, b));
}

// C reads low <= x <= high as (low <= x) <= high. Variant 1 is high >= x >= low.
static bool chain(const Guess *guess, double low, double x, double high) {
    return guess->variant == 0 ? within(guess, within(guess, low, x), high)
                               : within(guess, low, within(guess, x, high));
}

static bool chains_comparisons(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    return guess_gave(guess,
                      chain(guess, b.x, a.x, b.x + b.w) && chain(guess, b.y, a.y, b.y + b.h));
}

// Variants 0 and 1 differ in which side of the comparison was squared.
static bool squares_one_side(const Guess *guess) {
    double apart = figure_distance(guess->input.a, guess->input.b);
    double reach = guess->input.a.r + guess->input.b.r;
    return guess_gave(guess, guess->variant == 0 ? within(guess, apart, sqrt(reach))
                                                 : within(guess, apart, reach * reach));
}

static bool squares_each_radius(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    return guess_gave(guess, within(guess, figure_distance(a, b), sqrt(a.r * a.r + b.r * b.r)));
}

static bool forgets_a_radius(const Guess *guess) {
    double reach = guess->variant == 0 ? guess->input.b.r : guess->input.a.r;
    return guess_gave(guess, within(guess, figure_distance(guess->input.a, guess->input.b), reach));
}

static bool needs_a_centre_inside(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    return b.r > 0 && guess_gave(guess, within(guess, figure_distance(a, b), fmax(a.r, b.r)));
}

static bool has_wrong_reach(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    double reaches[] = {2 * fmin(a.r, b.r), 2 * fmax(a.r, b.r), fmin(a.r, b.r), a.r * b.r};
    return b.r > 0 &&
           guess_gave(guess, within(guess, figure_distance(a, b), reaches[guess->variant]));
}

// The difference of the two distances, with its sign either way or without; or of their squares.
static bool measures_from_origin(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    double reach = a.r + b.r;
    double difference = hypot(a.x, a.y) - hypot(b.x, b.y);
    if (guess->variant >= 3) {
        difference = a.x * a.x + a.y * a.y - b.x * b.x - b.y * b.y;
        reach *= reach;
    }
    double ways[] = {difference, -difference, fabs(difference)};
    bool is_close = fabs(fabs(difference) - reach) < 1e-9; // rounding decides these
    return b.r > 0 &&
           (is_close || guess_gave(guess, within(guess, ways[guess->variant % 3], reach)));
}

static bool is_inverted(const Guess *guess) {
    return guess_gave(guess, 1 - guess_answer_to(guess, guess->input));
}

// The square around it, or in variant 1 the square inside it.
static bool boxes_the_circle(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    double scale = guess->variant == 0 ? 1 : sqrt(0.5);
    a.r *= scale;
    b.r *= scale;
    return guess_gave(guess, boxes_meet(guess, a, b));
}

static bool only_overlooks(const Guess *guess) {
    return guess_gave(guess, false) || guess_is_right(guess);
}

static bool takes_centre_for_corner(const Guess *guess) {
    Case input = guess->input;
    input.a.x += input.a.r;
    input.a.y += input.a.r;
    input.b.x += input.b.r;
    input.b.y += input.b.r;
    return guess_gave(guess, guess_answer_to(guess, input));
}

static bool adds_the_sides(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    double across = fmax(0, fmax(b.x - a.x, a.x - b.x - b.w));
    double down = fmax(0, fmax(b.y - a.y, a.y - b.y - b.h));
    double signed_sum = a.x - b.x + a.y - b.y;
    double ways[] = {across + down, fabs(signed_sum), signed_sum, -signed_sum};
    return guess_gave(guess, within(guess, ways[guess->variant], a.r + b.r));
}

enum { WAYS_TO_ROUND = 7 };

static double radius_for(Figure shape, int way) {
    double w = shape.w;
    double h = shape.h;
    double diameters[WAYS_TO_ROUND] = {w,           h,           fmax(w, h), fmin(w, h),
                                       hypot(w, h), (w + h) / 2, 2 * w};
    return shape.r + diameters[way] / 2;
}

// The distance is between the centres, or in the later variants between the corners.
static bool rounds_the_rect(const Guess *guess) {
    Figure a = guess->input.a;
    Figure b = guess->input.b;
    int way = guess->variant % WAYS_TO_ROUND;
    double half = guess->variant < WAYS_TO_ROUND ? 0.5 : 0;
    double apart = hypot(a.x - b.x + (a.w - b.w) * half, a.y - b.y + (a.h - b.h) * half);
    return b.w > 0 &&
           guess_gave(guess, within(guess, apart, radius_for(a, way) + radius_for(b, way)));
}

// Whole inputs come out right, unless what was cut off is a distance.
static bool truncates(const Guess *guess) {
    Case input = guess->input;
    bool cut = within(guess, floor(figure_distance(input.a, input.b)), input.a.r + input.b.r);
    return !case_is_whole(input) ||
           (guess->variant == 0 ? guess_is_right(guess) : guess_gave(guess, cut));
}

// The first that fits is named, so those that predict every answer come before the vaguer ones.
// clang-format off
const Mistake MISTAKES_IN_HITS[] = {
    {"and-or-swapped", IN_BOXES, 4, swaps_and_or, "|| or", {THESE_EDITS, .kind = EDIT_AND_OR},
     "It answers as if AND and OR were swapped: a hit needs all four comparisons, and any one gap "
     "is a miss."},
    {"one-axis-enough", IN_HITS, 1, takes_one_axis, NULL, {.by = NO_EDIT},
     "It says hit when the shapes meet on just one axis. A gap on either is a miss."},
    {"comparison-missing", IN_BOXES, ANY_OF_FOUR, drops_a_side, NULL, {THESE_EDITS, EDIT_ABSOLUTE, EDIT_QUANTITY},
     "A comparison is missing, or has no effect: each of the four sides needs one."},
    {"corners-only", IN_HITS, 6, tests_corners, NULL, {.by = NO_EDIT},
     "It finds a hit only when a corner is inside the other shape. But shapes can hit with none of "
     "the corners that it tests inside, as these do."},
    {"corners-only", IN_BOXES, 2, tests_two_corners, NULL, {.by = NO_EDIT},
     "It finds a hit only when one of two corners is inside the other shape. But shapes can hit "
     "with no corner inside."},
    {"centre-only", IN_HITS, 3, tests_centres, NULL, {.by = ANY_EDIT},
     "It finds a hit only when a centre is inside the other shape. But shapes can hit at their "
     "edges, with neither centre inside."},
    {"rim-points-only", IN_ROUND, 2, tests_four_rim_points, NULL, {.by = NO_EDIT},
     "Only four points of the circle are tested, and it can hit with none of them in the other "
     "shape."},
    {"inside-for-hit", IN_HITS, 3, tests_enclosing, NULL, {.by = ANY_EDIT},
     "It asks whether one shape is wholly inside the other, but any overlap at all is a hit."},
    {"size-for-edge", IN_HITS, ANY_OF_FOUR, takes_size_for_edge, NULL,
     {THESE_EDITS, EDIT_SIZE_FOR_EDGE, EDIT_TERM_MISSING},
     "Width used as the right edge, or height as the bottom: those are at x + w and y + h."},
    {"chained-comparison", IN_BOXES, 2, chains_comparisons, NULL, {THESE_EDITS, .kind = EDIT_CHAIN},
     "Comparisons chained: a <= x <= b is read as (a <= x) <= b. Each needs a test of its own."},
    {"square-mismatch", IN_ROUND, 2, squares_one_side, NULL, {THESE_EDITS, .kind = EDIT_SQUARE},
     "Radius not squared, or distance not squared: square both sides of the test, or neither."},
    {"radii-squared-apart", IN_ROUND, 1, squares_each_radius, NULL, {.by = ANY_EDIT},
     "Each radius squared on its own: add the radii first, and then square the sum."},
    {"radius-left-out", IN_ROUND, 2, forgets_a_radius, NULL, {THESE_EDITS, .kind = EDIT_TERM_MISSING},
     "A radius is left out: a circle reaches beyond its centre."},
    {"centre-only", IN_ROUND, 1, needs_a_centre_inside, NULL, {.by = ANY_EDIT},
     "It finds a hit only when a centre is inside the other circle, so only one radius counts. "
     "But circles can hit at their rims."},
    {"from-the-origin", IN_ROUND, 6, measures_from_origin, NULL, {.by = ANY_EDIT},
     "It compares how far each is from 0,0, which is not how far they are from each other. "
     "Subtract the positions first, and then square."},
    {"points-only", IN_HITS, 3 * ANY_OF_FOUR, tests_some_points, NULL, {.by = NO_EDIT},
     "It finds a hit only when one of a few points, such as a corner or a middle, is inside the "
     "other shape. But shapes can hit anywhere along a side."},
    {"circle-as-square", IN_ROUND, 2, boxes_the_circle, NULL, {.by = NO_EDIT},
     "The circle is treated as a square, which reaches further at its corners than at its "
     "sides. Measure the distance."},
    {"centre-for-corner", IN_ROUND, 1, takes_centre_for_corner, NULL, {.by = ANY_EDIT},
     "A circle's x and y are already its centre, and not a corner."},
    {"sides-added", IN_ROUND, 4, adds_the_sides, NULL, {.by = ANY_EDIT},
     "It answers as if the distances across and down were added. The straight line needs each "
     "squared on its own: use Pythagoras."},
    {"rect-as-circle", IN_HITS, 2 * WAYS_TO_ROUND, rounds_the_rect, NULL, {.by = ANY_EDIT},
     "A rect is treated as a circle, but it reaches further in some directions than in others."},
    {"sides-as-lines", IN_ROUND, 2, takes_sides_for_lines, NULL, {.by = NO_EDIT},
     "It treats each side of the rect as a line that goes on for ever, and asks only about those "
     "lines. A side ends at its corners, and the rect is solid."},
    {"overlaps-joined", IN_BOXES, 3, joins_the_overlaps, NULL, {.by = ANY_EDIT},
     "It answers as if x and y were joined into one number, such as an area, in which two gaps can "
     "cancel out. Each axis needs a test of its own."},
    {"corner-distance", IN_BOXES, WAYS_TO_REACH, measures_between_corners, NULL, {.by = NO_EDIT},
     "It asks only how far apart the two x's and the two y's are, and not which comes first. But "
     "a rect reaches only right and down from its x and y."},
    {"inverted", IN_HITS, 1, is_inverted, NULL, {THESE_EDITS, EDIT_INVERTED, EDIT_DIRECTION},
     "The answer is inverted: true for a miss, and false for a hit."},
    {"rim-points-only", IN_ROUND, 1, only_overlooks, "cos", {.by = NO_EDIT},
     "Points on the rim cannot find every hit: the other shape may lie between two of them, or "
     "wholly inside the circle. One distance decides it."},
    {"wrong-reach", IN_ROUND, 4, has_wrong_reach, NULL, {.by = NO_CAUSE},
     "Its answers depend on the distance between the centres, as they should, but change at the "
     "wrong distance. How far apart are the centres when the two just touch?"},
    {"equal-edges", IN_BOXES, 1, needs_equal_edges, "== ===", {.by = NO_CAUSE},
     "It finds a hit only where two edges are exactly equal. Shapes are solid, so anywhere between "
     "the edges counts too."},
    {"whole-steps", IN_HITS, 1, truncates, "for while", {.by = NO_CAUSE},
     "It is right for whole numbers, but a position may have a fraction, and a loop steps over "
     "those. Compare the edges themselves."},
    {"truncation", IN_HITS, 2, truncates, WHOLE_NUMBER_CLUES, {.by = NO_CAUSE}, LOSES_FRACTIONS},
    {0},
};
// clang-format on
