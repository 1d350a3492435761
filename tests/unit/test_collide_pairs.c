#include "support/unit.h"

#include "base/array.h"
#include "notation/notation.h"
#include "support/lattice.h"

typedef enum { APART, TOUCHING, OVERLAPPING } Relation;

static void expect(CollideShape a, CollideShape b, CollideEdges edges, bool hit) {
    CollideLog log = {0};
    if (collide_shapes(a, b, edges, NULL) != hit || collide_shapes(b, a, edges, NULL) != hit ||
        collide_shapes(a, b, edges, &log) != hit) {
        fail_msg("%s %s (%s) should be a %s", notation_shape(a).text, notation_shape(b).text,
                 NOTATION_EDGES[edges], hit ? "hit" : "miss");
    }
}

// Lines and polygons have no rule for overlap, so for them TOUCHING only says "hit".
static void check(const char *pair, Relation relation) {
    CollideShape shapes[2];
    Corners corners[2];
    Error error;
    assert_true(notation_read_pair(pair, shapes, corners, NULL, &error));
    expect(shapes[0], shapes[1], COLLIDE_TOUCH, relation != APART);
    if (shapes[0].kind <= COLLIDE_RECT && shapes[1].kind <= COLLIDE_RECT) {
        expect(shapes[0], shapes[1], COLLIDE_OVERLAP, relation == OVERLAPPING);
    }
}

static void a_shape_wholly_inside_another_hits(void **state) {
    check("line:31,12,36,19 rect:30,10,9,12", OVERLAPPING);
    check("poly:33,13,35,13,34,17 rect:30,10,9,12", OVERLAPPING);
    check("rect:4,1,1,1 poly:0,0,12,0,6,9", OVERLAPPING);
    check("poly:5,1,7,1,6,3 poly:0,0,12,0,6,9", OVERLAPPING);
    check("poly:5,1,7,1,6,3 circle:6,2,40", OVERLAPPING);
    check("circle:6,3,1 poly:0,0,12,0,6,9", OVERLAPPING);
}

static void shapes_that_cross_with_no_corner_inside_hit(void **state) {
    check("line:20,14,60,14 rect:30,10,9,12", OVERLAPPING);
    check("rect:0,4,9,1 rect:4,0,1,9", OVERLAPPING);
}

static void a_shape_in_a_concave_notch_misses(void **state) {
    check("rect:4,4,1,9 poly:0,0,9,0,9,9,6,9,6,3,3,3,3,9,0,9", APART);
    check("point:-1,3 poly:0,0,9,0,9,9,6,9,6,3,3,3,3,9,0,9", APART);
    check("point:1,3 poly:0,0,9,0,9,9,6,9,6,3,3,3,3,9,0,9", OVERLAPPING);
}

static void collinear_parallel_and_zero_length_segments_are_right(void **state) {
    check("line:1,2,7,14 line:4,8,9,18", OVERLAPPING);
    check("line:1,2,4,8 line:4,8,9,18", TOUCHING);
    check("line:1,2,3,6 line:4,8,9,18", APART);
    check("line:1,2,7,14 line:1,3,7,15", APART);
    check("line:4,8,4,8 line:1,2,7,14", TOUCHING);
    check("line:4,9,4,9 line:1,2,7,14", APART);
    check("line:4,9,4,9 circle:1,5,5", TOUCHING);
}

static void equal_points_overlap_but_shapes_of_no_size_only_touch(void **state) {
    check("point:3,4 point:3,4", OVERLAPPING);
    check("point:3,4 circle:3,4,0", TOUCHING);
    check("rect:3,4,0,0 circle:3,4,0", TOUCHING);
    check("rect:3,4,0,0 rect:2,3,2,2", OVERLAPPING);
}

static void fractions_are_not_cut_to_whole_numbers(void **state) {
    check("circle:0.3,0.4,0.125 rect:0.25,0.125,0.125,0.5", OVERLAPPING);
    check("circle:0.25,0.25,0.125 rect:0.5,0.5,0.25,0.25", APART);
    check("rect:0.25,3,6,6 rect:6,3,6,6", OVERLAPPING);
}

static void flush_shapes_follow_the_rule_for_edges(void **state) {
    check("rect:3,3,17,17 rect:20,3,17,17", TOUCHING);
    check("rect:3,3,17,17 rect:20,20,1,1", TOUCHING);
    check("circle:0,0,6 circle:5,12,7", TOUCHING);
    check("circle:0,0,13 rect:5,12,7,7", TOUCHING);
    check("point:2,2 point:2,2", OVERLAPPING);
    check("circle:2,2,0 rect:0,0,4,4", OVERLAPPING);
}

