// The tuner, the live reload, presets, ghosts and the replay viewer.
#include "store/presets.h"
#include "store/replay_file.h"
#include "store/scores.h"
#include "support/rig.h"
#include "support/sample.h"
#include "support/scratch.h"
#include "support/unit.h"

static void choose_from_title(Rig *rig, int item) {
    for (int i = 0; i < item; i++) {
        rig_press(rig, SDLK_DOWN);
    }
    rig_press(rig, SDLK_RETURN);
}

static void open_at_gravity(Rig *rig) {
    rig_press(rig, SDLK_TAB);
    for (int i = 0; i < FEEL_ROWS; i++) {
        rig_press(rig, SDLK_DOWN);
    }
}

enum { DAILY = 2, GHOST = 4 };

static void arrows_make_fine_and_coarse_changes_and_r_resets(void **state) {
    Rig *rig = *state;
    Settings *settings = &rig->game.match.run.settings;
    open_at_gravity(rig);
    rig_press(rig, SDLK_RIGHT);
    assert_near(settings->gravity, 1050, 0);
    rig_press(rig, SDLK_DOWN);
    rig_press(rig, KEY_SHIFT | SDLK_LEFT);
    assert_near(settings->flap_speed, 303, 0);
    rig_press(rig, SDLK_r);
    assert_near(settings->flap_speed, 313, 0);
    assert_near(settings->gravity, 1050, 0);
    for (int i = 0; i < FEEL_ROWS + 2; i++) {
        rig_press(rig, SDLK_UP);
    }
    rig_press(rig, SDLK_LEFT);
    assert_int_equal(settings->shape, SHAPE_PIXEL);
    rig_press(rig, KEY_SHIFT | SDLK_r);
    Settings defaults = settings_default();
    assert_true(settings_equal(settings, &defaults));
    assert_int_equal(rig->game.screen, SCREEN_READY);
}

static void a_slider_reaches_both_ends_and_does_not_flap(void **state) {
    Rig *rig = rig_open("", 818, 512);
    rig_press(rig, SDLK_TAB);
    Rect panel = rig->game.port.panel;
    rig_click(rig, (Point){panel.x + 12, panel.y + 56 + 44 * FEEL_ROWS});
    assert_near(rig->game.match.run.settings.gravity, 1, 0);
    rig_click(rig, (Point){panel.x + panel.w - 22, panel.y + 56 + 44 * FEEL_ROWS});
    assert_near(rig->game.match.run.settings.gravity, 100000, 0);
    assert_int_equal(rig->game.screen, SCREEN_READY);
    rig_close(rig);
}

static void the_verdict_follows_the_settings(void **state) {
    Rig *rig = *state;
    rig_press(rig, SDLK_TAB);
    for (int gap = 96; gap > 0; gap -= 86) {
        rig->game.match.run.settings.gap = gap;
        do {
            rig_frame(rig, FRAME);
        } while (!rig->game.tuner.readout.has_verdict);
        assert_int_equal(rig->game.tuner.readout.analyzer.result.passable, gap == 96);
    }
}

static void it_says_how_hard_the_game_is_and_follows_the_sliders(void **state) {
    Rig *rig = rig_open("", 409, 256);
    const Difficulty *difficulty = &rig->game.tuner.difficulty;
    rig_press(rig, SDLK_TAB);
    for (int slower = 0; slower < 2; slower++) {
        const Settings *settings = &rig->game.match.run.settings;
        while (difficulty_update(&rig->game.tuner.difficulty, settings)) {
        }
        rig_frame(rig, FRAME);
        int score = survival_typical_score(settings, PLAYER_SKILLS[REGULAR].spread);
        assert_non_null(rig_find(rig, text_format("Most people score %d", score).text));
        assert_int_equal(score > difficulty->estimates[ESTIMATE_CLASSIC].score, slower);
        rig_press(rig, KEY_SHIFT | SDLK_LEFT);
    }
    rig_close(rig);
}

static void a_best_after_tuning_belongs_to_those_settings(void **state) {
    Rig *rig = *state;
    Settings defaults = settings_default();
    rig_press(rig, SDLK_TAB);
    rig_press(rig, SDLK_RIGHT);
    rig_take_off(rig);
    rig_score(rig, 1);
    rig_crash(rig);
    assert_int_equal(
        scratch_best(rig->game.match.records.folder.text, &rig->game.match.run.settings), 1);
    assert_int_equal(scratch_best(rig->game.match.records.folder.text, &defaults), 0);
}

