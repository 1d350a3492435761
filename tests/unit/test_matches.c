// Two players, the daily course, races, aids, and what is kept from one launch to the next.
#include "store/replay_file.h"
#include "support/rig.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <utime.h>

static void either_of_two_players_can_win_and_neither_sets_a_best(void **state) {
    for (int winner = 0; winner <= 1; winner++) {
        Rig *rig = rig_open("", 288, 512);
        Match *match = &rig->game.match;
        Autopilot hand = {0};
        rig_choose(rig, "Two players");
        rig_press(rig, SDLK_w);
        match->run.owed = match->rival.owed = FRAME / 2;
        while (rig->game.screen == SCREEN_PLAY) {
            const Run *run = match->run.player == winner ? &match->run : &match->rival;
            if (run->now.world.score < 2 && !run->flap_waiting &&
                autopilot_flap(&hand, &run->now.world, &run->settings)) {
                rig_press(rig, winner ? SDLK_UP : SDLK_w);
            }
            rig_frame(rig, FRAME);
        }
        rig_frame(rig, 2);
        assert_non_null(rig_find(rig, winner ? "Blue wins!" : "Red wins!"));
        assert_true(match->run.now.world.score >= 2 && match->rival.now.world.score == 0);
        assert_false(file_exists(rig_file(rig, "scores.txt").text));
        rig_close(rig);
    }
}

static void two_fingers_flap_two_birds_and_an_equal_race_is_a_draw(void **state) {
    Rig *rig = *state;
    Match *match = &rig->game.match;
    rig_choose(rig, "Two players");
    rig_press(rig, SDLK_UP);
    rig_wait(rig, 0.3);
    rig_finger(rig, SDL_FINGERDOWN, 1, (Point){250, 300});
    assert_true(match->rival.flap_waiting && !match->run.flap_waiting);
    rig_finger(rig, SDL_FINGERDOWN, 2, (Point){50, 300});
    rig_crash(rig);
    rig_frame(rig, 2);
    assert_non_null(rig_find(rig, "A draw"));
}

static void the_daily_course_has_its_own_best_and_a_streak(void **state) {
    Rig *rig = *state;
    rig_play(rig, 3);
    int best = rig->game.match.records.best;
    rig_press(rig, SDLK_ESCAPE);
    rig_choose(rig, "Daily course");
    assert_int_equal(rig->game.match.records.best, 0);
    rig_play(rig, 1);
    assert_non_null(rig_find(rig, "New best!"));
    assert_non_null(rig_find(rig, "1-day streak"));
    rig_press(rig, SDLK_ESCAPE);
    assert_int_equal(rig->game.match.records.best, best);
}

static void a_race_says_who_won_and_a_new_best_becomes_the_ghost(void **state) {
    Rig *rig = *state;
    rig_play(rig, 1);
    rig_press(rig, SDLK_ESCAPE);
    rig_choose(rig, "Race your best");
    rig_play(rig, 0);
    assert_non_null(rig_find(rig, "Ghost wins"));
    rig_press(rig, SDLK_RETURN);
    rig_play(rig, 3);
    assert_non_null(rig_find(rig, "You win!"));
    uint64_t hash = rig->game.match.run.now.world.hash;
    rig_press(rig, SDLK_RETURN);
    assert_int_equal(rig->game.match.loaded.outcome.hash, hash);
}

static void a_ghost_is_not_beaten_with_other_settings(void **state) {
    Rig *rig = *state;
    rig_play(rig, 1);
    uint64_t hash = rig->game.match.run.now.world.hash;
    rig_press(rig, SDLK_ESCAPE);
    rig_choose(rig, "Race your best");
    rig_press(rig, SDLK_TAB);
    rig_press(rig, SDLK_LEFT);
    rig_press(rig, SDLK_TAB);
    rig_play(rig, 3);
    assert_true(rig_find(rig, "not a race") && !rig_find(rig, "You win!"));
    rig_press(rig, SDLK_RETURN);
    assert_int_equal(rig->game.match.loaded.outcome.hash, hash);
}

static void two_players_wait_for_the_tuner_to_close(void **state) {
    Rig *rig = *state;
    rig_choose(rig, "Two players");
    rig_press(rig, SDLK_TAB);
    rig_press(rig, SDLK_w);
    assert_non_null(rig_find(rig, "Close the tuner to fly"));
}