// Plain doubles round the two products of each of these to the same number.
static void there_is_no_buffer_round_a_line(void **state) {
    check("point:0.5,0.5000000000000001 line:-12,-12,24,24", APART);
    check("point:0.5,0.5 line:-12,-12,24,24", TOUCHING);
    check("point:0.5,0.5000000000000001 poly:-12,-12,24,24,24,-12", APART);
    check("point:0.5000000000000001,0.5 poly:-12,-12,24,24,24,-12", OVERLAPPING);
    check("point:1e-50,2e-50 line:-1e50,-1e50,1e50,1e50", APART);
}

static void tangents_are_exact_at_the_end_of_the_range(void **state) {
    check("circle:0,0,5000000 line:-1000000,7000000,7000000,1000000", TOUCHING);
    check("circle:0,0,9999999 point:9999999,1", APART);
    // The two sides of this comparison have 28 digits, and differ by 1.
    check("circle:-1,8000000,8000000 line:0,0,4000000,1", APART);
    check("circle:-1e50,0,1e50 circle:1e50,0,1e50", TOUCHING);
    check("circle:0,2e-50,1e-50 line:-1e-50,0,1e-50,0", APART);
}

static void empty_shapes_hit_nothing(void **state) {
    const CollidePoint big[] = {{-9, -9}, {9, -9}, {0, 9}}, broken[] = {{0, 0}, {1, 0}, {NAN, 1}};
    const CollideShape others[] = {
        {COLLIDE_POINT, .point = {0, 0}},         {COLLIDE_CIRCLE, .circle = {0, 0, 9}},
        {COLLIDE_RECT, .rect = {-9, -9, 18, 18}}, {COLLIDE_SEGMENT, .segment = {{-9, 0}, {9, 0}}},
        {COLLIDE_POLYGON, .polygon = {big, 3}},
    };
    const CollideShape empties[] = {
        {COLLIDE_POINT, .point = {NAN, 0}},
        {COLLIDE_CIRCLE, .circle = {0, 0, -1}},
        {COLLIDE_CIRCLE, .circle = {0, NAN, 1}},
        {COLLIDE_CIRCLE, .circle = {0, 0, INFINITY}},
        {COLLIDE_RECT, .rect = {0, 0, -1, 1}},
        {COLLIDE_RECT, .rect = {0, 0, 1, NAN}},
        {COLLIDE_RECT, .rect = {0, 0, INFINITY, 1}},
        {COLLIDE_SEGMENT, .segment = {{0, 0}, {NAN, 0}}},
        {COLLIDE_POLYGON, .polygon = {broken, 2}},
        {COLLIDE_POLYGON, .polygon = {broken, 3}},
        {COLLIDE_POLYGON, .polygon = {NULL, 0}},
    };
    for (int i = 0; i < COUNT_OF(empties); i++) {
        for (int j = 0; j < COUNT_OF(others); j++) {
            expect(empties[i], others[j], COLLIDE_TOUCH, false);
            assert_false(collide_sweep(empties[i], others[j], big[0], COLLIDE_TOUCH).hit);
        }
    }
}

static void every_pair_agrees_with_the_oracle_at_any_place_and_scale(void **state) {
    const double scales[] = {1, 999983, 0x1p-150, 0x1p140};
    Random random = {1};
    int hits = 0;
    for (int i = 0; i < 100000; i++) {
        CollidePoint corners[4][LATTICE_CORNERS];
        CollideShape a = lattice_shape(&random, i % 5, corners[0]);
        CollideShape b = lattice_shape(&random, i / 5 % 5, corners[1]);
        CollideEdges edges = i / 25 % 2;
        bool hit = lattice_oracle(a, b, edges);
        expect(a, b, edges, hit);
        double scale = scales[i / 50 % COUNT_OF(scales)], unit = scale == 999983 ? 1 : scale;
        CollidePoint by = {random_int(&random, -999999, 999999) * unit,
                           random_int(&random, -999999, 999999) * unit};
        expect(lattice_placed(a, scale, by, corners[2]), lattice_placed(b, scale, by, corners[3]),
               edges, hit);
        hits += hit;
    }
    assert_in_range(hits, 20000, 80000);
}

static void the_two_spellings_of_the_rect_test_are_equal(void **state) {
    const double values[] = {0, 1, 2, -1, NAN};
    for (int i = 0; i < 2 * 390625; i++) { // every choice of eight values, with either rule
        double n[8];
        for (int k = 0, rest = i / 2; k < 8; k++, rest /= 5) {
            n[k] = values[rest % 5];
        }
        CollideRect a = {n[0], n[1], n[2], n[3]}, b = {n[4], n[5], n[6], n[7]};
        assert_int_equal(collide_rect_rect(a, b, i % 2, NULL),
                         collide_rect_rect_not_apart(a, b, i % 2, NULL));
    }
}

