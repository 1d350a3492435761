#include "support/unit.h"

#include "pilot/analysis.h"
#include "support/sample.h"
#include "support/witness.h"

// Returns whether the settings are passable.
static bool check_promise(const Settings *settings, uint64_t seed) {
    Analysis analysis = analysis_of(settings);
    assert_true(isfinite(analysis.flap_seconds + analysis.slack_ms + analysis.max_climb +
                         analysis.max_drop + analysis.passable_up_to));
    if (analysis.passable) {
        assert_false(witness_fly(world_start(settings, seed), settings, 20).world.hit);
    } else {
        assert_in_range(strlen(analysis.reason.text), 20, 115);
    }
    return analysis.passable;
}

static void what_is_called_passable_is_flown(void **state) {
    Random random = {1};
    int passable = 0;
    for (int i = 0; i < 60; i++) {
        Settings settings = i % 2 ? sample_wild(&random) : sample_likely(&random);
        passable += check_promise(&settings, (uint64_t)i);
    }
    assert_in_range(passable, 20, 40);
}

static void both_ends_of_every_range_get_an_answer(void **state) {
    for (int i = 0; i < 2 * SETTING_COUNT; i++) {
        Settings settings = settings_default();
        settings_put(&settings, i / 2, i % 2 ? SETTINGS[i / 2].max : SETTINGS[i / 2].min);
        check_promise(&settings, 1);
    }
}

static const char DRIFTING[] =
    "bird.gravity=941 bird.flap_speed=460 bird.max_fall_speed=823 pipes.speed=304 pipes.gap=130 "
    "pipes.width=103 pipes.spacing=363 game.tick_rate=144 collision.inset=1.2235042401543463 "
    "collision.shape=pixel";

// Close calls: a low gap with no room to dive under it, a rhythm that drifts for 40 pipes, and a
// circle among pipes that are closer together than it is wide.
static void close_calls_are_flown_or_rejected(void **state) {
    const struct {
        const char *settings;
        uint64_t seed;
        bool passable;
    } cases[] = {
        {"bird.gravity=1627 bird.flap_speed=673 bird.max_fall_speed=628 pipes.speed=231 "
         "pipes.gap=127 pipes.width=82 pipes.spacing=233 collision.inset=3.793000653172096",
         272, true},
        {DRIFTING, 860, false},
        {"bird.gravity=16326 bird.flap_speed=1007 bird.max_fall_speed=42 pipes.speed=1 "
         "pipes.acceleration=1.1 pipes.gap=78 pipes.width=1 pipes.spacing=9 game.tick_rate=120 "
         "collision.inset=-9 collision.edges=overlap collision.shape=circle",
         1, true},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Settings settings = sample_from_text(cases[i].settings);
        assert_int_equal(analysis_of(&settings).passable, cases[i].passable);
        World flown = witness_fly(world_start(&settings, cases[i].seed), &settings, 60).world;
        assert_int_equal(flown.hit == HIT_NOTHING, cases[i].passable);
    }
}

static bool will_tunnel(const char *text) {
    Settings settings = sample_from_text(text);
    Analyzer analyzer;
    analyzer_start(&analyzer, &settings);
    assert_false(analyzer.result.can_tunnel);
    return analyzer.result.will_tunnel;
}

static void tunnelling_is_foretold_only_at_a_speed_that_a_run_can_reach(void **state) {
    assert_true(will_tunnel("pipes.acceleration=100"));
    assert_false(will_tunnel("pipes.acceleration=100 collision.method=swept"));
    assert_false(will_tunnel("pipes.acceleration=100 pipes.max_speed=4000"));
    assert_false(will_tunnel("pipes.acceleration=2"));
}