static void kept_settings_never_replace_those_kept_before(void **state) {
    Rig *rig = *state;
    const Modes *modes = &rig->game.tuning.modes;
    for (int i = 0; i < 2; i++) {
        rig_press(rig, SDLK_TAB);
        rig_press(rig, SDLK_RIGHT);
        rig_press(rig, SDLK_ESCAPE);
        rig_press(rig, SDLK_ESCAPE);
        rig_press(rig, SDLK_LEFT);
    }
    assert_int_equal(modes->count - modes->built_in_count, 2);
}

static void a_later_edit_of_the_file_beats_the_remembered_mode(void **state) {
    Rig *rig = *state;
    rig_press(rig, SDLK_RIGHT);
    rig_poll(rig);
    scratch_write(rig_file(rig, "flappy.ini"), "bird.gravity = 500");
    assert_int_equal(utime(rig_file(rig, "options.ini").text, &(struct utimbuf){1, 1}), 0);
    rig_reopen(rig);
    assert_near(rig->game.match.run.settings.gravity, 500, 0);
}

static void saving_the_file_forgets_a_mode_that_was_not_in_use(void **state) {
    Rig *rig = *state;
    rig->game.preferences.options.mode = text_format("easy"); // as when --set passes it over
    rig->game.preferences.is_unsaved = true;
    rig_poll(rig);
    rig_press(rig, SDLK_TAB);
    rig_press(rig, SDLK_RIGHT);
    rig_press(rig, SDLK_F2);
    Settings saved = rig->game.match.run.settings;
    assert_int_equal(utime(rig_file(rig, "flappy.ini").text, &(struct utimbuf){1, 1}), 0);
    rig_reopen(rig);
    assert_true(settings_equal(&rig->game.match.run.settings, &saved));
}

static void a_name_that_cannot_be_drawn_is_refused(void **state) {
    Rig *rig = *state;
    rig_press(rig, SDLK_TAB);
    rig_press(rig, SDLK_F3);
    rig_type(rig, "Луна");
    rig_press(rig, SDLK_RETURN);
    assert_non_null(rig_find(rig, "only Latin letters"));
    rig_type(rig, "Été");
    rig_press(rig, SDLK_RETURN);
    assert_non_null(rig_find(rig, "Mode: Été"));
}

static void any_run_in_the_table_can_be_watched_or_raced(void **state) {
    Rig *rig = *state;
    Match *match = &rig->game.match;
    for (int seed = 1; seed <= 2; seed++) {
        match->next_seed = (uint64_t)seed;
        rig_play(rig, 5 - 2 * seed);
        rig_press(rig, SDLK_ESCAPE);
    }
    rig_reopen(rig);
    rig_choose(rig, "Your runs");
    rig_choose(rig, "seed 2");
    rig_choose(rig, "Watch");
    rig_press(rig, SDLK_END);
    assert_int_equal(match->run.now.world.seed, 2);
    assert_non_null(rig_find(rig, "Again"));
    assert_null(rig_find(rig, "Pause"));
    assert_int_equal(match->records.best, match->records.scores->top.runs[0].score);
    rig_press(rig, SDLK_ESCAPE);
    rig_choose(rig, "seed 1");
    rig_choose(rig, "Race");
    assert_true(match->kind == MATCH_GHOST && match->run.now.world.seed == 1);
    rig_press(rig, SDLK_ESCAPE);
    assert_int_equal(rig->game.screen, SCREEN_RUNS);
}