static void a_triangle_of_any_winding_or_flatness_agrees_with_the_oracle(void **state) {
    Random random = {2};
    for (int i = 0; i < 20000; i++) {
        CollidePoint c[] = {lattice_point(&random), lattice_point(&random), lattice_point(&random)};
        CollideShape point = {COLLIDE_POINT, .point = lattice_point(&random)};
        CollideShape triangle = {COLLIDE_POLYGON, .polygon = {c, 3}};
        assert_int_equal(collide_point_triangle(point.point, c[0], c[1], c[2], NULL),
                         lattice_oracle(point, triangle, COLLIDE_TOUCH));
    }
}

static void near_means_within_the_tolerance_in_any_direction(void **state) {
    CollidePoint a = {1, 1}, b = {4, 5};
    assert_true(collide_point_near(a, b, 5, NULL));
    assert_false(collide_point_near(a, b, 4.99, NULL));
    assert_false(collide_point_near(a, b, -5, NULL));
    assert_true(collide_point_near(a, a, 0, NULL));
}

static void a_rect_test_logs_all_four_comparisons_and_both_overlaps(void **state) {
    const char *expected[] = {"a.right 134 > b.left 134 false",
                              "a.left 110 < b.right 186 true",
                              "a.bottom 74 > b.top 0 true",
                              "a.top 50 < b.bottom 45 false",
                              "overlap_x 0",
                              "overlap_y -5"};
    CollideLog log = {0};
    collide_rect_rect((CollideRect){110, 50, 24, 24}, (CollideRect){134, 0, 52, 45},
                      COLLIDE_OVERLAP, &log);
    assert_int_equal(log.count, COUNT_OF(expected));
    for (int i = 0; i < log.count; i++) {
        assert_string_equal(notation_step(&log.steps[i], NOTATION_EXACT).text, expected[i]);
    }
    assert_ptr_equal(collide_log_deciding(&log), &log.steps[0]);
    assert_string_equal(log.steps[0].function, "collide_rect_rect");
    assert_int_equal(log.steps[3].line, log.steps[0].line + 3);
}

static void the_apart_spelling_is_decided_by_its_true_comparison(void **state) {
    CollideLog log = {0};
    collide_rect_rect_not_apart((CollideRect){0, 0, 2, 2}, (CollideRect){0, 2, 2, 2},
                                COLLIDE_OVERLAP, &log);
    assert_string_equal(notation_step(collide_log_deciding(&log), 0).text,
                        "a.bottom 2 <= b.top 2 true");
}

static void the_deciding_step_always_tells_the_verdict(void **state) {
    Random random = {3};
    for (int i = 0; i < 20000; i++) {
        CollidePoint corners[2][LATTICE_CORNERS];
        CollideLog log = {0};
        bool hit = collide_shapes(lattice_shape(&random, i % 5, corners[0]),
                                  lattice_shape(&random, i / 5 % 5, corners[1]), i / 25 % 2, &log);
        assert_int_equal(collide_log_deciding(&log)->truth, hit);
    }
}

static void constructions_are_logged_as_points(void **state) {
    CollideLog log = {0};
    collide_circle_rect((CollideCircle){0, 3, 1}, (CollideRect){5, 0, 4, 4}, COLLIDE_TOUCH, &log);
    collide_segment_segment((CollideSegment){{0, 0}, {8, 4}}, (CollideSegment){{2, 9}, {2, 0}},
                            &log);
    assert_string_equal(notation_step(collide_log_find(&log, "nearest"), 0).text, "nearest 5,3");
    assert_string_equal(notation_step(collide_log_find(&log, "crossing"), 0).text, "crossing 2,1");
    assert_null(collide_log_find(&log, "sample"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shape_wholly_inside_another_hits),
        cmocka_unit_test(shapes_that_cross_with_no_corner_inside_hit),
        cmocka_unit_test(a_shape_in_a_concave_notch_misses),
        cmocka_unit_test(collinear_parallel_and_zero_length_segments_are_right),
        cmocka_unit_test(equal_points_overlap_but_shapes_of_no_size_only_touch),
        cmocka_unit_test(fractions_are_not_cut_to_whole_numbers),
        cmocka_unit_test(flush_shapes_follow_the_rule_for_edges),
        cmocka_unit_test(there_is_no_buffer_round_a_line),
        cmocka_unit_test(tangents_are_exact_at_the_end_of_the_range),
        cmocka_unit_test(empty_shapes_hit_nothing),
        cmocka_unit_test(every_pair_agrees_with_the_oracle_at_any_place_and_scale),
        cmocka_unit_test(the_two_spellings_of_the_rect_test_are_equal),
        cmocka_unit_test(a_triangle_of_any_winding_or_flatness_agrees_with_the_oracle),
        cmocka_unit_test(near_means_within_the_tolerance_in_any_direction),
        cmocka_unit_test(a_rect_test_logs_all_four_comparisons_and_both_overlaps),
        cmocka_unit_test(the_apart_spelling_is_decided_by_its_true_comparison),
        cmocka_unit_test(the_deciding_step_always_tells_the_verdict),
        cmocka_unit_test(constructions_are_logged_as_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
