// Hit or miss? Shapes are drawn at random until they make the case that a problem is about.
#include "classroom/worksheet/problem.h"

#include <math.h>

typedef bool PairCase(CollideShape a, CollideShape b);

static CollideShape random_shape(Random *random, CollideKind kind) {
    int w = kind == COLLIDE_RECT ? random_int(random, 2, 7) : 0;
    int h = kind == COLLIDE_RECT ? random_int(random, 2, 7) : 0;
    int r = kind == COLLIDE_CIRCLE ? random_int(random, 2, 4) : 0;
    int margin = r ? r : 1; // at x = 0, a width can be mistaken for a right edge and go unnoticed
    double x = random_int(random, margin, GRID_COLUMNS - w - margin);
    double y = random_int(random, margin, GRID_ROWS - h - margin);
    if (kind == COLLIDE_RECT) {
        return (CollideShape){kind, .rect = {x, y, w, h}};
    }
    return r ? (CollideShape){kind, .circle = {x, y, r}} : (CollideShape){kind, .point = {x, y}};
}

static Problem find_pair(Random *random, CollideKind first, CollideKind second, PairCase *is_case,
                         bool hit) {
    for (;;) {
        CollideShape a = random_shape(random, first);
        CollideShape b = random_shape(random, second);
        if (collide_shapes(a, b, COLLIDE_TOUCH, NULL) == hit && is_case(a, b)) {
            return (Problem){.shapes = {a, b}, .is_hit_or_miss = true};
        }
    }
}

