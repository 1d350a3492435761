#include "support/unit.h"

#include "sim/course/course.h"
#include "sim/course/gap.h"
#include "support/sample.h"

typedef struct {
    Span tops;
    double climb, drop;
} Extremes;

static Extremes extremes_of(const Settings *settings, CourseRecipe recipe, int pipes) {
    Pipe pipe = course_first(settings, recipe);
    Extremes most = {.tops = {pipe.gap_top, pipe.gap_top}};
    while (pipe.number < pipes) {
        Pipe next = course_next(pipe, settings, recipe);
        assert_true(isfinite(next.gap_top));
        most.tops = span_around(most.tops, (Span){next.gap_top, next.gap_top});
        most.climb = fmax(most.climb, pipe.gap_top - next.gap_top);
        most.drop = fmax(most.drop, next.gap_top - pipe.gap_top);
        pipe = next;
    }
    return most;
}

static void default_gaps_use_the_originals_range(void **state) {
    Settings settings = settings_default();
    Extremes most =
        extremes_of(&settings, (CourseRecipe){.physics = PHYSICS_VERSION, .seed = 1}, 5000);
    assert_near(most.tops.top, 84, 0);
    assert_near(most.tops.bottom, 264, 0);
    assert_near(most.climb, 160, 5);
    assert_near(most.drop, 125, 5);
}

static void no_course_is_steeper_than_its_limits(void **state) {
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        Settings settings = i % 2 ? sample_wild(&random) : sample_likely(&random);
        Extremes most = extremes_of(
            &settings, (CourseRecipe){.physics = PHYSICS_VERSION, .seed = (uint64_t)i}, 100);
        assert_true(most.climb <= course_steepest(&settings).climb);
        assert_true(most.drop <= course_steepest(&settings).drop);
    }
}

static void stairs_go_as_far_as_a_course_may(void **state) {
    Settings settings = settings_default();
    Extremes most =
        extremes_of(&settings, (CourseRecipe){.physics = PHYSICS_VERSION, .stairs = 2}, 10);
    assert_near(most.climb, 164, 0);
    assert_near(most.drop, 128, 0);
}

static void pipes_with_no_room_between_them_are_level(void **state) {
    Settings settings = settings_default();
    for (int spacing = 1; spacing <= 72; spacing++) {
        settings.spacing = spacing;
        Extremes most =
            extremes_of(&settings, (CourseRecipe){.physics = PHYSICS_VERSION, .seed = 1}, 50);
        assert_near(most.tops.top, most.tops.bottom, 0);
    }
}

static void a_high_flap_keeps_gaps_off_the_ground(void **state) {
    Settings settings = settings_default();
    settings.flap_speed = 600; // rises 172 px
    settings.spacing = 600;
    Extremes most =
        extremes_of(&settings, (CourseRecipe){.physics = PHYSICS_VERSION, .seed = 1}, 2000);
    assert_true(most.tops.bottom + BIRD_HITBOX + 172 < GROUND_Y);
    assert_true(most.tops.bottom > 180);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(default_gaps_use_the_originals_range),
        cmocka_unit_test(no_course_is_steeper_than_its_limits),
        cmocka_unit_test(stairs_go_as_far_as_a_course_may),
        cmocka_unit_test(pipes_with_no_room_between_them_are_level),
        cmocka_unit_test(a_high_flap_keeps_gaps_off_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