static void an_aid_takes_shift_and_leaves_the_last_real_run_alone(void **state) {
    Rig *rig = *state;
    Run *run = &rig->game.match.run;
    rig_play(rig, 1);
    Phrase real = text_format("%s", scratch_read(rig_file(rig, "last.replay")));
    rig_press(rig, SDLK_a);
    rig_press(rig, SDLK_s);
    assert_false(run->aids.autopilot || run->aids.slow);
    rig_press(rig, KEY_SHIFT | SDLK_a);
    assert_true(rig_find(rig, "New best!") && !rig_find(rig, "Practice"));
    assert_non_null(rig_find(rig, "The next run will have the autopilot"));

    rig_press(rig, SDLK_RETURN);
    while (run->now.world.score < MEDALS[0].score) {
        rig_frame(rig, 0.25);
        assert_true(rig_find(rig, "Practice: autopilot") && !rig_find(rig, "Bronze"));
    }
    rig_press(rig, KEY_SHIFT | SDLK_a);
    rig_crash(rig);
    rig_frame(rig, 2);
    assert_non_null(rig_find(rig, "No medal"));
    assert_string_equal(text_format("%s", scratch_read(rig_file(rig, "last.replay"))).text,
                        real.text);
    rig_press(rig, KEY_SHIFT | SDLK_s);
    rig_press(rig, SDLK_ESCAPE);
    assert_false(run->aids.slow);
}

static void a_value_can_be_typed_and_a_bad_one_is_refused_with_its_reason(void **state) {
    Rig *rig = *state;
    rig_press(rig, SDLK_TAB);
    for (int i = 0; i < FEEL_ROWS; i++) {
        rig_press(rig, SDLK_DOWN);
    }
    rig_choose(rig, "1045");
    rig_press(rig, SDLK_m);
    rig_type(rig, "8m");
    rig_press(rig, SDLK_RETURN);
    assert_true(rig_find(rig, "'8m'") && !rig->shell.audio.muted);
    rig_type(rig, "812.5é");
    rig_press(rig, SDLK_BACKSPACE);
    rig_press(rig, SDLK_RETURN);
    assert_near(rig->game.match.run.settings.gravity, 812.5, 0);
    assert_non_null(rig_find(rig, "Mode: unsaved"));
}

static void the_wheel_moves_the_row_under_the_pointer(void **state) {
    Rig *rig = *state;
    rig_press(rig, SDLK_TAB);
    Point at = rig_place_of(rig, "A flap rises");
    rig_event(rig, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}});
    rig_event(rig, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = 2}});
    rig_frame(rig, 0);
    assert_near(flight_flap_height(&rig->game.match.run.settings), 46.875 + 2, 0.01);
    assert_near(rig->game.match.run.settings.speed, 120, 0);
}

static void a_saved_mode_is_in_the_menu_next_time_with_its_own_best(void **state) {
    Rig *rig = *state;
    rig_press(rig, SDLK_TAB);
    rig_press(rig, SDLK_RIGHT);
    rig_press(rig, SDLK_F3);
    rig_type(rig, "Heavy");
    rig_press(rig, SDLK_RETURN);
    rig_play(rig, 1);
    rig_reopen(rig);
    assert_true(rig_find(rig, "Mode: Heavy") && rig_find(rig, "Best"));
    rig_press(rig, SDLK_RIGHT);
    assert_true(rig_find(rig, "Mode: classic") && !rig_find(rig, "Best"));
    rig_press(rig, SDLK_LEFT);
    rig_press(rig, SDLK_DELETE);
    assert_non_null(rig_find(rig, "Mode: Heavy"));
    rig_press(rig, SDLK_DELETE);
    assert_int_equal(modes_find(&rig->game.tuning.modes, "Heavy"), -1);
}

static void unsaved_values_outlast_a_change_of_mode_a_daily_course_and_quitting(void **state) {
    for (int way = 0; way < 3; way++) {
        Rig *rig = rig_open("", 288, 512);
        rig_choose(rig, way == 1 ? "Daily course" : "Play");
        rig_press(rig, SDLK_TAB);
        rig_press(rig, SDLK_RIGHT);
        rig_press(rig, SDLK_ESCAPE);
        rig_press(rig, SDLK_ESCAPE);
        if (way == 0) {
            rig_press(rig, SDLK_RIGHT);
        }
        assert_true(way == 2 || rig_find(rig, "are kept"));
        rig_reopen(rig);
        const Modes *modes = &rig->game.tuning.modes;
        assert_near(modes->modes[modes->count - 1].settings.speed, 126, 0);
        rig_close(rig);
    }
}

