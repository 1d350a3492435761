#include "support/unit.h"

#include "base/array.h"
#include "pilot/skill.h"
#include "sim/course/course.h"
#include "sim/course/gap.h"
#include "support/sample.h"

#include <stdlib.h>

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

static bool same_pipes(const Settings *a, const Settings *b, CourseRecipe recipe) {
    Pipe one = course_first(a, recipe), other = course_first(b, recipe);
    for (; one.number < 50;
         one = course_next(one, a, recipe), other = course_next(other, b, recipe)) {
        Span gap = gap_at(one, a, 1), other_gap = gap_at(other, b, 1);
        if (one.position != other.position || gap.top != other_gap.top ||
            gap.bottom != other_gap.bottom) {
            return false;
        }
    }
    return true;
}

static void collision_and_tick_rate_move_pipes_only_in_physics_1(void **state) {
    Random random = {1};
    int moved = 0;
    for (int i = 0; i < 600; i++) {
        Settings settings = i % 2 ? sample_wild(&random) : sample_moving(&random);
        Settings plain = settings, defaults = settings_default();
        for (int j = 0; j < SETTING_COUNT; j++) {
            if (strstr(SETTINGS[j].name, "collision.") || strstr(SETTINGS[j].name, "tick_rate")) {
                settings_put(&plain, j, settings_get(&defaults, j));
            }
        }
        CourseRecipe old = {(uint64_t)i, .physics = 1}, latest = {(uint64_t)i, .physics = 2};
        assert_true(same_pipes(&settings, &plain, latest));
        assert_true(same_pipes(&settings, &plain, (CourseRecipe){(uint64_t)i, .physics = 3}));
        moved += !same_pipes(&settings, &plain, old);
        assert_near(extremes_of(&plain, old, 50).climb, extremes_of(&plain, latest, 50).climb, 0);
    }
    assert_true(moved > 100);
}

static void a_gap_sways_as_far_and_as_often_as_it_is_told(void **state) {
    Settings settings = sample_from_text("pipes.sway=30 pipes.sway_seconds=2");
    CourseRecipe recipe = {1, .physics = PHYSICS_VERSION};
    for (Pipe pipe = course_first(&settings, recipe); pipe.number < 100;
         pipe = course_next(pipe, &settings, recipe)) {
        for (int tick = 0; tick < 240; tick++) {
            Span gap = gap_at(pipe, &settings, tick / 60.0);
            double wave = sin(tick * M_PI / 60) * (pipe.number % 2 ? -1 : 1);
            assert_near(gap.top - pipe.gap_top, 30 * wave, 0.05);
            assert_near(gap.bottom - gap.top, 96, 1e-9);
            assert_true(gap.top >= HIGHEST_GAP_TOP && gap.bottom <= LOWEST_GAP_BOTTOM);
        }
    }
}

static void what_stays_open_is_what_is_open_at_every_moment(void **state) {
    Settings settings = sample_from_text("pipes.sway=30 pipes.sway_seconds=2");
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        Pipe pipe = {.sways_up_first = i % 2, .gap_top = 150};
        double from = random_between(&random, 0, 9), seconds = random_between(&random, 0, 2.5);
        Span open = gap_at(pipe, &settings, from);
        for (int moment = 1; moment <= 500; moment++) {
            open = span_shared(open, gap_at(pipe, &settings, from + seconds * moment / 500));
        }
        Span during = gap_during(pipe, &settings, from, from + seconds);
        assert_near(during.top, open.top, 0.01);
        assert_near(during.bottom, open.bottom, 0.01);
    }
}

static void a_shrinking_gap_always_holds_the_gap_of_the_narrowest_course(void **state) {
    Settings settings = sample_from_text("pipes.gap=200 pipes.gap_shrink=2.5 pipes.min_gap=75");
    Settings narrow = sample_from_text("pipes.gap=75");
    CourseRecipe recipe = {1, .physics = PHYSICS_VERSION};
    Pipe pipe = course_first(&settings, recipe), narrower = course_first(&narrow, recipe);
    while (pipe.number < 80) {
        Span gap = gap_at(pipe, &settings, 0), inner = gap_at(narrower, &narrow, 0);
        assert_near(gap.bottom - gap.top, fmax(200 - 2.5 * pipe.number, 75), 1e-9);
        assert_true(gap.top <= inner.top && gap.bottom >= inner.bottom - 1e-9);
        assert_true(gap.top >= HIGHEST_GAP_TOP - 1e-9 && gap.bottom <= LOWEST_GAP_BOTTOM + 1e-9);
        pipe = course_next(pipe, &settings, recipe);
        narrower = course_next(narrower, &narrow, recipe);
    }
    settings.gap = 60;
    assert_near(gap_height(&settings, 9), 60, 0);
}

static void at_the_defaults_every_seed_keeps_its_course_from_physics_2(void **state) {
    Settings settings = settings_default();
    for (uint64_t seed = 20260000; seed < 20262000; seed++) {
        CourseRecipe old = {seed, .physics = 2}, latest = {seed, .physics = 3};
        Pipe was = course_first(&settings, old), is = course_first(&settings, latest);
        while (is.number < 100) {
            assert_true(is.position == was.position && is.gap_top == was.gap_top);
            was = course_next(was, &settings, old);
            is = course_next(is, &settings, latest);
        }
    }
}

