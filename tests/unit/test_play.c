// The screens and the loop, and the faults that players report in other clones.
#include "base/array.h"
#include "base/random.h"
#include "store/scores.h"
#include "support/rig.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <sys/stat.h>

static void window_event(Rig *rig, Uint8 change) {
    rig_event(rig, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = change}});
    rig_frame(rig, FRAME);
}

static int saved_best(Rig *rig) {
    unfinished_run_wait(&rig->game.match.records.unfinished);
    return scratch_best(rig->game.match.records.folder.text, &rig->game.match.run.settings);
}

static void the_frame_rate_changes_neither_the_pace_nor_the_result(void **state) {
    const double rates[] = {60, 7, 30, 120, 144, 500, 0}; // 0 stands for uneven frames
    uint64_t hash = 0;
    Random random = {1};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Rig *rig = rig_open("", 64, 64);
        rig_take_off(rig);
        double seconds = 0;
        double frame = 0;
        while (rig->game.screen == SCREEN_PLAY) {
            frame = rates[i] ? 1 / rates[i] : random_between(&random, 0.001, 0.1);
            rig_frame(rig, frame);
            seconds += frame;
        }
        const World *world = &rig->game.match.run.now.world;
        hash = i ? hash : world->hash;
        assert_int_equal(world->hash, hash);
        assert_near(seconds, world->tick / 60.0, frame + FRAME);
        rig_close(rig);
    }
}

static void frames_between_ticks_move_evenly(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    for (int frame = 1; frame < 100; frame++) {
        rig_frame(rig, 1.0 / 144);
        assert_near(run_view_world(&rig->game.match.run).distance, frame * 120.0 / 144, 1e-6);
    }
}

static void a_tap_between_two_ticks_is_kept(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    rig_frame(rig, FRAME / 4);
    rig_press(rig, SDLK_SPACE);
    rig_frame(rig, FRAME / 4);
    assert_int_equal(rig->game.match.run.stats.flaps, 1);
    rig_frame(rig, FRAME);
    assert_int_equal(rig->game.match.run.stats.flaps, 2);
}

static void a_press_is_on_screen_in_the_first_frame_after_the_next_tick(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    rig_wait(rig, 0.6);
    rig_frame(rig, FRAME / 4);
    int tick = rig->game.match.run.now.world.tick;
    rig_press(rig, SDLK_SPACE);
    while (rig->game.match.run.now.world.tick == tick) {
        rig_frame(rig, FRAME / 3);
    }
    World drawn = run_view_world(&rig->game.match.run);
    assert_true(drawn.bird.y < history_at(&rig->game.match.run.history, tick)->world.bird.y);
    assert_int_equal(bird_tilt(drawn.bird, &rig->game.match.run.settings), TILT_UP);
}

static void a_held_key_flaps_once(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    for (int i = 0; i < 20; i++) {
        SDL_KeyboardEvent key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.sym = SDLK_SPACE};
        rig_event(rig, (SDL_Event){.key = key});
        rig_frame(rig, FRAME);
    }
    assert_int_equal(rig->game.match.run.stats.flaps, 1);
}

static void up_w_a_click_and_a_controller_flap_too(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    rig_press(rig, SDLK_UP);
    rig_wait(rig, 0.1);
    rig_press(rig, SDLK_w);
    rig_wait(rig, 0.1);
    rig_click(rig, (Point){100, 115});
    rig_wait(rig, 0.1);
    SDL_ControllerButtonEvent button = {
        .type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_A, .state = SDL_PRESSED};
    rig_event(rig, (SDL_Event){.cbutton = button});
    rig_wait(rig, 0.1);
    assert_int_equal(rig->game.match.run.stats.flaps, 5);
}

static void leaving_the_window_or_a_stall_pauses(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    for (int way = 0; way < 4; way++) {
        int tick = rig->game.match.run.now.world.tick;
        if (way == 0) {
            rig_frame(rig, 3);
        } else if (way == 1) {
            rig_press(rig, SDLK_ESCAPE);
        } else {
            window_event(rig, way == 2 ? SDL_WINDOWEVENT_FOCUS_LOST : SDL_WINDOWEVENT_MINIMIZED);
        }
        rig_wait(rig, 1);
        assert_int_equal(rig->game.screen, SCREEN_PAUSE);
        assert_int_equal(rig->state, SCENE_STILL);
        assert_int_equal(rig->game.match.run.now.world.tick, tick);
        rig_resume(rig);
    }
}