static void an_edit_is_applied_and_a_broken_one_keeps_the_last_good_values(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    scratch_write(rig_file(rig, "flappy.ini"), "[pipes]\nspeed = 200\n");
    assert_true(rig_poll(rig));
    rig_wait(rig, 0.1);
    assert_near(rig->game.match.run.now.world.scrolled, 200.0 / 60, 1e-9);

    scratch_write(rig_file(rig, "flappy.ini"), "[pipes]\nspeed = 300\ngpa = 1\n");
    assert_true(rig_poll(rig));
    assert_near(rig->game.match.run.settings.speed, 200, 0);
    assert_contains(rig->game.tuning.problem.text.message, "flappy.ini:3: unknown setting");

    scratch_write(rig_file(rig, "flappy.ini"), "");
    assert_true(rig_poll(rig));
    assert_near(rig->game.match.run.settings.speed, 120, 0);
    assert_string_equal(rig->game.tuning.problem.text.message, "");
}

static void an_edit_leaves_unsaved_tuning_of_other_settings_alone(void **state) {
    Rig *rig = *state;
    open_at_gravity(rig);
    rig_press(rig, SDLK_RIGHT);
    scratch_write(rig_file(rig, "flappy.ini"), "pipes.gap = 80");
    rig_poll(rig);
    assert_near(rig->game.match.run.settings.gravity, 1050, 0);
    assert_near(rig->game.match.run.settings.gap, 80, 0);
}

static void an_added_line_beats_a_preset_and_a_removed_one_gives_way_to_it(void **state) {
    Rig *rig = rig_open("pipes.gap = 150", 64, 64);
    Error error;
    assert_true(preset_load("moon", &rig->game.tuning.config.preset, &error));
    Settings moon = config_settings(&rig->game.tuning.config);
    match_change_settings(&rig->game.match, &moon);
    scratch_write(rig_file(rig, "flappy.ini"), "bird.gravity = 1045");
    rig_poll(rig);
    moon.gravity = 1045;
    assert_true(settings_equal(&rig->game.match.run.settings, &moon));
    rig_close(rig);
}

static void the_daily_courses_settings_are_never_saved_over_the_players(void **state) {
    Rig *rig = rig_open("bird.gravity = 700\n", 64, 64);
    choose_from_title(rig, DAILY);
    rig_press(rig, SDLK_TAB);
    rig_press(rig, SDLK_F2);
    assert_string_equal(scratch_read(rig_file(rig, "flappy.ini")), "bird.gravity = 700\n");
    assert_contains(rig->game.match.news.text.message, "Not saved");
    rig_close(rig);
}

static void shift_does_not_outlast_its_key(void **state) {
    Rig *rig = *state;
    open_at_gravity(rig);
    rig_press(rig, KEY_SHIFT | SDLK_LSHIFT);
    rig_event(rig, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = 1}});
    rig_frame(rig, 0);
    assert_near(rig->game.match.run.settings.gravity, 1050, 0);
}

static void taking_over_a_replay_does_not_earn_its_score(void **state) {
    Rig *rig = *state;
    Error error;
    assert_true(replay_load(&rig->game.match.loaded, "tests/fixtures/v1/best.replay", &error));
    game_start(&rig->game, MATCH_REPLAY);
    rig_press(rig, SDLK_END);
    rig_press(rig, SDLK_i);
    rig_press(rig, SDLK_RETURN);
    rig_resume(rig);
    rig_crash(rig);
    assert_true(rig->game.match.run.now.world.score > 10);
    assert_false(file_exists(rig_file(rig, "scores.txt").text));
}

static void the_title_goes_round_every_preset_but_the_lessons(void **state) {
    Rig *rig = *state;
    assert_string_equal(preset_name(0).text, "classic");
    for (int i = 1; i <= preset_count(); i++) {
        if (i < preset_count() && strcmp(preset_name(i).text, "tunnel") == 0) {
            continue;
        }
        Settings expected = settings_default();
        SettingsLayer layer = {0};
        Error error;
        assert_true(i == preset_count() || preset_load(preset_name(i).text, &layer, &error));
        settings_apply(&expected, &layer);
        rig_press(rig, SDLK_RIGHT);
        assert_true(settings_equal(&rig->game.match.run.settings, &expected));
    }
}

