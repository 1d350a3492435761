#include "support/unit.h"

#include "notation/notation.h"

#include <stdio.h>

// Reads it as the second of a pair.
static bool read_shape(const char *text, CollideShape *shape, Corners corners[2], Error *error) {
    static char line[sizeof(ShapeText) + 16];
    CollideShape shapes[2] = {0};
    snprintf(line, sizeof line, "point:0,0 %s", text);
    bool read = notation_read_pair(line, shapes, corners, NULL, error);
    *shape = shapes[1];
    return read;
}

static Phrase reprinted(const char *text) {
    CollideShape shape;
    Corners corners[2];
    Error error;
    bool read = read_shape(text, &shape, corners, &error);
    return read ? text_format("%s", notation_shape(shape).text) : text_format("%s", error.message);
}

static void spaces_and_letter_case_do_not_matter(void **state) {
    assert_string_equal(reprinted(" RECT : 1 ,\t-2.50, +3e1 , .5 \r\n").text, "rect:1,-2.5,30,0.5");
}

static void a_repeated_or_closing_corner_counts_once(void **state) {
    assert_string_equal(reprinted("poly:0,0,4,0,4,0,2,3,0,0").text, "poly:0,0,4,0,2,3");
}

static void a_turned_rect_is_read_as_its_corners(void **state) {
    assert_string_equal(reprinted("turned:0,0,4,2,90").text, "poly:3,-1,3,3,1,3,1,-1");
    assert_string_equal(reprinted("turned:0,0,4,2,-630").text, "poly:3,-1,3,3,1,3,1,-1");
    assert_contains(reprinted("turned:0,0,-4,2,9").text,
                    "width is negative; expected turned:x,y,w,h,degrees");
    assert_contains(reprinted("turned:0,0,4,2").text, "it needs 5 numbers");
    assert_contains(reprinted("box:1").text, "turned:x,y,w,h,degrees");
}

static void an_error_gives_the_cause_and_the_expected_form(void **state) {
    assert_string_equal(reprinted("rect:1,2,3").text,
                        "'rect:1,2,3': it needs 4 numbers with commas between, not 3; "
                        "expected rect:x,y,w,h");
    assert_contains(reprinted("circle:1,2,-3").text, "radius is negative; expected circle:x,y,r");
    assert_contains(reprinted("rect:1,2,3,-4").text, "height is negative");
    assert_contains(reprinted("point:nan,1").text, "'nan' is not a finite number");
    assert_contains(reprinted("point:1e999,1").text, "'1e999' is not a finite number");
    assert_contains(reprinted("point:1,2,").text, "a number is missing");
    assert_contains(reprinted("point 1,2").text, "a colon is missing");
    assert_contains(reprinted("point:1,2 3").text, "'3' is left over");
    assert_contains(reprinted("box:1,2").text, "'box' is not a shape; expected point:x,y, circle");
    assert_contains(reprinted("").text, "a shape is missing");
    assert_contains(reprinted("poly:0,0,1,1,2").text, "an x but no y");
    assert_contains(reprinted("poly:0,0,1,1").text, "at least 3");
}

static void a_polygon_that_meets_itself_is_refused(void **state) {
    assert_contains(reprinted("poly:0,0,4,4,4,0,0,4").text, "not a simple polygon");
    assert_contains(reprinted("poly:0,0,4,0,4,4,2,0,0,4").text, "not a simple polygon");
    assert_contains(reprinted("poly:0,0,1,1,2,2").text, "not a simple polygon");
    assert_string_equal(reprinted("poly:0,0,2,0,4,0,2,2").text, "poly:0,0,2,0,4,0,2,2");
}

static void numbers_that_would_overflow_are_refused_except_for_a_lone_rect(void **state) {
    CollideRect rect;
    Error error;
    assert_contains(reprinted("circle:0,0,1e51").text, "past the limit");
    assert_contains(reprinted("circle:0,0,1e-51").text, "past the limit");
    assert_true(notation_read_rect("rect:1e300,0,1e-300,1", &rect, &error));
    assert_false(notation_read_rect("rect:1e308,0,1e308,1", &rect, &error));
}

static void the_longest_polygon_prints_whole_and_one_more_corner_is_refused(void **state) {
    Corners corners, again[2];
    for (int i = 0; i < NOTATION_MAX_CORNERS; i++) {
        corners.points[i] = (CollidePoint){-(i + 1) / 7e30, -(i * i + 1) / 7e30};
    }
    CollideShape shape = {COLLIDE_POLYGON, .polygon = {corners.points, NOTATION_MAX_CORNERS}};
    ShapeText text = notation_shape(shape);
    Error error;
    assert_true(read_shape(text.text, &shape, again, &error));
    assert_memory_equal(&again[1], &corners, sizeof corners);
    size_t used = strlen(text.text);
    snprintf(text.text + used, sizeof text.text - used, ",1,1");
    assert_contains(reprinted(text.text).text, "the limit is 1024");
}

static void a_rounded_step_never_shows_unequal_numbers_as_equal(void **state) {
    CollideLog log = {0};
    collide_point_rect((CollidePoint){4.9996, 1.234}, (CollideRect){5, 0, 1, 2}, COLLIDE_TOUCH,
                       &log);
    assert_string_equal(notation_step(&log.steps[0], 1).text, "point.x 4.9996 >= box.left 5 false");
    assert_string_equal(notation_step(&log.steps[2], 1).text, "point.y 1.2 >= box.top 0 true");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spaces_and_letter_case_do_not_matter),
        cmocka_unit_test(a_repeated_or_closing_corner_counts_once),
        cmocka_unit_test(a_turned_rect_is_read_as_its_corners),
        cmocka_unit_test(an_error_gives_the_cause_and_the_expected_form),
        cmocka_unit_test(a_polygon_that_meets_itself_is_refused),
        cmocka_unit_test(numbers_that_would_overflow_are_refused_except_for_a_lone_rect),
        cmocka_unit_test(the_longest_polygon_prints_whole_and_one_more_corner_is_refused),
        cmocka_unit_test(a_rounded_step_never_shows_unequal_numbers_as_equal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
