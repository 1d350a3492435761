// What the exercises ask for. Hits, sweeps and bounces get their answers from the collision
// library.
#include "classroom/checker/tasks.h"

#include "base/array.h"

#include <math.h>

static CollideRect rect_of(Figure figure) {
    return (CollideRect){figure.x, figure.y, figure.w, figure.h};
}

static bool rects_meet(Figure a, Figure b, CollideEdges edges) {
    return collide_rect_rect(rect_of(a), rect_of(b), edges, NULL);
}

static CollidePoint nearest_point(Figure a, Figure b) {
    return (CollidePoint){fmin(fmax(a.x, b.x), b.x + b.w), fmin(fmax(a.y, b.y), b.y + b.h)};
}

double figure_distance(Figure a, Figure b) {
    CollidePoint nearest = nearest_point(a, b);
    double dx = a.x - nearest.x;
    double dy = a.y - nearest.y;
    return sqrt(dx * dx + dy * dy);
}

double figure_overlap_x(Figure a, Figure b) {
    return fmin(a.x + a.w + a.r - (b.x - b.r), b.x + b.w + b.r - (a.x - a.r));
}

double figure_overlap_y(Figure a, Figure b) {
    return fmin(a.y + a.h + a.r - (b.y - b.r), b.y + b.h + b.r - (a.y - a.r));
}

static Phrase span_text(const char *name, double from, double size) {
    return size > 0 ? text_format("%s runs from %.9g to %.9g", name, from, from + size)
                    : text_format("%s is at %.9g", name, from);
}

static Phrase meeting_text(double overlap) {
    if (overlap < 0) {
        return text_format("a gap of %.9g", -overlap);
    }
    return text_format("%s", overlap == 0 ? "they just touch" : "they overlap");
}

static void add_spans(const Exercise *exercise, Figure a, Figure b, Paragraph *out) {
    paragraph_add(out, "In x, %s and %s: %s.", span_text(exercise->name_a, a.x, a.w).text,
                  span_text(exercise->name_b, b.x, b.w).text,
                  meeting_text(figure_overlap_x(a, b)).text);
    paragraph_add(out, "In y, %s and %s: %s.", span_text(exercise->name_a, a.y, a.h).text,
                  span_text(exercise->name_b, b.y, b.h).text,
                  meeting_text(figure_overlap_y(a, b)).text);
}

// ---- Do they hit? ----

static double hit_answer(const Exercise *exercise, const Case *input, CollideEdges edges) {
    return collide_shapes(figure_shape(exercise->kind_a, input->a),
                          figure_shape(exercise->kind_b, input->b), edges, NULL);
}

static void hit_sums(const Exercise *exercise, const Case *input, Paragraph *out) {
    Figure a = input->a;
    Figure b = input->b;
    if (a.r + b.r == 0) {
        add_spans(exercise, a, b, out);
        return;
    }
    CollidePoint nearest = nearest_point(a, b);
    double distance = figure_distance(a, b);
    double reach = a.r + b.r;
    paragraph_add(out,
                  "From %.9g,%.9g to the %s of %s, %.9g,%.9g, is %.9g across and %.9g down:", a.x,
                  a.y, b.r > 0 ? "centre" : "nearest point", exercise->name_b, nearest.x, nearest.y,
                  fabs(a.x - nearest.x), fabs(a.y - nearest.y));
    const char *compared = "exactly";
    if (distance != reach) {
        compared = distance < reach ? "less than" : "more than";
    }
    paragraph_add(out, "a distance of %.6g, which is %s %s, %.9g.", distance, compared,
                  a.r > 0 && b.r > 0 ? "the two radii together" : "the radius", reach);
}

static Case same_pair(const Exercise *exercise, const Case *input, double got) {
    (void)exercise;
    (void)got;
    return *input;
}

const Task TASK_HIT = {"bool", TAKES_NO_MORE, hit_answer, hit_sums, NULL, same_pair};

// ---- Stop flush against a wall, or bounce off it ----

static Figure after_move(const Case *input) {
    Figure box = input->a;
    box.x += input->dx;
    return box;
}