static void a_best_keeps_the_lessons_preset_in_the_list(void **state) {
    Rig *rig = *state;
    const Modes *modes = &rig->game.tuning.modes;
    Settings tunnel = modes->modes[modes_find(modes, "tunnel")].settings;
    bests_add(&rig->game.match.records.scores->bests, (Best){7, tunnel});
    rig_press(rig, SDLK_LEFT);
    assert_true(settings_equal(&rig->game.match.run.settings, &tunnel));
    assert_int_equal(rig->game.match.records.best, 7);
}

static void game_speed_changes_the_constants_and_keeps_the_arcs(void **state) {
    Rig *rig = *state;
    rig_press(rig, SDLK_TAB);
    rig_press(rig, KEY_SHIFT | SDLK_RIGHT);
    rig_press(rig, KEY_SHIFT | SDLK_RIGHT);
    Settings twice = sample_from_text("bird.gravity=4180 bird.flap_speed=626 "
                                      "bird.max_fall_speed=960 pipes.speed=240");
    assert_true(settings_equal(&rig->game.match.run.settings, &twice));
    assert_string_equal(row_help(&rig->game.tuner.change, &twice, FEEL_PACE).text,
                        "gravity 4180, flap_speed 626, max_fall_speed 960, speed 240");
}

static void each_feel_changes_only_itself_and_going_back_restores_the_settings(void **state) {
    Random random = {1};
    for (int i = 0; i < 400; i++) {
        const RowChange none = {0};
        RowChange change = {0};
        Settings first = sample_likely(&random);
        first.seconds_apart = i % 8 < 4 ? 0 : 1.5;
        Settings settings = first;
        int row = i % FEEL_ROWS;
        double start = row_get(&none, &first, row), by = random_between(&random, 0.5, 2);
        assert_true(row_put(&change, &settings, row, start * by));
        for (int other = 0; other < FEEL_ROWS; other++) {
            bool is_time = other == FEEL_FLAP_SECONDS || other == FEEL_PIPE_SECONDS;
            bool is_inverse =
                (row == FEEL_PACE && is_time) || (row == FEEL_FLAP_SECONDS && other == FEEL_PACE);
            double expected = is_inverse ? 1 / by : 1;
            assert_near(row_get(&none, &settings, other) / row_get(&none, &first, other),
                        other == row ? by : expected, 0.001);
        }
        assert_true(row_put(&change, &settings, row, start));
        assert_true(settings_equal(&settings, &first));
    }
}

static void resetting_the_feels_gives_exactly_the_defaults_and_spares_the_pipes(void **state) {
    Rig *rig = *state;
    Settings *settings = &rig->game.match.run.settings, defaults = settings_default();
    const SDL_Keycode keys[] = {SDLK_RIGHT, SDLK_DOWN, SDLK_RIGHT, SDLK_UP,
                                SDLK_r,     SDLK_DOWN, SDLK_r};
    rig_press(rig, SDLK_TAB);
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        rig_press(rig, keys[i]);
    }
    assert_true(settings_equal(settings, &defaults));
    settings->speed = defaults.speed = 180;
    rig_press(rig, SDLK_UP);
    rig_press(rig, SDLK_r);
    assert_true(settings_equal(settings, &defaults));
}

static void type_value(Rig *rig, const char *text) {
    rig_press(rig, SDLK_RETURN);
    rig->game.tuner.prompt.field.text = text_format("%s", text);
    rig_press(rig, SDLK_RETURN);
}

static void a_feel_can_be_typed_unless_it_breaks_a_limit(void **state) {
    Rig *rig = *state;
    rig_press(rig, SDLK_TAB);
    type_value(rig, "50");
    assert_near(rig->game.match.run.settings.speed, 60, 0);
    rig->game.match.run.settings.max_fall_speed = 5000;
    type_value(rig, "900");
    assert_near(rig->game.match.run.settings.speed, 60, 0);
    assert_contains(rig->game.tuner.prompt.problem.message, "past its limit");
}

static void the_daily_course_ignores_the_players_settings_and_gives_them_back(void **state) {
    Rig *rig = rig_open("pipes.gap = 200", 64, 64);
    choose_from_title(rig, DAILY);
    assert_near(rig->game.match.run.now.settings.gap, 96, 0);
    assert_in_range(rig->game.match.run.now.world.seed, 20200101, 29991231);
    rig_press(rig, SDLK_ESCAPE);
    assert_near(rig->game.match.run.settings.gap, 200, 0);
    rig_close(rig);
}