static void a_mode_is_named_only_while_exactly_its_settings_are_in_force(void **state) {
    Rig *rig = rig_open("pipes.gap = 150\ncollision.inset = 2", 288, 512);
    assert_non_null(rig_find(rig, "Mode: flappy.ini"));
    while (!rig_find(rig, "Mode: hard")) {
        rig_press(rig, SDLK_RIGHT);
    }
    const Modes *modes = &rig->game.tuning.modes;
    assert_true(settings_equal(&rig->game.match.run.settings,
                               &modes->modes[modes_find(modes, "hard")].settings));
    rig_close(rig);
}

static void settings_that_cannot_be_flown_warn_on_get_ready(void **state) {
    Rig *rig = rig_open("pipes.gap = 30", 288, 512);
    rig_press(rig, SDLK_RETURN);
    rig_wait(rig, 1);
    assert_non_null(rig_find(rig, "Cannot be flown"));
    rig_close(rig);
}

static void options_are_remembered_and_leave_the_physics_file_alone(void **state) {
    Rig *rig = *state;
    rig_press(rig, SDLK_o);
    rig_press(rig, SDLK_LEFT);
    rig_choose(rig, "Reduced motion");
    rig_choose(rig, "Flap");
    rig_press(rig, SDLK_m);
    assert_false(rig->shell.audio.muted);
    rig_reopen(rig);
    assert_true(rig->shell.audio.quietness > 0 && rig->game.port.reduces_motion);
    rig_press(rig, SDLK_RETURN);
    rig_press(rig, SDLK_SPACE);
    assert_non_null(rig_find(rig, "Press M to flap"));
    rig_press(rig, SDLK_m);
    assert_int_equal(rig->game.screen, SCREEN_PLAY);
    assert_string_equal(scratch_read(rig_file(rig, "flappy.ini")), "");
}

static void a_race_on_the_daily_course_counts_for_the_day(void **state) {
    Rig *rig = *state;
    const Scores *scores = rig->game.match.records.scores;
    rig_choose(rig, "Daily course");
    rig_play(rig, 1);
    rig_press(rig, SDLK_ESCAPE);
    rig_choose(rig, "Your runs");
    rig_choose(rig, "daily");
    rig_choose(rig, "Race");
    rig_play(rig, 3);
    assert_int_equal(daily_best(&scores->daily, (int)scores->top.runs[0].seed),
                     rig->game.match.run.now.world.score);
    assert_string_equal(scores->top.runs[0].mode.text, "daily");
    assert_int_equal(scores->bests.count, 0);
}

static void a_lost_race_is_not_cheered_though_its_best_counts(void **state) {
    Rig *rig = *state;
    Error error;
    assert_true(replay_load(&rig->game.match.loaded, "tests/fixtures/v1/best.replay", &error));
    game_start(&rig->game, MATCH_GHOST);
    rig_play(rig, 1);
    assert_true(rig_find(rig, "Ghost wins") && !rig_find(rig, "New best!"));
    assert_int_equal(rig->game.match.records.best, rig->game.match.run.now.world.score);
}

// As another copy of the game would, behind this one's back.
static void save_elsewhere(const Rig *rig, const char *name) {
    static Modes modes;
    Mode mode = {text_format("%s", name), settings_default()};
    Error error;
    mode.settings.gravity = 500;
    assert_int_equal(modes_change(&modes, rig_file(rig, "").text, MODE_ADD, &mode, &error),
                     SAVE_DONE);
}

static void no_mode_replaces_one_that_another_copy_has_saved(void **state) {
    Rig *rig = *state;
    const Modes *modes = &rig->game.tuning.modes;
    rig_press(rig, SDLK_TAB);
    rig_press(rig, SDLK_RIGHT);
    rig_press(rig, SDLK_F3);
    save_elsewhere(rig, "my mode 1");
    rig_press(rig, SDLK_RETURN);
    assert_non_null(rig_find(rig, "Mode: my mode 2"));

    rig_press(rig, SDLK_RIGHT);
    rig_press(rig, SDLK_F3);
    save_elsewhere(rig, "Light");
    rig_type(rig, "light");
    rig_press(rig, SDLK_RETURN);
    assert_non_null(rig_find(rig, "Save again to replace it"));
    rig_press(rig, SDLK_ESCAPE);

    save_elsewhere(rig, "tuned 1");
    rig_reopen(rig);
    assert_non_null(rig_find(rig, "Mode: tuned 2"));
    const char *const theirs[] = {"my mode 1", "Light", "tuned 1"};
    for (int i = 0; i < 3; i++) {
        assert_near(modes->modes[modes_find(modes, theirs[i])].settings.gravity, 500, 0);
    }
}