// Of the gaps' middles, from the 15th pipe on.
typedef struct {
    double mean, spread, step;
} Variety;

static Variety variety_of(const Settings *settings, uint64_t seed, int pipes) {
    CourseRecipe recipe = {seed, .physics = PHYSICS_VERSION};
    double sum = 0, squares = 0, steps = 0, count = pipes - 14;
    for (Pipe pipe = course_first(settings, recipe); pipe.number < pipes;) {
        Pipe next = course_next(pipe, settings, recipe);
        double middle = next.gap_top + gap_fully_shrunk(settings).gap / 2;
        if (next.number > 14) {
            sum += middle;
            squares += middle * middle;
            steps += fabs(next.gap_top - pipe.gap_top);
        }
        pipe = next;
    }
    double mean = sum / count;
    return (Variety){mean, sqrt(fmax(squares / count - mean * mean, 0)), steps / count};
}

static const double DEFAULT_MIDDLE = 220;

static void a_minute_of_faster_pipes_is_centred_and_varied(void **state) {
    const struct {
        double speed, spread, step;
    } wanted[] = {{150, 35, 22}, {180, 30, 18}, {240, 30, 15}, {400, 20, 4}};
    for (int i = 0; i < 100 * COUNT_OF(wanted); i++) {
        Settings settings = settings_default();
        settings.speed = wanted[i / 100].speed;
        Variety variety = variety_of(&settings, (uint64_t)i, (int)(60 * settings.speed / 157));
        assert_near(variety.mean, DEFAULT_MIDDLE, 25);
        assert_true(variety.spread >= wanted[i / 100].spread);
        assert_true(variety.step >= wanted[i / 100].step);
    }
}

// A gap is lifted off the middle when the bird needs the room to dive, or to flap, under it.
static void any_course_is_centred_and_uses_the_reach_that_the_bird_has(void **state) {
    Random random = {2};
    int varied = 0;
    for (int i = 0; i < 600; i++) {
        Settings settings = sample_likely(&random);
        settings.sway = i % 3 == 0 ? random_int(&random, 1, 40) : 0;
        settings.acceleration = i % 4 == 0 ? random_between(&random, 0, 4) : 0;
        settings.seconds_apart = i % 8 == 0 ? random_between(&random, 0.7, 2) : 0;
        Flight flight = flight_of(&settings);
        Variety variety = variety_of(&settings, (uint64_t)i, 400);
        if (flight.height < settings.gap &&
            settings.gap + flight.height + 2 * settings.sway < 300) {
            assert_near(variety.mean, DEFAULT_MIDDLE, 25);
            Reach reach = course_steepest(&settings);
            double shorter = fmin(reach.climb, reach.drop);
            if (settings.acceleration == 0 && shorter > 0) {
                assert_true(variety.step >= shorter / 4);
                varied++;
            }
        }
    }
    assert_true(varied > 100);
}

static void the_speed_stops_at_its_top_but_never_falls_to_it(void **state) {
    Settings settings = sample_from_text("pipes.acceleration=10 pipes.max_speed=200");
    assert_near(course_speed(&settings, 405), 150, 1e-9);
    assert_near(course_speed(&settings, 1e6), 200, 0);
    assert_near(course_scroll(&settings, 1e6, 2), 400, 0);
    settings.max_speed = 50;
    assert_near(course_speed(&settings, 1e6), 120, 0);
}

static void pipes_keep_their_time_apart_as_they_speed_up_and_after(void **state) {
    Settings settings = sample_from_text("pipes.acceleration=30 pipes.max_speed=500 "
                                         "pipes.seconds_apart=1.5 pipes.spacing=9");
    CourseRecipe recipe = {1, .physics = PHYSICS_VERSION};
    Pipe pipe = course_first(&settings, recipe);
    double distance = 0;
    for (int milliseconds = 0, last = 0; pipe.number < 20; milliseconds++) {
        distance += course_scroll(&settings, distance, 0.001);
        if (distance + BIRD_X >= pipe.position) {
            assert_true(pipe.number == 0 || abs(milliseconds - last - 1500) <= 1);
            last = milliseconds;
            pipe = course_next(pipe, &settings, recipe);
        }
    }
    assert_near(course_speed(&settings, distance), 500, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_the_defaults_every_seed_keeps_its_course_from_physics_2),
        cmocka_unit_test(a_minute_of_faster_pipes_is_centred_and_varied),
        cmocka_unit_test(any_course_is_centred_and_uses_the_reach_that_the_bird_has),
        cmocka_unit_test(the_speed_stops_at_its_top_but_never_falls_to_it),
        cmocka_unit_test(pipes_keep_their_time_apart_as_they_speed_up_and_after),
        cmocka_unit_test(default_gaps_use_the_originals_range),
        cmocka_unit_test(no_course_is_steeper_than_its_limits),
        cmocka_unit_test(stairs_go_as_far_as_a_course_may),
        cmocka_unit_test(pipes_with_no_room_between_them_are_level),
        cmocka_unit_test(a_high_flap_keeps_gaps_off_the_ground),
        cmocka_unit_test(collision_and_tick_rate_move_pipes_only_in_physics_1),
        cmocka_unit_test(a_gap_sways_as_far_and_as_often_as_it_is_told),
        cmocka_unit_test(what_stays_open_is_what_is_open_at_every_moment),
        cmocka_unit_test(a_shrinking_gap_always_holds_the_gap_of_the_narrowest_course),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