static void a_run_that_was_tuned_and_rewound_replays_exactly(void **state) {
    Rig *rig = *state;
    Path record = rig_file(rig, "run.replay");
    rig->game.match.records.record = record.text;
    rig_take_off(rig);
    rig_press(rig, SDLK_TAB);
    rig_score(rig, 1);
    rig_press(rig, SDLK_RIGHT);
    rig_score(rig, 2);
    rig_press(rig, SDLK_RIGHT);
    rig_crash(rig);
    rig_press(rig, SDLK_i);
    for (int i = 0; i < 9; i++) {
        rig_press(rig, KEY_SHIFT | SDLK_LEFT);
    }
    rig_press(rig, SDLK_RETURN);
    rig_resume(rig);
    rig_press(rig, SDLK_SPACE);
    rig_crash(rig);
    uint64_t hash = rig->game.match.run.now.world.hash;

    rig_press(rig, SDLK_ESCAPE);
    rig_press(rig, SDLK_ESCAPE);
    rig->game.match.own_settings.gravity = 5;
    Error error;
    assert_true(replay_load(&rig->game.match.loaded, record.text, &error));
    game_start(&rig->game, MATCH_REPLAY);
    assert_int_equal(rig->game.screen, SCREEN_VIEWER);
    rig_press(rig, SDLK_SPACE);
    rig_press(rig, SDLK_RIGHT);
    rig_press(rig, SDLK_LEFT);
    assert_int_equal(rig->game.match.run.now.world.tick, 0);
    rig_press(rig, SDLK_RIGHT);
    assert_int_equal(rig->game.match.run.now.world.tick, 120);
    rig_press(rig, SDLK_UP);
    rig_press(rig, SDLK_SPACE);
    rig_wait(rig, 0.5);
    assert_in_range(rig->game.match.run.now.world.tick, 180, 181);
    rig_wait(rig, 3);
    assert_int_equal(rig->game.match.run.now.world.hash, hash);
    rig_press(rig, SDLK_i);
    assert_int_equal(rig->game.screen, SCREEN_INSPECTOR);
    rig_press(rig, SDLK_ESCAPE);
    assert_int_equal(rig->game.match.run.now.world.hash, hash);
}

static void the_ghost_flies_the_best_run_on_its_course(void **state) {
    Rig *rig = *state;
    choose_from_title(rig, GHOST);
    assert_int_equal(rig->game.screen, SCREEN_TITLE);
    rig_press(rig, SDLK_UP);
    rig_press(rig, SDLK_UP);
    rig_press(rig, SDLK_UP);
    rig_press(rig, SDLK_UP);
    rig_take_off(rig);
    rig_score(rig, 1);
    rig_crash(rig);
    uint64_t hash = rig->game.match.run.now.world.hash;
    rig->game.match.next_seed = 2;
    rig_press(rig, SDLK_ESCAPE);
    choose_from_title(rig, GHOST);
    rig_take_off(rig);
    rig_score(rig, 3);
    assert_int_equal(rig->game.match.run.now.world.seed, 1);
    assert_int_equal(rig->game.match.rival.now.world.hash, hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(arrows_make_fine_and_coarse_changes_and_r_resets),
        cmocka_unit_test(a_slider_reaches_both_ends_and_does_not_flap),
        rig_test(the_verdict_follows_the_settings),
        cmocka_unit_test(it_says_how_hard_the_game_is_and_follows_the_sliders),
        rig_test(a_best_after_tuning_belongs_to_those_settings),
        rig_test(an_edit_is_applied_and_a_broken_one_keeps_the_last_good_values),
        rig_test(an_edit_leaves_unsaved_tuning_of_other_settings_alone),
        cmocka_unit_test(an_added_line_beats_a_preset_and_a_removed_one_gives_way_to_it),
        cmocka_unit_test(the_daily_courses_settings_are_never_saved_over_the_players),
        rig_test(shift_does_not_outlast_its_key),
        rig_test(taking_over_a_replay_does_not_earn_its_score),
        rig_test(the_title_goes_round_every_preset_but_the_lessons),
        rig_test(a_best_keeps_the_lessons_preset_in_the_list),
        rig_test(game_speed_changes_the_constants_and_keeps_the_arcs),
        cmocka_unit_test(each_feel_changes_only_itself_and_going_back_restores_the_settings),
        rig_test(resetting_the_feels_gives_exactly_the_defaults_and_spares_the_pipes),
        rig_test(a_feel_can_be_typed_unless_it_breaks_a_limit),
        cmocka_unit_test(the_daily_course_ignores_the_players_settings_and_gives_them_back),
        rig_test(a_run_that_was_tuned_and_rewound_replays_exactly),
        rig_test(the_ghost_flies_the_best_run_on_its_course),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
