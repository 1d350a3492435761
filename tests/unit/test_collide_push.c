#include "support/unit.h"

#include "base/array.h"
#include "classroom/lessons/kit/excerpt.h"
#include "collide/push.h"
#include "notation/notation.h"
#include "support/lattice.h"

enum { MOST = LATTICE_CORNERS };

// A shape as corners and a radius, with room for its own corners.
typedef struct {
    CollideShape shape;
    Point corners[MOST];
    int count;
    double radius;
} Convex;

static bool all_on_the_right(Point from, Point to, const Point points[], int count) {
    bool all = from.x != to.x || from.y != to.y;
    for (int i = 0; i < count; i++) {
        all &= line_side(from, to, points[i]) >= -1e-11;
    }
    return all;
}

static bool is_convex(const Point corners[], int count) {
    bool clockwise = true, anticlockwise = true;
    for (int i = 0; i < count; i++) {
        clockwise &= all_on_the_right(corners[i], corners[(i + 1) % count], corners, count);
        anticlockwise &= all_on_the_right(corners[(i + 1) % count], corners[i], corners, count);
    }
    return clockwise || anticlockwise;
}

// A circle, a rect, a convex polygon or a turned rect, of at least this size.
static void pick(Convex *convex, Random *random, int kind, double smallest) {
    Rect rect = lattice_shape(random, COLLIDE_RECT, NULL).rect;
    rect = (Rect){rect.x, rect.y, rect.w + smallest, rect.h + smallest};
    double degrees = kind == 3 ? random_int(random, -3600, 3600) / 10.0 : 0;
    *convex = (Convex){.count = 4};
    convex->shape = (CollideShape){COLLIDE_POLYGON,
                                   .polygon = collide_turned_rect(rect, degrees, convex->corners)};
    if (kind == 0) {
        *convex = (Convex){
            {COLLIDE_CIRCLE, .circle = {rect.x, rect.y, rect.w}}, {{rect.x, rect.y}}, 1, rect.w};
    } else if (kind == 1) {
        convex->shape = (CollideShape){COLLIDE_RECT, .rect = rect};
    } else if (kind == 2) {
        do {
            convex->shape = lattice_shape(random, COLLIDE_POLYGON, convex->corners);
            convex->count = convex->shape.polygon.count;
        } while (!is_convex(convex->corners, convex->count));
    }
}

static double distance_to_origin(Point from, Point to) {
    double dx = to.x - from.x, dy = to.y - from.y;
    double along = fmin(fmax(-(from.x * dx + from.y * dy) / (dx * dx + dy * dy), 0), 1);
    return hypot(from.x + along * dx, from.y + along * dy);
}

// No axes and no shadows: the moves that put a corner of a on a corner of b are points, and their
// convex hull holds every move that ends in a hit. The depth is the distance from no move at all to
// that hull's outline. It is negative for a miss.
static double depth_by_hull(const Convex *a, const Convex *b) {
    Point moves[MOST * MOST] = {0};
    int count = 0;
    for (int i = 0; i < a->count * b->count; i++) {
        Point from = a->corners[i % a->count], to = b->corners[i / a->count];
        moves[count++] = (Point){to.x - from.x, to.y - from.y};
    }
    double nearest = INFINITY;
    bool inside = true;
    for (int i = 0; i < count * count; i++) {
        Point from = moves[i % count], to = moves[i / count];
        if (hypot(to.x - from.x, to.y - from.y) > 1e-6 &&
            all_on_the_right(from, to, moves, count)) {
            nearest = fmin(nearest, distance_to_origin(from, to));
            inside &= line_side(from, to, (Point){0, 0}) > 0;
        }
    }
    if (isinf(nearest)) { // the hull is one point
        return a->radius + b->radius - hypot(moves[0].x, moves[0].y);
    }
    return a->radius + b->radius + (inside ? nearest : -nearest);
}

static bool hits_after(const Convex *a, const Convex *b, Point normal, double distance) {
    Point corners[MOST], by = {normal.x * distance, normal.y * distance};
    return collide_shapes(lattice_placed(a->shape, 1, by, corners), b->shape, COLLIDE_TOUCH, NULL);
}

static void the_depth_is_the_distance_to_the_hull_and_the_move_parts_them(void **state) {
    Random random = {21};
    int hits = 0, touches = 0;
    for (int i = 0; i < 16000; i++) {
        Convex a, b;
        pick(&a, &random, i % 4, 0);
        pick(&b, &random, i / 4 % 4, 0);
        CollidePush push = collide_push(a.shape, b.shape, NULL);
        double expected = depth_by_hull(&a, &b);
        if (push.hit ? fabs(push.depth - expected) > 1e-9 : expected > 1e-9) {
            fail_msg("%s %s: %g, not %g", notation_shape(a.shape).text,
                     notation_shape(b.shape).text, push.depth, expected);
        }
        if (push.hit) {
            assert_near(hypot(push.normal.x, push.normal.y), 1, 1e-15);
            assert_false(hits_after(&a, &b, push.normal, push.depth + 1e-6));
        }
        if (push.hit && expected < 1e-9 && i % 4 < 3 && i / 4 % 4 < 3) {
            assert_near(push.depth, 0, 0);
            touches++;
        }
        hits += push.hit;
    }
    assert_in_range(hits, 4000, 12000);
    assert_in_range(touches, 500, 4000);
}