static void shuffle(Random *random, int order[], int count) {
    for (int i = 0; i < count; i++) {
        int other = random_int(random, 0, i);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}

static const char *truth(bool is_true) {
    return is_true ? "true" : "false";
}

// ---- Boxes ----

// By this amount on one axis, where a gap is negative, and plainly on the other.
static bool overlaps_by(Rect a, Rect b, double amount) {
    double across = fmin(a.x + a.w, b.x + b.w) - fmax(a.x, b.x);
    double down = fmin(a.y + a.h, b.y + b.h) - fmax(a.y, b.y);
    return fmin(across, down) == amount && fmax(across, down) > 1;
}

static bool is_near_an_edge(CollideShape a, CollideShape b) {
    Point p = a.point;
    Rect r = b.rect;
    double inside = fmin(fmin(p.x - r.x, r.x + r.w - p.x), fmin(p.y - r.y, r.y + r.h - p.y));
    return fabs(inside) == 1;
}

static bool is_close_call(CollideShape a, CollideShape b) {
    return overlaps_by(a.rect, b.rect, 1) || overlaps_by(a.rect, b.rect, -1);
}

static bool is_flush(CollideShape a, CollideShape b) {
    return overlaps_by(a.rect, b.rect, 0);
}

static bool is_plus_sign(CollideShape wide, CollideShape tall) {
    Rect a = wide.rect, b = tall.rect;
    return a.x < b.x && a.x + a.w > b.x + b.w && b.y < a.y && b.y + b.h > a.y + a.h;
}

static Phrase edges_of(const char *name, Rect r) {
    return text_format("%s: left %g, right %g + %g = %g, top %g, bottom %g + %g = %g", name, r.x,
                       r.x, r.w, r.x + r.w, r.y, r.y, r.h, r.y + r.h);
}

static Phrase two_comparisons(const CollideStep steps[2]) {
    Phrase line = {""};
    for (const CollideStep *step = steps; step < steps + 2; step++) {
        const char *sign = step->op[0] == '>' ? "≥" : "≤";
        text_append(&line, "%s %s %s: %g %s %g is %s. ", step->name, sign, step->other_name,
                    step->value, sign, step->other, truth(step->truth));
    }
    return line;
}

static void work_box_problem(Problem *problem) {
    CollideShape a = problem->shapes[0], b = problem->shapes[1];
    CollideLog log = {0};
    collide_shapes(a, b, COLLIDE_TOUCH, &log);
    Phrase *line = problem->working;
    if (a.kind == COLLIDE_RECT) {
        *line++ = edges_of("A", a.rect);
    }
    *line++ = edges_of("B", b.rect);
    *line++ = two_comparisons(log.steps);
    *line = two_comparisons(log.steps + 2);
}

void problems_on_boxes(Random *random, Problem problems[PROBLEMS_IN_PART]) {
    PairCase *const cases[] = {is_close_call, is_close_call, is_flush, is_plus_sign};
    const bool hits[] = {false, random_int(random, 0, 1), true, true};
    int order[PROBLEMS_IN_PART - 1];
    shuffle(random, order, PROBLEMS_IN_PART - 1);
    problems[0] =
        find_pair(random, COLLIDE_POINT, COLLIDE_RECT, is_near_an_edge, random_int(random, 0, 1));
    for (int i = 1; i < PROBLEMS_IN_PART; i++) {
        int which = order[i - 1];
        problems[i] = find_pair(random, COLLIDE_RECT, COLLIDE_RECT, cases[which], hits[which]);
    }
    for (int i = 0; i < PROBLEMS_IN_PART; i++) {
        work_box_problem(&problems[i]);
    }
}

// ---- Circles ----

// Every test of a circle measures between two points, and compares that with a radius.
typedef struct {
    Point from, to;
    double radius;
} Measured;

static Measured measure(CollideShape a, CollideShape b) {
    if (a.kind == COLLIDE_POINT) {
        return (Measured){a.point, {b.circle.x, b.circle.y}, b.circle.r};
    }
    Circle c = a.circle;
    if (b.kind == COLLIDE_CIRCLE) {
        return (Measured){{c.x, c.y}, {b.circle.x, b.circle.y}, c.r + b.circle.r};
    }
    Rect r = b.rect;
    Point nearest = {fmin(fmax(c.x, r.x), r.x + r.w), fmin(fmax(c.y, r.y), r.y + r.h)};
    return (Measured){{c.x, c.y}, nearest, c.r};
}

// Too close to judge from a sketch, and at a slant, so that a test of squares would say hit.
static bool needs_the_sum(CollideShape a, CollideShape b) {
    Measured measured = measure(a, b);
    double dx = fabs(measured.to.x - measured.from.x), dy = fabs(measured.to.y - measured.from.y);
    return fmin(dx, dy) > 0 && fmax(dx, dy) <= measured.radius &&
           fabs(dx * dx + dy * dy - measured.radius * measured.radius) <= measured.radius + 1;
}

static bool has_equal_radii(CollideShape a, CollideShape b) {
    return a.circle.r == b.circle.r && needs_the_sum(a, b);
}

static bool has_unequal_radii(CollideShape a, CollideShape b) {
    return a.circle.r != b.circle.r && needs_the_sum(a, b);
}

// The box's nearest point is on a side, not at a corner.
static bool faces_a_side(CollideShape a, CollideShape b) {
    Measured measured = measure(a, b);
    double dx = fabs(measured.to.x - measured.from.x), dy = fabs(measured.to.y - measured.from.y);
    return fmin(dx, dy) == 0 && fabs(dx + dy - measured.radius) <= 1;
}

static void work_circle_problem(Problem *problem) {
    CollideShape a = problem->shapes[0], b = problem->shapes[1];
    Measured measured = measure(a, b);
    double dx = measured.to.x - measured.from.x, dy = measured.to.y - measured.from.y;
    double squared = dx * dx + dy * dy, limit = measured.radius * measured.radius;
    Phrase *line = problem->working;
    if (b.kind == COLLIDE_RECT) {
        *line++ = text_format("B's nearest point to the centre is x = %g, y = %g.", measured.to.x,
                              measured.to.y);
    } else if (a.kind == COLLIDE_CIRCLE) {
        *line++ = text_format("Add the radii first: %g + %g = %g.", a.circle.r, b.circle.r,
                              measured.radius);
    }
    *line++ = text_format("dx = %g − %g = %s%g and dy = %g − %g = %s%g", measured.to.x,
                          measured.from.x, dx < 0 ? "−" : "", fabs(dx), measured.to.y,
                          measured.from.y, dy < 0 ? "−" : "", fabs(dy));
    *line++ = text_format("distance² = %g + %g = %g", dx * dx, dy * dy, squared);
    *line = text_format("distance² ≤ %g²: %g ≤ %g is %s.", measured.radius, squared, limit,
                        truth(squared <= limit));
}

void problems_on_circles(Random *random, Problem problems[PROBLEMS_IN_PART]) {
    static const struct {
        CollideKind first, second;
        PairCase *is_case;
    } CASES[PROBLEMS_IN_PART] = {
        {COLLIDE_POINT, COLLIDE_CIRCLE, needs_the_sum},
        {COLLIDE_CIRCLE, COLLIDE_CIRCLE, has_equal_radii},
        {COLLIDE_CIRCLE, COLLIDE_CIRCLE, has_unequal_radii},
        {COLLIDE_CIRCLE, COLLIDE_RECT, faces_a_side},
        {COLLIDE_CIRCLE, COLLIDE_RECT, needs_the_sum},
    };
    int order[PROBLEMS_IN_PART];
    shuffle(random, order, PROBLEMS_IN_PART);
    int hits = random_int(random, 2, 3);
    for (int i = 0; i < PROBLEMS_IN_PART; i++) {
        problems[i] =
            find_pair(random, CASES[i].first, CASES[i].second, CASES[i].is_case, order[i] < hits);
        work_circle_problem(&problems[i]);
    }
}