static double flush_x(const Case *input) {
    return input->dx > 0 ? input->b.x - input->a.w : input->b.x + input->b.w;
}

static double snap_answer(const Exercise *exercise, const Case *input, CollideEdges edges) {
    (void)exercise;
    Figure moved = after_move(input);
    return rects_meet(moved, input->b, edges) ? flush_x(input) : moved.x;
}

static void snap_sums(const Exercise *exercise, const Case *input, Paragraph *out) {
    Figure moved = after_move(input);
    paragraph_add(out, "The whole move would take box.x to %.9g.", moved.x);
    add_spans(exercise, moved, input->b, out);
    if (rects_meet(moved, input->b, COLLIDE_OVERLAP)) {
        paragraph_add(out, "The box is flush with the wall at x = %.9g, with %.9g still to go.",
                      flush_x(input), fabs(moved.x - flush_x(input)));
    } else {
        paragraph_add(out, "So nothing stops it.");
    }
}

// The handouts promise that the box starts clear, moves, and does not jump the wall.
static bool is_short_move(Case *input, Random *random) {
    (void)random;
    CollideSweep sweep = collide_sweep_rect_rect(rect_of(input->a), rect_of(input->b),
                                                 (CollidePoint){input->dx, 0}, COLLIDE_OVERLAP);
    return input->dx != 0 && !rects_meet(input->a, input->b, COLLIDE_OVERLAP) &&
           rects_meet(after_move(input), input->b, COLLIDE_OVERLAP) == sweep.hit;
}

static Case moved_pair(const Exercise *exercise, const Case *input, double got) {
    (void)exercise;
    (void)got;
    return (Case){.a = after_move(input), .b = input->b};
}

const Task TASK_SNAP = {"double", TAKES_DX, snap_answer, snap_sums, is_short_move, moved_pair};

// What is left of the move at the wall is spent going back.
static double bounce_answer(const Exercise *exercise, const Case *input, CollideEdges edges) {
    double stop = snap_answer(exercise, input, edges);
    return stop - (after_move(input).x - stop);
}

const Task TASK_BOUNCE = {"double", TAKES_DX, bounce_answer, snap_sums, is_short_move, moved_pair};

// ---- When does a moving box first touch? ----

static double sweep_answer(const Exercise *exercise, const Case *input, CollideEdges edges) {
    (void)exercise;
    CollideSweep sweep = collide_sweep_rect_rect(rect_of(input->a), rect_of(input->b),
                                                 (CollidePoint){input->dx, 0}, edges);
    return sweep.hit ? sweep.time : SWEEP_MISSES;
}

static void sweep_sums(const Exercise *exercise, const Case *input, Paragraph *out) {
    double gap = -figure_overlap_x(input->a, input->b);
    add_spans(exercise, input->a, input->b, out);
    if (figure_overlap_y(input->a, input->b) < 0) {
        paragraph_add(out, "No sideways move closes a gap in y.");
    } else if (gap <= 0) {
        paragraph_add(out, "So they hit before the box moves.");
    } else if (input->dx * (input->b.x - input->a.x) <= 0) {
        paragraph_add(out, "The box %s.", input->dx == 0 ? "stands still" : "moves away");
    } else {
        paragraph_add(out, "The box moves %.9g toward the wall, so the gap is %.6g of the move.",
                      fabs(input->dx), gap / fabs(input->dx));
    }
}

// The box is stretched over its whole path.
static Case swept_pair(const Exercise *exercise, const Case *input, double got) {
    Case pair = same_pair(exercise, input, got);
    pair.a.x += fmin(input->dx, 0);
    pair.a.w += fabs(input->dx);
    return pair;
}

const Task TASK_SWEEP = {"double", TAKES_DX, sweep_answer, sweep_sums, NULL, swept_pair};

// ---- Which wall of an array is hit first? ----

static double first_hit_answer(const Exercise *exercise, const Case *input, CollideEdges edges) {
    (void)exercise;
    for (int i = 0; i < case_wall_count(input); i++) {
        if (rects_meet(input->a, case_wall(input, i), edges)) {
            return i;
        }
    }
    return NO_WALL;
}