static void a_mode_is_replaced_at_the_second_asking(void **state) {
    Rig *rig = *state;
    save_elsewhere(rig, "Light");
    rig_press(rig, SDLK_TAB);
    rig_press(rig, SDLK_RIGHT);
    rig_press(rig, SDLK_F3);
    rig_type(rig, "Light");
    rig_press(rig, SDLK_RETURN);
    rig_press(rig, SDLK_RETURN);
    assert_contains(scratch_read(rig_file(rig, "modes.txt")), "pipes.speed=126 name Light end");
}

static void the_title_describes_tuned_settings_and_comes_back_to_them(void **state) {
    Rig *rig = *state;
    Settings wide = settings_default();
    wide.gap = 120;
    match_change_settings(&rig->game.match, &wide);
    rig_frame(rig, 0);
    assert_true(rig_find(rig, "Mode: classic, gap 120") && rig_find(rig, "Seed 1"));
    rig_play(rig, 1);
    rig_reopen(rig);
    assert_true(rig_find(rig, "Mode: tuned 1") && rig_find(rig, "Best "));
}

static void the_question_before_removing_a_mode_lapses(void **state) {
    Rig *rig = *state;
    save_elsewhere(rig, "Light");
    rig_reopen(rig);
    rig_press(rig, SDLK_LEFT);
    rig_press(rig, SDLK_DELETE);
    rig_press(rig, SDLK_RIGHT);
    rig_press(rig, SDLK_LEFT);
    rig_press(rig, SDLK_DELETE);
    assert_non_null(rig_find(rig, "Mode: Light"));
    while (!rig_poll(rig)) {
    }
    rig_press(rig, SDLK_DELETE);
    assert_non_null(rig_find(rig, "Mode: Light"));
}

static void mute_is_remembered(void **state) {
    Rig *rig = *state;
    rig_press(rig, SDLK_m);
    rig_reopen(rig);
    rig_press(rig, SDLK_RETURN);
    assert_true(rig->shell.audio.muted && rig_find(rig, "Unmute"));
    rig_press(rig, SDLK_m);
    rig_reopen(rig);
    assert_false(rig->shell.audio.muted);
}

static void a_damaged_file_warns_once_and_a_copy_is_kept(void **state) {
    Rig *rig = *state;
    const char *const cases[][3] = {
        {"options.ini", "volume = loud\n", "options-damaged-1.ini"},
        {"options.ini", "[keys]\nflap = Spcae\n", "options-damaged-2.ini"},
        {"modes.txt", "flappy-modes 1\nmode pipes.gap=", "modes-damaged-1.txt"},
    };
    for (int i = 0; i < 3; i++) {
        scratch_write(rig_file(rig, cases[i][0]), cases[i][1]);
        rig_reopen(rig);
        assert_contains(rig->game.match.news.text.message, cases[i][0]);
        rig_reopen(rig);
        assert_string_equal(rig->game.match.news.text.message, "");
        assert_string_equal(scratch_read(rig_file(rig, cases[i][2])), cases[i][1]);
    }
}

static void a_stick_moves_through_a_menu_one_row_for_each_push(void **state) {
    Rig *rig = *state;
    const Sint16 down[] = {9000, 25000, 19000, 32767, 3000, 30000, -32768, 0, 30000};
    for (int i = 0; i < 9; i++) {
        rig_event(rig, (SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION,
                                             .axis = SDL_CONTROLLER_AXIS_LEFTY, .value = down[i]}});
        rig_frame(rig, 0);
    }
    assert_int_equal(rig->game.title.menu.chosen, 2); // down, down, up and down
}