static void catching_up_is_capped(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    rig_frame(rig, 0.45);
    assert_in_range(rig->game.match.run.now.world.tick, 15, 16);
}

static void restart_takes_one_key_after_half_a_second(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    rig_crash(rig);
    rig_wait(rig, 0.5);
    rig_press(rig, SDLK_SPACE);
    assert_int_equal(rig->game.screen, SCREEN_READY);
}

static void panicked_flaps_do_not_skip_the_score(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    rig_crash(rig);
    for (int i = 0; i < 7; i++) {
        rig_wait(rig, 0.15);
        rig_press(rig, SDLK_SPACE);
        assert_int_equal(rig->game.screen, SCREEN_GAME_OVER);
    }
}

static void nothing_survives_a_restart(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    rig_crash(rig);
    Outcome fresh = rig->game.match.run.replay.outcome;
    rig_press(rig, SDLK_RETURN);
    rig_take_off(rig);
    rig_score(rig, 2);
    rig_crash(rig);
    rig_press(rig, SDLK_SPACE);
    rig_press(rig, SDLK_RETURN);
    rig_take_off(rig);
    rig_crash(rig);
    assert_int_equal(rig->game.match.run.replay.outcome.hash, fresh.hash);
    assert_int_equal(rig->game.match.run.replay.event_count, 1);
    assert_int_equal(rig->game.match.run.history.count, fresh.ticks + 1);
    assert_false(rig->game.match.records.is_new_best);
}

static void a_best_is_saved_at_a_crash_in_flight_and_on_leaving(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    rig_score(rig, 1);
    rig_crash(rig);
    assert_true(rig->game.match.records.is_new_best);
    assert_int_equal(saved_best(rig), 1);
    rig_press(rig, SDLK_RETURN);
    rig_take_off(rig);
    rig_score(rig, 2);
    assert_int_equal(saved_best(rig), 2);
    rig_score(rig, 3);
    rig_reopen(rig);
    assert_int_equal(saved_best(rig), 3);
}

static void no_aid_adds_to_a_best_or_takes_away_what_was_earned(void **state) {
    // The keys that turn an aid on, and those that leave the game in plain flight again.
    const struct {
        SDL_Keycode on[4], off[2];
    } aids[] = {
        {{KEY_SHIFT | SDLK_a}, {KEY_SHIFT | SDLK_a}},
        {{KEY_SHIFT | SDLK_s}, {KEY_SHIFT | SDLK_s}},
        {{SDLK_p, SDLK_n}, {SDLK_p}},
        {{SDLK_i, SDLK_LEFT, SDLK_RETURN}, {SDLK_p}},
        {{SDLK_TAB, SDLK_RIGHT}, {SDLK_LEFT, SDLK_TAB}},
    };
    for (int i = 0; i < COUNT_OF(aids); i++) {
        Rig *rig = rig_open("", 64, 64);
        rig_take_off(rig);
        rig_score(rig, 1);
        for (int key = 0; key < 4; key++) {
            rig_press(rig, aids[i].on[key]);
        }
        rig_wait(rig, 0.07);
        rig_press(rig, aids[i].off[0]);
        rig_press(rig, aids[i].off[1]);
        while (rig->game.screen == SCREEN_COUNTDOWN) {
            rig_frame(rig, 0.2);
        }
        rig_score(rig, 2);
        rig_crash(rig);
        assert_false(rig->game.match.records.is_new_best);
        assert_int_equal(saved_best(rig), 1);
        rig_close(rig);
    }
}

static void an_unwritable_folder_is_mentioned_once_and_play_goes_on(void **state) {
    Rig *rig = *state;
    Path folder = rig->game.match.records.folder;
    rig->game.match.records.folder = path_join(rig_file(rig, "flappy.ini").text, "not-a-folder");
    for (int run = 1; run <= 2; run++) {
        notice_clear(&rig->game.match.news);
        rig_take_off(rig);
        rig_score(rig, run);
        rig_crash(rig);
        assert_int_equal(rig->game.match.news.text.message[0] != '\0', run == 1);
        rig_press(rig, SDLK_RETURN);
        assert_int_equal(rig->game.match.records.best, run);
    }
    rig->game.match.records.folder = folder;
}

static void a_best_that_failed_to_save_is_tried_again_on_leaving_the_window(void **state) {
    Rig *rig = *state;
    Path obstacle = rig_file(rig, "scores.txt");
    assert_int_equal(mkdir(obstacle.text, 0700), 0);
    rig_take_off(rig);
    rig_score(rig, 1);
    rig_crash(rig);
    assert_int_equal(remove(obstacle.text), 0);
    window_event(rig, SDL_WINDOWEVENT_FOCUS_LOST);
    assert_contains(scratch_read(obstacle), "best 1 end");
}

