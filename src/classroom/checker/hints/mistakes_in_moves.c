// Wrong ideas about moving boxes, arrays of walls and shadows.
#include "classroom/checker/hints/mistakes.h"

#include "classroom/checker/tasks.h"

#include <math.h>

static bool meets(const Guess *guess, Figure box, Figure wall) {
    double overlap = fmin(figure_overlap_x(box, wall), figure_overlap_y(box, wall));
    return guess->edges == COLLIDE_TOUCH ? overlap >= 0 : overlap > 0;
}

static double moved_x(const Guess *guess) {
    return guess->input.a.x + guess->input.dx;
}

static bool ends_in_wall(const Guess *guess) {
    Figure moved = guess->input.a;
    moved.x = moved_x(guess);
    return meets(guess, moved, guess->input.b);
}

static double flush_x(const Guess *guess, bool on_left) {
    Figure wall = guess->input.b;
    return on_left ? wall.x - guess->input.a.w : wall.x + wall.w;
}

// Right when nothing is in the way, and `stop` when the wall is.
static bool stops_at(const Guess *guess, double stop) {
    return guess_gave(guess, ends_in_wall(guess) ? stop : moved_x(guess));
}

static bool undoes_the_move(const Guess *guess) {
    return stops_at(guess, guess->input.a.x);
}

static bool forgets_own_width(const Guess *guess) {
    return stops_at(guess, guess->input.dx > 0 ? guess->input.b.x : flush_x(guess, false));
}

static bool leaves_a_gap(const Guess *guess) {
    return stops_at(guess, flush_x(guess, guess->input.dx > 0) - copysign(1, guess->input.dx));
}

static bool only_stops(const Guess *guess) {
    return stops_at(guess, flush_x(guess, guess->input.dx > 0));
}

static bool reverses_the_move(const Guess *guess) {
    double from = guess->variant == 0 ? guess->input.a.x : flush_x(guess, guess->input.dx > 0);
    return stops_at(guess, from - guess->input.dx);
}

static bool never_stops(const Guess *guess) {
    return guess_gave(guess, moved_x(guess)) ||
           (meets(guess, guess->input.a, guess->input.b) && guess->edges == COLLIDE_TOUCH);
}

static bool always_stops(const Guess *guess) {
    return guess_gave(guess, flush_x(guess, guess->input.dx > 0));
}

static bool returns_the_move(const Guess *guess) {
    return guess_gave(guess, guess_answer_to(guess, guess->input) - guess->input.a.x);
}

static bool only_moves_right(const Guess *guess) {
    return guess->input.dx <= 0 || guess_is_right(guess);
}

static bool stops_on_far_side(const Guess *guess) {
    return guess_is_right(guess) || stops_at(guess, flush_x(guess, guess->input.dx < 0));
}

static bool is_level(const Guess *guess) {
    double overlap = figure_overlap_y(guess->input.a, guess->input.b);
    return guess->edges == COLLIDE_TOUCH ? overlap >= 0 : overlap > 0;
}

// Variant 1 does not look at y either.
static bool stops_for_wall_behind(const Guess *guess) {
    bool goes_right = guess->input.dx > 0;
    double flush = flush_x(guess, goes_right);
    double stop = goes_right ? fmin(moved_x(guess), flush) : fmax(moved_x(guess), flush);
    return guess_gave(guess, guess->variant == 1 || is_level(guess) ? stop : moved_x(guess));
}

// It is a pixel out at most, or else it is blocked and ends short of the wall.
static bool stops_within_a_step(const Guess *guess) {
    double right = guess_answer_to(guess, guess->input);
    bool is_short = (guess->got - guess->input.a.x) * (guess->got - right) <= 0;
    return fabs(guess->got - right) <= 1 || (ends_in_wall(guess) && is_short);
}

static bool ignores_the_direction(const Guess *guess) {
    Case input = guess->input;
    input.dx = copysign(input.dx, input.b.x - input.a.x);
    return input.dx == 0 || guess_gave(guess, guess_answer_to(guess, input));
}

// At the start, the end, and from 1 to 9 places between.
static bool tries_a_few_places(const Guess *guess) {
    int steps = guess->variant + 2;
    for (int i = 0; i <= steps; i++) {
        Figure box = guess->input.a;
        box.x += guess->input.dx * i / steps;
        if (meets(guess, box, guess->input.b)) {
            return guess_gave(guess, (double)i / steps);
        }
    }
    return guess_gave(guess, SWEEP_MISSES);
}

// Right if they never touch or hit already, and otherwise `answer`.
static bool gives_at_touch(const Guess *guess, double answer) {
    double right = guess_answer_to(guess, guess->input);
    return guess_gave(guess, right > 0 ? answer : right);
}

static bool returns_the_position(const Guess *guess) {
    return gives_at_touch(guess, flush_x(guess, guess->input.dx > 0));
}

static bool returns_the_rest(const Guess *guess) {
    return gives_at_touch(guess, 1 - guess_answer_to(guess, guess->input));
}