static void first_hit_sums(const Exercise *exercise, const Case *input, Paragraph *out) {
    (void)exercise;
    for (int i = 0; i < case_wall_count(input); i++) {
        Figure wall = case_wall(input, i);
        double overlap = fmin(figure_overlap_x(input->a, wall), figure_overlap_y(input->a, wall));
        paragraph_add(out, "box and walls[%d]: %s.", i, meeting_text(overlap).text);
    }
    paragraph_add(out,
                  case_wall_count(input) > 0 ? "There are no more walls." : "There are no walls.");
}

// Puts `b` somewhere in an array of small walls near the box, or leaves the array empty.
static bool add_walls(Case *input, Random *random) {
    enum { ONE_EMPTY_IN = 40, FARTHEST = 5, LARGEST = 3 };
    int count = random_int(random, 1, ONE_EMPTY_IN) == 1 ? 0 : random_int(random, 1, MAX_WALLS);
    int place = random_int(random, 0, count > 0 ? count - 1 : 0);
    Figure given = input->b;
    input->b = (Figure){0};
    for (int i = 0; i < count; i++) {
        Figure wall = {0};
        wall.x = input->a.x + random_int(random, -2, FARTHEST);
        wall.y = input->a.y + random_int(random, -2, FARTHEST);
        wall.w = random_int(random, 1, LARGEST);
        wall.h = random_int(random, 1, LARGEST);
        Figure *slot = i == 0 ? &input->b : &input->more[i - 1];
        *slot = i == place ? given : wall;
    }
    return true;
}

// The box, and the first wall about which the two answers disagree.
static Case disputed_pair(const Exercise *exercise, const Case *input, double got) {
    double right = first_hit_answer(exercise, input, exercise->edges);
    int index = 0;
    while (index + 1 < case_wall_count(input) && index != right && index != got) {
        index++;
    }
    return (Case){.a = input->a, .b = case_wall(input, index)};
}

const Task TASK_FIRST_HIT = {"int",          TAKES_WALLS, first_hit_answer,
                             first_hit_sums, add_walls,   disputed_pair};

// ---- How far do two shadows overlap? ----

AxisShadow figure_shadow(Figure rect, CollidePoint axis) {
    double corner = rect.x * axis.x + rect.y * axis.y;
    double across = rect.w * axis.x;
    double down = rect.h * axis.y;
    return (AxisShadow){corner + fmin(across, 0) + fmin(down, 0),
                        corner + fmax(across, 0) + fmax(down, 0)};
}

static double shadows_answer(const Exercise *exercise, const Case *input, CollideEdges edges) {
    (void)exercise;
    (void)edges;
    AxisShadow a = figure_shadow(input->a, input->axis);
    AxisShadow b = figure_shadow(input->b, input->axis);
    double overlap = fmin(a.to, b.to) - fmax(a.from, b.from);
    return exercise_same_answer(overlap, 0) ? 0 : overlap; // 0.6 and 0.8 are not exact
}

static void shadows_sums(const Exercise *exercise, const Case *input, Paragraph *out) {
    (void)exercise;
    AxisShadow a = figure_shadow(input->a, input->axis);
    AxisShadow b = figure_shadow(input->b, input->axis);
    paragraph_add(out, "On this axis, a's shadow runs from %s to %s, and b's from %s to %s.",
                  text_rounded(a.from, 6).text, text_rounded(a.to, 6).text,
                  text_rounded(b.from, 6).text, text_rounded(b.to, 6).text);
}

// Far from 0, a float would round a slanting shadow by more than an answer may be off.
static bool add_axis(Case *input, Random *random) {
    static const CollidePoint AXES[] = {{1, 0},  {0, 1},      {0.6, 0.8},  {0.8, 0.6},
                                        {-1, 0}, {-0.6, 0.8}, {0.8, -0.6}, {-0.8, -0.6}};
    const double farthest = 50;
    input->axis = AXES[random_int(random, 0, COUNT_OF(AXES) - 1)];
    return fabs(input->a.x) + fabs(input->a.y) + input->a.w + input->b.w < farthest;
}

const Task TASK_SHADOWS = {"double", TAKES_AXIS, shadows_answer, shadows_sums, add_axis, NULL};