static void the_defaults_have_the_originals_figures(void **state) {
    Settings settings = settings_default();
    Analysis analysis = analysis_of(&settings);
    assert_true(analysis.passable);
    assert_false(analysis.can_tunnel);
    assert_near(analysis.flap_height, 47, 0.2);
    assert_near(analysis.flap_seconds, 0.6, 0.002);
    assert_near(analysis.seconds_between_pipes, 157.0 / 120, 1e-9);
    assert_near(analysis.passable_up_to, 120, 0);
}

// Counts, at 1000 Hz, the moments at which a bird that hovers in the middle of a gap can flap.
static void slack_is_the_time_in_which_a_flap_stays_in_the_gap(void **state) {
    Settings settings = settings_default();
    settings.width = 150;
    double room = settings.gap - BIRD_HITBOX, height = analysis_of(&settings).flap_height;
    int moments = 0;
    for (Bird bird = {(room - height) / 2, 0}; bird.y < room;) {
        moments += bird.y > height;
        bird = bird_fly(bird, &settings, 0.001);
    }
    assert_near(analysis_of(&settings).slack_ms, moments, 1);
}

static void a_gap_tighter_than_a_flap_is_passable_if_the_pipe_is_thin(void **state) {
    Settings settings = settings_default();
    settings.gap = 45;
    settings.width = 10;
    assert_true(check_promise(&settings, 1));
    assert_true(witness_search(&settings, 1, 2, 10));
    settings.width = 52;
    assert_contains(analysis_of(&settings).reason.text, "46.9 px, but the gap leaves it 25.0 px");
    assert_false(witness_search(&settings, 1, 2, 10));
}

static void a_bird_that_can_hover_can_fly_pipes_at_any_speed(void **state) {
    Settings settings = settings_default();
    settings.gap = 104;
    settings.spacing = 220;
    for (int speed = 300; speed < 5000; speed += speed / 2) {
        settings.speed = speed;
        assert_true(analysis_of(&settings).passable);
    }
}

static void a_bird_that_sinks_slowly_is_not_passable(void **state) {
    Settings settings = settings_default();
    settings.flap_speed = 1;
    settings.max_fall_speed = 2;
    settings.gap = 1000;
    assert_contains(analysis_of(&settings).reason.text, "still sinks 2 px/s");
}

static void a_course_that_speeds_up_holds_as_far_as_it_says(void **state) {
    Settings settings = settings_default();
    settings.acceleration = 5;
    assert_near(analysis_of(&settings).passable_up_to, MAX_PIPE_SPEED, 0);
    settings.gap = 60;
    settings.width = 10;
    Analysis analysis = analysis_of(&settings);
    assert_false(analysis.passable);
    assert_contains(analysis.reason.text, "only up to");
    World world = witness_fly(world_start(&settings, 1), &settings, 600).world;
    assert_true(world.hit);
    assert_true(course_speed(&settings, world.distance) > analysis.passable_up_to);
}

static void jumping_pipes_does_not_count_as_passing_them(void **state) {
    Settings settings = settings_default();
    settings.speed = 4321;
    settings.gap = 5;
    assert_true(analysis_of(&settings).can_tunnel);
    assert_false(analysis_of(&settings).passable);
    settings.speed = 4320;
    assert_false(analysis_of(&settings).can_tunnel);
}

static void the_work_comes_in_slices_and_the_figures_at_once(void **state) {
    Settings settings = settings_default();
    Analyzer analyzer;
    analyzer_start(&analyzer, &settings);
    assert_near(analyzer.result.step_length, 2, 0);
    int slices = 1;
    while (!analyzer_work(&analyzer)) {
        slices++;
    }
    assert_in_range(slices, 5, 60);
    assert_true(analyzer_work(&analyzer) && analyzer.result.passable);
}

static void swaying_and_shrinking_courses_keep_the_promise(void **state) {
    Random random = {1};
    int passable = 0;
    for (int i = 0; i < 20; i++) {
        Settings settings = sample_moving(&random);
        settings.acceleration = 0;
        passable += check_promise(&settings, (uint64_t)i);
    }
    assert_in_range(passable, 5, 18);
}

