#include "support/unit.h"

#include "notation/notation.h"
#include "support/lattice.h"

static Phrase answer(const char *line, CollideEdges edges) {
    CollideShape shapes[2];
    Corners corners[2];
    CollidePoint move;
    Error error;
    assert_true(notation_read_pair(line, shapes, corners, &move, &error));
    CollideSweep sweep = collide_sweep(shapes[0], shapes[1], move, edges);
    return !sweep.hit ? text_format("miss")
                      : text_format("%s %s,%s", text_rounded(sweep.time, 12).text,
                                    text_rounded(sweep.normal.x, 12).text,
                                    text_rounded(sweep.normal.y, 12).text);
}

#define check(line, touch, overlap)                                                                \
    assert_string_equal(answer(line, COLLIDE_TOUCH).text, touch);                                  \
    assert_string_equal(answer(line, COLLIDE_OVERLAP).text, overlap)

static void a_fast_shape_does_not_jump_a_small_one(void **state) {
    check("point:1,3 circle:1,28,5 0,80", "0.25 0,-1", "0.25 0,-1");
    check("rect:0,0,4,4 rect:504,0,1,9 1000,0", "0.5 -1,0", "0.5 -1,0");
    check("point:0,0 point:3,4 6,8", "0.5 -0.6,-0.8", "0.5 -0.6,-0.8");
}

static void starting_flush_agrees_with_the_pair_test(void **state) {
    check("rect:0,0,4,4 rect:4,1,4,4 3,1", "0 -1,0", "0 -1,0");
    check("rect:0,0,4,4 rect:4,1,4,4 -3,1", "0 -1,0", "miss");
    check("circle:0,0,2 circle:3,4,3 -1,0", "0 -0.6,-0.8", "miss");
    check("circle:0,0,2 circle:3,4,3 1,0", "0 -0.6,-0.8", "0 -0.6,-0.8");
}

static void leaving_a_corner_is_no_overlap(void **state) {
    check("rect:5,20,7,7 rect:12,0,20,20 -2,-2", "0 0,1", "miss");
}

static void starting_overlapped_gives_the_shortest_way_out(void **state) {
    check("rect:7,2,4,4 rect:0,0,8,8 50,0", "0 1,0", "0 1,0");
    check("circle:4,7,2 rect:0,0,8,8 0,0", "0 0,1", "0 0,1");
    check("circle:1,1,2 circle:1,1,3 5,0", "0 -1,0", "0 -1,0");
}

static void sliding_along_an_edge_only_touches(void **state) {
    check("rect:0,0,4,4 rect:6,4,4,4 8,0", "0.25 -1,0", "miss");
    check("circle:0,0,4 rect:6,4,4,4 8,0", "0.75 0,-1", "miss");
    check("circle:0,0,2 circle:6,5,3 8,0", "0.75 0,-1", "miss");
}

static void ending_exactly_at_contact_only_touches(void **state) {
    check("point:3,-9 rect:0,-2,7,7 0,7", "1 0,-1", "miss");
    check("circle:0,0,5 rect:10,4,2,2 7,0", "1 -0.6,-0.8", "miss");
    check("rect:10,4,2,2 circle:0,0,5 -7,0", "1 0.6,0.8", "miss");
}

static void not_moving_is_the_pair_test(void **state) {
    check("rect:0,0,4,4 rect:4,0,4,4 0,0", "0 -1,0", "miss");
    check("rect:0,0,4,4 rect:5,0,4,4 0,0", "miss", "miss");
    check("point:1,1 point:1,1 0,0", "0 0,-1", "0 0,-1");
}

static void a_circle_clears_a_corner_that_its_bounds_would_hit(void **state) {
    check("circle:-8,0,5 rect:0,0,9,9 8,-8", "miss", "miss");
}

static void the_nearest_miss_in_the_exact_range_is_a_miss(void **state) {
    check("point:0,0 circle:-1,8000000,8000000 4000000,1", "miss", "miss");
}

static CollideShape at_time(CollideShape shape, CollidePoint move, double time) {
    return lattice_placed(shape, 1, (CollidePoint){move.x * time, move.y * time}, NULL);
}

// At 840 times the size, every 840th of the move is on the lattice, and so is every moment at
// which two rects can begin or cease to touch.
static double first_substep(CollideShape a, CollideShape b, CollidePoint move, CollideEdges edges) {
    enum { STEPS = 840 };
    a = lattice_placed(a, STEPS, (CollidePoint){0, 0}, NULL);
    b = lattice_placed(b, STEPS, (CollidePoint){0, 0}, NULL);
    for (int step = 0; step <= STEPS; step++) {
        if (collide_shapes(at_time(a, move, step), b, edges, NULL)) {
            return (double)step / STEPS;
        }
    }
    return INFINITY;
}