static double plain_push(const Convex *a, const Convex *b, Point *normal) {
    if (a->count > 1) {
        return polygon_push(a->corners, a->count, b->corners, b->count, normal);
    }
    return b->count > 1 ? circle_polygon_push(a->shape.circle, b->corners, b->count, normal)
                        : circle_circle_push(a->shape.circle, b->shape.circle, normal);
}

static void the_plain_form_agrees_and_its_deciding_line_is_marked(void **state) {
    Random random = {22};
    for (int i = 0; i < 8000; i++) {
        Convex a, b;
        pick(&a, &random, i % 4, 1);
        pick(&b, &random, i % 4 ? 1 + i / 4 % 3 : i / 4 % 4, 1);
        CollideLog log = {0};
        CollidePush push = collide_push(a.shape, b.shape, &log);
        const CollideStep *step = collide_log_deciding(&log);
        assert_int_equal(step->truth, push.hit);
        if (fabs(depth_by_hull(&a, &b)) < 1e-9) {
            continue; // the plain form may round a touch either way
        }
        Point normal;
        double depth = plain_push(&a, &b, &normal);
        assert_near(depth, push.hit ? push.depth : -1, 1e-12);
        assert_false(push.hit && hits_after(&a, &b, normal, depth + 1e-6));
        Excerpt excerpt = excerpt_of_step(&log, step);
        assert_string_equal(excerpt.function, a.count > 1   ? "polygon_push"
                                              : b.count > 1 ? "circle_polygon_push"
                                                            : "circle_circle_push");
        assert_contains(excerpt_line(&excerpt, excerpt.marked).text,
                        push.hit ? "shortest way out" : "a gap");
    }
}

static void any_shapes_get_the_pair_tests_verdict_and_a_way_out_at_any_scale(void **state) {
    const double scales[] = {1, 999983, 0x1p-150, 0x1p140};
    Random random = {23};
    for (int i = 0; i < 20000; i++) {
        Point corners[4][MOST], nowhere = {0, 0};
        double scale = scales[i / 25 % COUNT_OF(scales)];
        Convex a = {.shape = lattice_shape(&random, i % 5, corners[0])};
        Convex b = {.shape = lattice_shape(&random, i / 5 % 5, corners[1])};
        CollideLog log = {0};
        CollidePush push = collide_push(lattice_placed(a.shape, scale, nowhere, corners[2]),
                                        lattice_placed(b.shape, scale, nowhere, corners[3]), &log);
        assert_int_equal(push.hit, lattice_oracle(a.shape, b.shape, COLLIDE_TOUCH));
        assert_int_equal(collide_log_deciding(&log)->truth, push.hit);
        assert_false(hits_after(&a, &b, push.normal, push.depth / scale + 1e-6));
    }
}

static void an_empty_shape_misses(void **state) {
    CollideShape big = {COLLIDE_CIRCLE, .circle = {0, 0, 9}};
    Point corners[4];
    const CollideShape empties[] = {
        {COLLIDE_RECT, .rect = {0, 0, -1, 1}},
        {COLLIDE_CIRCLE, .circle = {NAN, 0, 1}},
        {COLLIDE_POLYGON, .polygon = collide_turned_rect((Rect){0, 0, 1, 1}, INFINITY, corners)},
    };
    for (int i = 0; i < COUNT_OF(empties); i++) {
        CollideLog log = {0};
        assert_false(collide_push(big, empties[i], &log).hit);
        assert_false(collide_push(empties[i], big, &log).hit);
    }
}

static void a_turned_rect_is_where_sine_and_cosine_put_it(void **state) {
    for (int tenths = -7300; tenths <= 7300; tenths += 5) {
        Point corners[4];
        collide_turned_rect((Rect){10, 20, 8, 6}, tenths / 10.0, corners);
        double angle = tenths * acos(-1) / 1800;
        const Point arms[] = {{-4, -3}, {4, -3}, {4, 3}, {-4, 3}};
        for (int i = 0; i < 4; i++) {
            assert_near(corners[i].x, 14 + arms[i].x * cos(angle) - arms[i].y * sin(angle), 2e-14);
            assert_near(corners[i].y, 23 + arms[i].x * sin(angle) + arms[i].y * cos(angle), 2e-14);
        }
    }
}

static void half_turns_leave_a_rect_in_tenths_exactly_where_it_was(void **state) {
    Point corners[4];
    collide_turned_rect((Rect){0.1, 0.7, 0.2, 0.1}, -180, corners);
    assert_near(corners[2].x, 0.1, 0);
    assert_near(corners[2].y, 0.7, 0);
    assert_near(corners[0].x, 0.1 + 0.2, 0);
    assert_near(corners[0].y, 0.7 + 0.1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_depth_is_the_distance_to_the_hull_and_the_move_parts_them),
        cmocka_unit_test(the_plain_form_agrees_and_its_deciding_line_is_marked),
        cmocka_unit_test(any_shapes_get_the_pair_tests_verdict_and_a_way_out_at_any_scale),
        cmocka_unit_test(an_empty_shape_misses),
        cmocka_unit_test(a_turned_rect_is_where_sine_and_cosine_put_it),
        cmocka_unit_test(half_turns_leave_a_rect_in_tenths_exactly_where_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