static void two_players_see_the_result_and_keep_a_tally(void **state) {
    Rig *rig = *state;
    rig_choose(rig, "Two players");
    for (int round = 1; round <= 2; round++) {
        rig_press(rig, SDLK_w);
        rig_wait(rig, 0.3);
        rig_press(rig, SDLK_UP);
        rig_crash(rig);
        for (int tap = 0; tap < 6; tap++) {
            rig_frame(rig, 0.55);
            rig_press(rig, tap < 3 ? SDLK_w : SDLK_RETURN);
        }
        assert_non_null(rig_find(rig, text_format("Red 0, Blue %d", round).text));
        assert_non_null(rig_find(rig, "Blue wins!"));
        rig_frame(rig, 1);
        rig_press(rig, SDLK_w);
        assert_int_equal(rig->game.screen, SCREEN_READY);
    }
    rig_press(rig, SDLK_ESCAPE);
    rig_choose(rig, "Two players");
    assert_null(rig_find(rig, "Wins"));
}

// Of the pixels of this player's own colour near the birds: how many, and the middle of them.
static int count_colour(const Rig *rig, int player, double *middle) {
    int count = 0, sum = 0;
    int height = (int)rig->game.match.run.now.world.bird.y;
    for (int y = height - 16; y < height + 16; y++) {
        for (int x = 0; x < 2 * BIRD_X; x++) {
            Color color = rig_pixel(rig, x, y);
            bool is_red = color.r > 200 && color.g < 130;
            bool is_blue = color.b > 200 && color.r < 150;
            if (player == 0 ? is_red : is_blue) {
                count++;
                sum += x;
            }
        }
    }
    *middle = sum / fmax(count, 1);
    return count;
}

static void red_is_seen_on_the_left_and_blue_on_the_right_even_when_level(void **state) {
    Rig *rig = *state;
    rig_choose(rig, "Two players");
    for (int flaps = 0; flaps < 3; flaps++) {
        double red = 0, blue = 0;
        assert_true(count_colour(rig, 0, &red) > 40 && count_colour(rig, 1, &blue) > 40);
        assert_true(red < blue);
        rig_press(rig, SDLK_w);
        rig_press(rig, SDLK_UP);
        rig_wait(rig, 0.5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_of_two_players_can_win_and_neither_sets_a_best),
        phone_test(two_fingers_flap_two_birds_and_an_equal_race_is_a_draw),
        phone_test(the_daily_course_has_its_own_best_and_a_streak),
        phone_test(a_race_says_who_won_and_a_new_best_becomes_the_ghost),
        phone_test(a_ghost_is_not_beaten_with_other_settings),
        phone_test(two_players_wait_for_the_tuner_to_close),
        phone_test(kept_settings_never_replace_those_kept_before),
        phone_test(a_later_edit_of_the_file_beats_the_remembered_mode),
        phone_test(saving_the_file_forgets_a_mode_that_was_not_in_use),
        phone_test(a_name_that_cannot_be_drawn_is_refused),
        phone_test(any_run_in_the_table_can_be_watched_or_raced),
        phone_test(an_aid_takes_shift_and_leaves_the_last_real_run_alone),
        phone_test(a_value_can_be_typed_and_a_bad_one_is_refused_with_its_reason),
        phone_test(the_wheel_moves_the_row_under_the_pointer),
        phone_test(a_saved_mode_is_in_the_menu_next_time_with_its_own_best),
        cmocka_unit_test(unsaved_values_outlast_a_change_of_mode_a_daily_course_and_quitting),
        cmocka_unit_test(a_mode_is_named_only_while_exactly_its_settings_are_in_force),
        cmocka_unit_test(settings_that_cannot_be_flown_warn_on_get_ready),
        phone_test(options_are_remembered_and_leave_the_physics_file_alone),
        phone_test(a_race_on_the_daily_course_counts_for_the_day),
        phone_test(a_lost_race_is_not_cheered_though_its_best_counts),
        phone_test(no_mode_replaces_one_that_another_copy_has_saved),
        phone_test(a_mode_is_replaced_at_the_second_asking),
        phone_test(the_title_describes_tuned_settings_and_comes_back_to_them),
        phone_test(the_question_before_removing_a_mode_lapses),
        phone_test(mute_is_remembered),
        phone_test(a_damaged_file_warns_once_and_a_copy_is_kept),
        phone_test(a_stick_moves_through_a_menu_one_row_for_each_push),
        phone_test(two_players_see_the_result_and_keep_a_tally),
        phone_test(red_is_seen_on_the_left_and_blue_on_the_right_even_when_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