// A graze can fall between two substeps. Then a circle a hair larger hits at that very time.
static bool grazes(CollideShape a, CollideShape b) {
    CollideShape *round = a.kind == COLLIDE_RECT ? &b : &a;
    if (round->kind == COLLIDE_RECT) {
        return false;
    }
    double radius = round->kind == COLLIDE_CIRCLE ? round->circle.r : 0;
    *round = (CollideShape){COLLIDE_CIRCLE, .circle = {round->point.x, round->point.y, radius}};
    round->circle.r += 1e-12;
    return collide_shapes(a, b, COLLIDE_TOUCH, NULL);
}

static bool agrees(CollideShape a, CollideShape b, CollidePoint move, CollideEdges edges) {
    CollideSweep sweep = collide_sweep(a, b, move, edges);
    double first = first_substep(a, b, move, edges);
    if (!sweep.hit) {
        return first == INFINITY;
    }
    CollideShape there = at_time(a, move, sweep.time);
    bool on_time = first == INFINITY ? edges == COLLIDE_TOUCH && grazes(there, b)
                                     : sweep.time <= first + 1e-12 && sweep.time > first - 0.0012;
    bool normal_parts_them =
        first == 0 || !collide_shapes(at_time(there, sweep.normal, 1e-6), b, COLLIDE_TOUCH, NULL);
    return on_time && normal_parts_them && fabs(hypot(sweep.normal.x, sweep.normal.y) - 1) < 1e-15;
}

static void sweeps_agree_with_fine_substeps(void **state) {
    Random random = {1};
    for (int i = 0; i < 18000; i++) {
        CollideShape a = lattice_shape(&random, i % 3, NULL);
        CollideShape b = lattice_shape(&random, i / 3 % 3, NULL);
        CollidePoint move = {random_int(&random, -8, 8), random_int(&random, -8, 8)};
        if (!agrees(a, b, move, i / 9 % 2)) {
            fail_msg("%s %s %g,%g (%s)", notation_shape(a).text, notation_shape(b).text, move.x,
                     move.y, NOTATION_EDGES[i / 9 % 2]);
        }
    }
}

static void swapping_scaling_or_shifting_the_shapes_keeps_the_time(void **state) {
    const double scale = 999983;
    Random random = {2};
    for (int i = 0; i < 90000; i++) {
        CollideShape a = lattice_shape(&random, i % 3, NULL);
        CollideShape b = lattice_shape(&random, i / 3 % 3, NULL);
        CollidePoint move = lattice_point(&random), by = {random_int(&random, 0, 999999), -77};
        CollideSweep sweep = collide_sweep(a, b, move, i / 9 % 2);
        CollideSweep other =
            collide_sweep(lattice_placed(b, scale, by, NULL), lattice_placed(a, scale, by, NULL),
                          (CollidePoint){-move.x * scale, -move.y * scale}, i / 9 % 2);
        assert_int_equal(other.hit, sweep.hit);
        assert_near(other.time, sweep.time, 1e-12);
    }
}

static void rounding_never_hides_a_hit_at_either_end_of_the_move(void **state) {
    Random random = {3};
    for (int i = 0; i < 90000; i++) {
        CollidePoint by = {0.7, 0.3}, way = lattice_point(&random);
        CollidePoint move = {way.x * 0.1, way.y * 0.1};
        CollideShape a = lattice_placed(lattice_shape(&random, i % 3, NULL), 0.1, by, NULL);
        CollideShape b = lattice_placed(lattice_shape(&random, i / 3 % 3, NULL), 0.1, by, NULL);
        CollideEdges edges = i / 9 % 2;
        CollideSweep sweep = collide_sweep(a, b, move, edges);
        if (collide_shapes(a, b, edges, NULL)) {
            assert_true(sweep.hit && sweep.time == 0);
        }
        assert_true(sweep.hit || !collide_shapes(at_time(a, move, 1), b, edges, NULL));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_shape_does_not_jump_a_small_one),
        cmocka_unit_test(starting_flush_agrees_with_the_pair_test),
        cmocka_unit_test(leaving_a_corner_is_no_overlap),
        cmocka_unit_test(starting_overlapped_gives_the_shortest_way_out),
        cmocka_unit_test(sliding_along_an_edge_only_touches),
        cmocka_unit_test(ending_exactly_at_contact_only_touches),
        cmocka_unit_test(not_moving_is_the_pair_test),
        cmocka_unit_test(a_circle_clears_a_corner_that_its_bounds_would_hit),
        cmocka_unit_test(the_nearest_miss_in_the_exact_range_is_a_miss),
        cmocka_unit_test(sweeps_agree_with_fine_substeps),
        cmocka_unit_test(swapping_scaling_or_shifting_the_shapes_keeps_the_time),
        cmocka_unit_test(rounding_never_hides_a_hit_at_either_end_of_the_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