static bool finds_a_later_touch(const Guess *guess) {
    Figure box = guess->input.a;
    box.x += guess->got * guess->input.dx;
    double right = guess_answer_to(guess, guess->input);
    bool is_touching = figure_overlap_x(box, guess->input.b) > -1e-6;
    return guess_is_right(guess) || (right >= 0 && guess->got > right && is_touching);
}

static bool knows_whether_it_hits(const Guess *guess) {
    return guess_is_right(guess) ||
           (guess_answer_to(guess, guess->input) > 0 && guess->got != SWEEP_MISSES);
}

static bool tunnels(const Guess *guess) {
    bool is_seen = meets(guess, guess->input.a, guess->input.b) || ends_in_wall(guess);
    return is_seen ? guess->variant == 1 || guess_is_right(guess) : guess_gave(guess, SWEEP_MISSES);
}

static bool returns_a_distance(const Guess *guess) {
    double scale = guess->variant == 0 ? fabs(guess->input.dx) : guess->input.dx;
    return gives_at_touch(guess, guess_answer_to(guess, guess->input) * scale);
}

static bool takes_steps(const Guess *guess) {
    double right = guess_answer_to(guess, guess->input);
    double step = guess->variant == 0 ? 0.11 : 1.01 / fabs(guess->input.dx);
    return right > 0 ? guess->got == SWEEP_MISSES || fabs(guess->got - right) <= step
                     : guess_is_right(guess) || guess->input.dx == 0;
}

static bool truncates_the_move(const Guess *guess) {
    return !case_is_whole(guess->input) ||
           (guess->variant == 0 ? guess_is_right(guess)
                                : guess_gave(guess, trunc(guess_answer_to(guess, guess->input))));
}

static bool ignores_a_hit_at_the_start(const Guess *guess) {
    return meets(guess, guess->input.a, guess->input.b) || guess_is_right(guess);
}

static bool finds_the_last(const Guess *guess) {
    int last = case_wall_count(&guess->input) - 1;
    while (last >= 0 && !meets(guess, guess->input.a, case_wall(&guess->input, last))) {
        last--;
    }
    return guess_gave(guess, last);
}

static bool looks_at_one_wall(const Guess *guess) {
    return case_wall_count(&guess->input) == 0 ||
           guess_gave(guess, meets(guess, guess->input.a, guess->input.b) ? 0 : NO_WALL);
}

static bool keeps_the_last_walls_result(const Guess *guess) {
    int last = case_wall_count(&guess->input) - 1;
    bool hits = last >= 0 && meets(guess, guess->input.a, case_wall(&guess->input, last));
    return guess_gave(guess, hits ? last : NO_WALL);
}

static bool reads_past_the_end(const Guess *guess) {
    double right = guess_answer_to(guess, guess->input);
    return guess_gave(guess, right == NO_WALL ? case_wall_count(&guess->input) : right);
}

static bool returns_yes_or_no(const Guess *guess) {
    bool found = guess_answer_to(guess, guess->input) != NO_WALL;
    return guess_gave(guess, found ? 1 : -guess->variant);
}

static bool casts_two_corners(const Guess *guess) {
    return guess->input.axis.x * guess->input.axis.y < 0 ||
           (guess->variant == 1 && guess->input.axis.x + guess->input.axis.y < 0) ||
           guess_is_right(guess);
}

static bool has_no_gap(const Guess *guess) {
    return guess_gave(guess, fmax(guess_answer_to(guess, guess->input), 0));
}