static void scores_from_a_newer_flappy_are_mentioned_at_the_start(void **state) {
    Rig *rig = *state;
    scratch_write(rig_file(rig, "scores.txt"), "flappy-scores 99\n");
    rig_reopen(rig);
    assert_contains(rig->game.match.news.text.message, "from a newer Flappy");
}

static void a_click_on_the_pause_button_pauses_and_does_not_flap(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    rig_click(rig, (Point){8, 8});
    assert_int_equal(rig->game.screen, SCREEN_PAUSE);
    assert_int_equal(rig->game.match.run.stats.flaps, 1);
}

static void sounds_play_unless_muted(void **state) {
    Rig *rig = *state;
    Audio *audio = &rig->shell.audio;
    rig_take_off(rig);
    rig_score(rig, 1);
    rig_crash(rig);
    assert_true(audio->remaining[SOUND_FLAP] && audio->remaining[SOUND_POINT] &&
                audio->remaining[SOUND_HIT]);
    *audio = (Audio){0};
    rig_press(rig, SDLK_m);
    rig_press(rig, SDLK_RETURN);
    rig_take_off(rig);
    assert_int_equal(audio->remaining[SOUND_FLAP], 0);
}

static void a_best_that_was_paused_is_stored_whole(void **state) {
    Rig *rig = *state;
    Match *match = &rig->game.match;
    Error error;
    rig_take_off(rig);
    rig_score(rig, 1);
    rig_press(rig, SDLK_p);
    rig_resume(rig);
    rig_crash(rig);
    Outcome whole = match->run.replay.outcome;
    assert_int_equal(whole.score, 1);
    assert_false(file_exists(rig_file(rig, "unfinished-best.replay").text));
    rig_reopen(rig);
    assert_true(
        scores_load_best(match->records.scores, &match->own_settings, &match->loaded, &error));
    assert_int_equal(match->loaded.outcome.hash, whole.hash);
    assert_true(scores_load_top_run(match->records.scores, 0, &match->loaded, &error));
    assert_int_equal(match->loaded.outcome.hash, whole.hash);
}

static void a_best_outlasts_a_game_that_dies_in_flight(void **state) {
    Rig *rig = *state;
    Match *match = &rig->game.match;
    const MatchKind kinds[] = {MATCH_SOLO, MATCH_DAILY};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        game_start(&rig->game, kinds[i]);
        rig_take_off(rig);
        rig_score(rig, 1);
        unfinished_run_wait(&match->records.unfinished);
        match->run.is_unsaved = false; // so that closing saves nothing
        rig_reopen(rig);
        game_start(&rig->game, kinds[i]);
        assert_int_equal(match->records.best, 1);
        assert_int_equal(match->records.scores->top.count, i + 1);
    }
    assert_contains(scratch_read(rig_file(rig, "best.replay")), "score 1");
    assert_false(file_exists(rig_file(rig, "unfinished-best.replay").text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frame_rate_changes_neither_the_pace_nor_the_result),
        rig_test(frames_between_ticks_move_evenly),
        rig_test(a_tap_between_two_ticks_is_kept),
        rig_test(a_press_is_on_screen_in_the_first_frame_after_the_next_tick),
        rig_test(a_held_key_flaps_once),
        rig_test(up_w_a_click_and_a_controller_flap_too),
        rig_test(leaving_the_window_or_a_stall_pauses),
        rig_test(catching_up_is_capped),
        rig_test(restart_takes_one_key_after_half_a_second),
        rig_test(panicked_flaps_do_not_skip_the_score),
        rig_test(nothing_survives_a_restart),
        rig_test(a_best_is_saved_at_a_crash_in_flight_and_on_leaving),
        cmocka_unit_test(no_aid_adds_to_a_best_or_takes_away_what_was_earned),
        rig_test(an_unwritable_folder_is_mentioned_once_and_play_goes_on),
        rig_test(a_best_that_failed_to_save_is_tried_again_on_leaving_the_window),
        rig_test(scores_from_a_newer_flappy_are_mentioned_at_the_start),
        rig_test(a_click_on_the_pause_button_pauses_and_does_not_flap),
        rig_test(sounds_play_unless_muted),
        rig_test(a_best_that_was_paused_is_stored_whole),
        rig_test(a_best_outlasts_a_game_that_dies_in_flight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
