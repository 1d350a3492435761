// A monkey at the keyboard, and settings at the ends of their ranges. The sanitizers do most of
// the checking.
#include "base/array.h"
#include "base/random.h"
#include "store/replay_file.h"
#include "support/monkey.h"
#include "support/rig.h"
#include "support/unit.h"

static void assert_run_replays(const Game *game) {
    World world;
    Error error;
    assert_true(isfinite(game->match.run.now.world.bird.y) &&
                isfinite(game->match.run.now.world.distance));
    assert_true(game->match.run.now.world.tick == 0 ||
                replay_verify(&game->match.run.replay, &world, &error));
}

static bool is_under_way(const Game *game) {
    return game->screen == SCREEN_PLAY || game->screen == SCREEN_COUNTDOWN;
}

static void a_monkey_visits_every_screen_and_every_run_still_replays(void **state) {
    Rig *rig = *state;
    const ScreenName screens[] = {
        SCREEN_TITLE,     SCREEN_READY,  SCREEN_PLAY,      SCREEN_PAUSE, SCREEN_GAME_OVER,
        SCREEN_INSPECTOR, SCREEN_VIEWER, SCREEN_COUNTDOWN, SCREEN_RUNS,  SCREEN_OPTIONS};
    int visits[COUNT_OF(screens)] = {0};
    Random random = {1};
    Error error;
    for (int frame = 0; frame < 6000; frame++) {
        if (frame % 40 == 0 && rig->game.screen == SCREEN_TITLE) { // it seldom finds its way here
            assert_true(
                replay_load(&rig->game.match.loaded, "tests/fixtures/v1/best.replay", &error));
            game_start(&rig->game, MATCH_REPLAY);
        }
        for (int i = 0; i < 8 && frame % 5 == 0 && is_under_way(&rig->game); i++) {
            rig_frame(rig, 0.4); // it seldom keeps still for long enough to crash
        }
        monkey_frame(&rig->shell, game_scene(&rig->game), &random);
        rig_poll(rig);
        assert_run_replays(&rig->game);
        for (int i = 0; i < COUNT_OF(screens); i++) {
            visits[i] += rig->game.screen == screens[i];
        }
    }
    for (int i = 0; i < COUNT_OF(screens); i++) {
        if (visits[i] < 20) {
            fail_msg("screen %d had only %d frames", screens[i], visits[i]);
        }
    }
    assert_string_equal(rig->game.tuning.problem.text.message, "");
}

static void fly_and_inspect(Settings settings) {
    Rig *rig = rig_open("", 64, 64);
    match_change_settings(&rig->game.match, &settings);
    rig_press(rig, SDLK_TAB);
    rig_press(rig, SDLK_h);
    rig_press(rig, KEY_SHIFT | SDLK_a);
    for (int frame = 0; frame < 14 && rig->game.screen == SCREEN_PLAY; frame++) {
        rig_frame(rig, 0.25);
    }
    assert_true(rig->game.match.run.stats.ticks > 0);
    assert_run_replays(&rig->game);
    rig_press(rig, SDLK_i);
    assert_int_equal(rig->game.screen, SCREEN_INSPECTOR);
    assert_null(strstr(rig->game.inspector.explanation.sentence.text, "nan"));
    rig_close(rig);
}

static void every_setting_runs_at_both_ends_of_its_range(void **state) {
    for (int i = 0; i < 2 * SETTING_COUNT; i++) {
        Settings settings = settings_default();
        settings_put(&settings, i / 2, i % 2 ? SETTINGS[i / 2].max : SETTINGS[i / 2].min);
        fly_and_inspect(settings);
    }
}

static void extremes_run_together_too(void **state) {
    Random random = {1};
    for (int trial = 0; trial < 16; trial++) {
        Settings settings = {0};
        for (int i = 0; i < SETTING_COUNT; i++) {
            settings_put(&settings, i,
                         random_int(&random, 0, 1) ? SETTINGS[i].max : SETTINGS[i].min);
        }
        fly_and_inspect(settings);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_monkey_visits_every_screen_and_every_run_still_replays),
        cmocka_unit_test(every_setting_runs_at_both_ends_of_its_range),
        cmocka_unit_test(extremes_run_together_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
