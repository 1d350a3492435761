#include "base/random.h"
#include "game/inspector/explain.h"
#include "support/rig.h"
#include "support/unit.h"

// Takes one step from beside a pipe whose gap runs from y = 200 to 296, and explains it.
static Explanation step_from(Settings settings, double pipe_left, Bird bird) {
    Moment moment = {.world = world_start(&settings, 1), .settings = settings};
    History history = {0};
    moment.world.bird = bird;
    moment.world.first_pipe = (Pipe){.position = pipe_left, .gap_top = 200};
    history_push(&history, &moment);
    world_step(&moment.world, &settings, false, NULL);
    history_push(&history, &moment);
    Explanation explanation = explain_moment(&history, 1);
    history_free(&history);
    return explanation;
}

// With hardly any gravity, a step moves the bird by a sixtieth of its speed.
static Settings weightless(void) {
    Settings settings = settings_default();
    settings.gravity = 1;
    return settings;
}

static void rising_into_the_upper_pipe_blames_the_top(void **state) {
    Explanation got = step_from(weightless(), 70, (Bird){211.8, -300});
    assert_string_equal(got.sentence.text,
                        "The bird's top was 3.2 px above the upper pipe's bottom edge.");
    assert_int_equal(got.turned_last, SIDE_TOP);
    assert_near(got.comparisons[SIDE_TOP].value, 196.8, 0.001);
    assert_near(got.comparisons[SIDE_TOP].other, 200, 0);
}

static void flying_into_a_pipes_face_blames_the_right_side(void **state) {
    assert_string_equal(step_from(weightless(), 100.5, (Bird){330, 0}).sentence.text,
                        "The bird's right side was 1.5 px past the lower pipe's left edge.");
    assert_string_equal(step_from(weightless(), 102, (Bird){330, 0}).sentence.text,
                        "The bird's right side was exactly on the lower pipe's left edge, and "
                        "touching is a hit.");
}

static void at_a_corner_the_later_crossing_is_marked(void **state) {
    assert_int_equal(step_from(weightless(), 101.9, (Bird){285, 300}).turned_last, SIDE_RIGHT);
    assert_int_equal(step_from(weightless(), 100.1, (Bird){282, 300}).turned_last, SIDE_BOTTOM);
}

static void the_ground_and_a_miss_have_their_own_words(void **state) {
    assert_string_equal(step_from(weightless(), 250, (Bird){388, 300}).sentence.text,
                        "The bird's bottom was 3 px below the ground.");
    assert_string_equal(step_from(weightless(), 114, (Bird){150, 0}).sentence.text,
                        "The bird's right side was 12 px short of the upper pipe's left edge.");
}

static void each_shape_gives_its_own_opinion(void **state) {
    Explanation got = step_from(weightless(), 101.5, (Bird){286.5, 0});
    assert_true(got.opinions[0].hit && got.opinions[0].in_use);
    for (int i = 1; i < OPINION_COUNT; i++) {
        assert_false(got.opinions[i].hit || got.opinions[i].in_use);
    }
}

static void tunnelling_is_pointed_out_whether_or_not_it_was_caught(void **state) {
    Settings settings = weightless();
    settings.speed = 12000;
    settings.spacing = 5000;
    assert_contains(step_from(settings, 150, (Bird){100, 0}).sentence.text,
                    "upper pipe 25% of the way through this step, and was clear again by its end. "
                    "Only the swept method");
    settings.method = METHOD_SWEPT;
    assert_contains(step_from(settings, 150, (Bird){100, 0}).sentence.text, "caught it");
}

static void the_opinion_in_use_is_always_the_games_verdict(void **state) {
    Random random = {1};
    int crashes = 0;
    for (int trial = 0; trial < 120; trial++) {
        Settings settings = settings_default();
        settings.shape = trial % 3;
        settings.method = trial / 3 % 2;
        settings.edges = trial / 6 % 2;
        settings.inset = random_int(&random, -1, 2);
        settings.tick_rate = random_int(&random, 5, 60);
        settings.speed = random_int(&random, 100, 1500);
        Moment moment = {.world = world_start(&settings, random_next(&random)),
                         .settings = settings};
        History history = {0};
        while (!moment.world.hit && moment.world.seconds < 8) {
            world_step(&moment.world, &settings, moment.world.bird.y > 250, NULL);
            history_push(&history, &moment);
            Explanation got = explain_moment(&history, history.count - 1);
            int in_use = 0;
            for (int i = 0; i < OPINION_COUNT; i++) {
                in_use += got.opinions[i].in_use;
                assert_true(!got.opinions[i].in_use ||
                            got.opinions[i].hit == (moment.world.hit != 0));
            }
            assert_int_equal(in_use, 1);
        }
        crashes += moment.world.hit != HIT_NOTHING;
        history_free(&history);
    }
    assert_true(crashes > 100);
}

static void close_numbers_get_the_digits_to_differ(void **state) {
    assert_int_equal(explain_decimals(100, 100), 2);
    assert_int_equal(explain_decimals(100, 100.0004), 4);
}

static void the_history_reaches_back_30_seconds_as_the_tick_rate_grows(void **state) {
    Moment moment = {.settings = settings_default()};
    History history = {0};
    for (; moment.world.tick < 40000; moment.world.tick++) {
        moment.settings.tick_rate = moment.world.tick < 5000 ? 60 : 1000;
        history_push(&history, &moment);
        assert_int_equal(history_at(&history, 0)->world.tick,
                         moment.world.tick - history.count + 1);
    }
    assert_int_equal(history.count, 30001);
    history_free(&history);
}

static void the_inspector_scrubs_without_disturbing_the_run_and_resumes(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    rig_crash(rig);
    World crashed = rig->game.match.run.now.world;
    rig_press(rig, SDLK_i);
    rig_press(rig, SDLK_HOME);
    rig_press(rig, SDLK_ESCAPE);
    assert_int_equal(rig->game.screen, SCREEN_GAME_OVER);
    assert_int_equal(rig->game.match.run.now.world.hash, crashed.hash);

    rig_press(rig, SDLK_i);
    rig_press(rig, KEY_SHIFT | SDLK_LEFT);
    rig_press(rig, SDLK_RETURN);
    assert_int_equal(rig->game.match.run.now.world.tick, crashed.tick - 10);
    rig_press(rig, SDLK_n);
    assert_int_equal(rig->game.match.run.now.world.tick, crashed.tick - 9);
    rig_resume(rig);
    rig_crash(rig);
    assert_int_equal(rig->game.match.run.now.world.hash, crashed.hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rising_into_the_upper_pipe_blames_the_top),
        cmocka_unit_test(flying_into_a_pipes_face_blames_the_right_side),
        cmocka_unit_test(at_a_corner_the_later_crossing_is_marked),
        cmocka_unit_test(the_ground_and_a_miss_have_their_own_words),
        cmocka_unit_test(each_shape_gives_its_own_opinion),
        cmocka_unit_test(tunnelling_is_pointed_out_whether_or_not_it_was_caught),
        cmocka_unit_test(the_opinion_in_use_is_always_the_games_verdict),
        cmocka_unit_test(close_numbers_get_the_digits_to_differ),
        cmocka_unit_test(the_history_reaches_back_30_seconds_as_the_tick_rate_grows),
        rig_test(the_inspector_scrubs_without_disturbing_the_run_and_resumes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