static bool is_impossible(const Settings *settings) {
    Analyzer analyzer;
    analyzer_start(&analyzer, settings);
    return analyzer.result.impossible;
}

// Each is tried at the widest gap that is still called impossible.
static void no_search_gets_through_what_is_called_impossible(void **state) {
    Random random = {1};
    for (int i = 0; i < 45; i++) {
        Settings settings = sample_likely(&random);
        settings.tick_rate = fmin(settings.tick_rate, i % 3 == SHAPE_PIXEL ? 20 : 60);
        settings.shape = i % 3;
        settings.method = METHOD_SWEPT - (settings.speed / settings.tick_rate < settings.width);
        settings.gap = 250;
        while (settings.gap > 1 && !is_impossible(&settings)) {
            settings.gap -= 0.5;
        }
        assert_true(is_impossible(&settings));
        assert_false(witness_search(&settings, (uint64_t)i, 9999, 120));
    }
}

static void a_circle_is_not_judged_as_a_box(void **state) {
    Settings settings = sample_from_text("pipes.gap=64 collision.shape=circle");
    assert_false(analysis_of(&settings).impossible);
    assert_false(witness_fly(world_start(&settings, 1), &settings, 60).world.hit);
    settings.gap = 45;
    assert_false(is_impossible(&settings));
    settings.shape = SHAPE_BOX;
    assert_true(is_impossible(&settings));
}

static void a_hitbox_or_tick_that_cannot_fly_the_usual_course_is_reported(void **state) {
    const char *cases[] = {"pipes.gap=80 collision.inset=-10", "game.tick_rate=5"};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Settings settings = sample_from_text(cases[i]);
        assert_false(analysis_of(&settings).passable);
        assert_true(witness_fly(world_start(&settings, 1), &settings, 600).world.hit);
    }
}

// The series pass these settings; only a long flight shows that the rhythm drifts.
static void a_course_that_speeds_up_gets_the_endurance_flight_too(void **state) {
    Settings settings = sample_from_text(DRIFTING);
    settings.acceleration = 1e-6;
    Analyzer analyzer;
    analyzer_start(&analyzer, &settings);
    bool has_endured = false;
    while (!analyzer_work(&analyzer)) {
        has_endured |= analyzer.trial.last_speed > 0;
    }
    assert_true(has_endured);
    assert_near(analyzer.result.passable_up_to, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_called_passable_is_flown),
        cmocka_unit_test(both_ends_of_every_range_get_an_answer),
        cmocka_unit_test(close_calls_are_flown_or_rejected),
        cmocka_unit_test(tunnelling_is_foretold_only_at_a_speed_that_a_run_can_reach),
        cmocka_unit_test(the_defaults_have_the_originals_figures),
        cmocka_unit_test(slack_is_the_time_in_which_a_flap_stays_in_the_gap),
        cmocka_unit_test(a_gap_tighter_than_a_flap_is_passable_if_the_pipe_is_thin),
        cmocka_unit_test(a_bird_that_can_hover_can_fly_pipes_at_any_speed),
        cmocka_unit_test(a_bird_that_sinks_slowly_is_not_passable),
        cmocka_unit_test(a_course_that_speeds_up_holds_as_far_as_it_says),
        cmocka_unit_test(jumping_pipes_does_not_count_as_passing_them),
        cmocka_unit_test(the_work_comes_in_slices_and_the_figures_at_once),
        cmocka_unit_test(swaying_and_shrinking_courses_keep_the_promise),
        cmocka_unit_test(no_search_gets_through_what_is_called_impossible),
        cmocka_unit_test(a_circle_is_not_judged_as_a_box),
        cmocka_unit_test(a_hitbox_or_tick_that_cannot_fly_the_usual_course_is_reported),
        cmocka_unit_test(a_course_that_speeds_up_gets_the_endurance_flight_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