// The first that fits is named, so those that predict every answer come before the vaguer ones.
// clang-format off
const Mistake MISTAKES_IN_MOVES[] = {
    {"move-undone", IN_STOPS, 1, undoes_the_move, NULL, {.by = NO_EDIT},
     "The move is undone: after a hit, the box is back where it started. Read again where it should "
     "end."},
    {"own-width-forgotten", IN_SNAP, 1, forgets_own_width, NULL, {THESE_EDITS, .kind = EDIT_TERM_MISSING},
     "The box's width is forgotten: x is its left edge, but its right edge meets the wall."},
    {"gap-left", IN_SNAP, 1, leaves_a_gap, NULL, {THESE_EDITS, .kind = EDIT_OFFSET},
     "It stops 1 px clear of the wall. Flush means no gap at all."},
    {"no-bounce", IN_BOUNCE, 1, only_stops, NULL, {.by = NO_EDIT},
     "It stops at the wall, but the rest of the move should be spent going back."},
    {"whole-move-reversed", IN_BOUNCE, 2, reverses_the_move, NULL, {.by = NO_EDIT},
     "The whole move is turned round, but only the part that is left at the wall should be."},
    {"never-stops", IN_STOPS, 1, never_stops, NULL, {THESE_EDITS, .kind = EDIT_QUANTITY},
     "It makes the whole move even into the wall. Is the test made where the box is, or where it "
     "would end up?"},
    {"always-stops", IN_SNAP, 1, always_stops, NULL, {.by = NO_EDIT},
     "It snaps to the wall whether or not the move would overlap it. Test that first."},
    {"wall-behind", IN_SNAP, 2, stops_for_wall_behind, NULL, {.by = NO_EDIT},
     "A wall behind the box stops it too. Being past the wall's near edge is not yet overlapping "
     "it: the box may be past the whole wall."},
    {"move-for-position", IN_STOPS, 1, returns_the_move, NULL, {.by = ANY_EDIT},
     "It returns how far the box moves, but the answer is its new x."},
    {"distance-for-fraction", IN_SWEEP, 2, returns_a_distance, NULL, {THESE_EDITS, .kind = EDIT_FRACTION},
     "It returns a distance, but the answer is a fraction of the move, from 0 to 1."},
    {"position-for-fraction", IN_SWEEP, 1, returns_the_position, NULL, {.by = ANY_EDIT},
     "It returns where the box is when it touches, but the answer is a fraction of the move."},
    {"rest-for-fraction", IN_SWEEP, 1, returns_the_rest, NULL, {.by = ANY_EDIT},
     "It returns the part of the move that is left at the touch, and not the part that is made."},
    {"wall-behind", IN_SWEEP, 1, ignores_the_direction, NULL, {.by = NO_EDIT},
     "The direction of the move has no say: it hits a wall that the box is moving away from."},
    {"tunnelling", IN_SWEEP, 2, tunnels, NULL, {.by = NO_EDIT},
     "Tunnelling: it finds the wall only if the box ends up in it, so a fast box jumps over."},
    {"small-steps", IN_SWEEP, 9, tries_a_few_places, NULL, {.by = NO_EDIT},
     "It tries only a few places along the move, and the first touch falls between two of them. "
     "Work the fraction out from the gap."},
    {"small-steps", IN_SWEEP, 2, takes_steps, "for while", {.by = NO_EDIT},
     "It tries the move in small steps, and the first touch falls between two of them. Work the "
     "fraction out from the gap."},
    {"small-steps", IN_STOPS, 1, stops_within_a_step, "for while", {.by = NO_EDIT},
     "It moves in steps, and the flush position falls between two of them. Work that position out "
     "from the wall's edge."},
    {"truncation", IN_STOPS | IN_SWEEP, 2, truncates_the_move, WHOLE_NUMBER_CLUES, {.by = NO_CAUSE},
     LOSES_FRACTIONS},
    {"hit-at-start", IN_SWEEP, 1, ignores_a_hit_at_the_start, NULL, {.by = NO_CAUSE},
     "It is wrong only when the box hits the wall before it moves. The answer is then 0."},
    {"right-only", IN_STOPS | IN_SWEEP, 1, only_moves_right, NULL, {.by = NO_CAUSE},
     "Only moves to the right work: think about a dx that is not positive."},
    {"wrong-side", IN_SNAP, 1, stops_on_far_side, NULL, {.by = NO_CAUSE},
     "The box sometimes ends on the far side of the wall. Which side it came from depends on dx alone."},
    {"last-for-first", IN_SWEEP, 1, finds_a_later_touch, NULL, {.by = NO_CAUSE},
     "It gives a moment when the box does touch the wall, but not the first such moment."},
    {"wrong-fraction", IN_SWEEP, 1, knows_whether_it_hits, NULL, {.by = NO_CAUSE},
     "It is right about whether the box meets the wall, but the fraction that it then gives is "
     "wrong. How far does the box go before it touches, out of how far in all?"},
    {"last-for-first", IN_ARRAY, 1, finds_the_last, NULL, {.by = NO_EDIT},
     "It finds the last wall that is hit, and not the first. When should the loop stop?"},
    {"returns-too-early", IN_ARRAY, 1, looks_at_one_wall, NULL, {THESE_EDITS, .kind = EDIT_EARLY_RETURN},
     "Only the first wall is looked at: a miss there does not mean that the rest miss too."},
    {"result-overwritten", IN_ARRAY, 1, keeps_the_last_walls_result, NULL, {.by = NO_EDIT},
     "Only the last wall has a say: a miss there undoes an earlier hit. When should the loop stop?"},
    {"past-the-end", IN_ARRAY, 1, reads_past_the_end, NULL, {.by = NO_EDIT},
     "It goes one past the end of the array, whose last wall is walls[count - 1]."},
    {"truth-for-index", IN_ARRAY, 2, returns_yes_or_no, NULL, {.by = NO_EDIT},
     "It says whether a wall is hit, but the answer is which one: its index."},
    {"gap-as-zero", IN_SHADOWS, 1, has_no_gap, NULL, {.by = ANY_EDIT},
     "It gives 0 for shadows that are apart, but the answer is then minus the gap."},
    {"two-corners-cast", IN_SHADOWS, 2, casts_two_corners, NULL, {.by = NO_CAUSE},
     "It is wrong only when the axis has a negative part. Which corners end the shadow then?"},
    {0},
};
// clang-format on
