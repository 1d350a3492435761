// The moments of a run, and a crash's explanation on the screen.
#include "base/array.h"
#include "base/random.h"
#include "game/loop.h"
#include "support/rig.h"
#include "support/unit.h"

// The run of `flappy sim --seed 3 --flaps 0,36,72,108`.
static Rig *crash_46_px_too_low(int width, int height) {
    Rig *rig = rig_open("", width, height);
    Run *run = &rig->game.match.run;
    rig->game.match.next_seed = 3;
    rig_take_off(rig);
    while (!run->now.world.hit) {
        run->flap_waiting = run->now.world.tick % 36 == 0 && run->now.world.tick <= 108;
        loop_step(run);
    }
    rig_frame(rig, 0);
    return rig;
}

static void game_over_says_why_and_keeps_the_crash_in_view(void **state) {
    const SDL_Point sizes[] = {{288, 512}, {1024, 640}, {844, 390}, {390, 844}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Rig *rig = crash_46_px_too_low(sizes[i].x, sizes[i].y);
        while (rig->state == SCENE_MOVING) {
            rig_frame(rig, 0.1);
        }
        assert_non_null(rig_find(rig, "46 px too low"));
        assert_int_equal(rig->game.match.why.rescue->state, RESCUE_FOUND);
        assert_non_null(rig_find(rig, rescue_words(rig->game.match.why.rescue).text));
        Canvas *canvas = &rig->shell.canvas;
        canvas->view = rig->game.port.world_view;
        Rect around = {BIRD_X - 40, rig->game.match.run.now.world.bird.y - 40, 80, 70};
        SDL_Rect crash = canvas_pixels(canvas, around);
        for (int text = 0; text < rig->text_count; text++) {
            assert_false(SDL_HasIntersection(&crash, &rig->texts[text].pixels));
        }
        rig_press(rig, SDLK_i);
        assert_non_null(rig_find(rig, "46 px too low"));
        assert_int_equal(rig->game.inspector.explanation.opinions[1].ticks_to_hit, 2);
        rig_close(rig);
    }
}

static void a_crash_flashes_and_shakes_unless_motion_is_reduced(void **state) {
    for (int reduced = 0; reduced <= 1; reduced++) {
        Rig *rig = crash_46_px_too_low(288, 512);
        rig->game.preferences.options.reduced_motion = reduced;
        rig_frame(rig, FRAME);
        assert_int_equal(rig_pixel(rig, 20, 480).b > 200, !reduced);
        assert_int_equal(rig->game.port.world_view.x != 0, !reduced);
        rig_wait(rig, 0.1);
        assert_true(rig_pixel(rig, 20, 480).b < 100);
        rig_close(rig);
    }
}

static void the_tilt_turns_smoothly_out_of_a_dive(void **state) {
    Rig *rig = *state;
    const Run *run = &rig->game.match.run;
    rig_take_off(rig);
    while (run->tilt < 60) {
        rig_frame(rig, FRAME);
    }
    rig_press(rig, SDLK_SPACE);
    for (int frame = 0; frame < 10; frame++) {
        double before = run->tilt;
        rig_frame(rig, FRAME);
        assert_near(run->tilt, before, 17);
    }
    assert_near(run->tilt, TILT_UP, 0);
}

static void passing_the_best_and_a_medal_are_cheered_and_the_score_counts_up(void **state) {
    Rig *rig = rig_open("", 144, 256);
    const Audio *audio = &rig->shell.audio;
    rig_take_off(rig);
    rig->game.match.records.best = 8;
    rig_score(rig, 8);
    assert_false(audio->remaining[SOUND_BEST] || rig_find(rig, "New best!"));
    rig_score(rig, 9);
    assert_true(audio->remaining[SOUND_BEST] && rig_find(rig, "New best!"));
    assert_false(audio->remaining[SOUND_MEDAL]);
    rig_score(rig, 10);
    assert_true(audio->remaining[SOUND_MEDAL] && rig_find(rig, "Bronze"));
    rig_crash(rig);
    rig_wait(rig, 0.9);
    assert_in_range(rig->game.over.counted, 1, 9);
    rig_wait(rig, 0.5);
    assert_int_equal(rig->game.over.counted, rig->game.match.run.now.world.score);
    rig_close(rig);
}

// The bird is put just above the lower pipe's lip, and then well clear of it, and glides through.
static void only_a_narrow_pass_is_a_near_miss(void **state) {
    for (int room = 2; room <= 20; room += 18) {
        Rig *rig = rig_open("bird.gravity = 1\nbird.flap_speed = 1\npipes.speed = 600", 144, 256);
        World *world = &rig->game.match.run.now.world;
        rig_take_off(rig);
        while (world->first_pipe.position - world->distance > 10) {
            world->bird = (Bird){world->first_pipe.gap_top + 96 - BIRD_HITBOX / 2 - room, 0};
            rig_frame(rig, FRAME);
        }
        assert_int_equal(rig_find(rig, "Close!") != NULL, room == 2);
        rig_close(rig);
    }
}

static void resuming_counts_down_before_anything_moves(void **state) {
    Rig *rig = rig_open("", 144, 256);
    rig_take_off(rig);
    rig_press(rig, SDLK_p);
    int tick = rig->game.match.run.now.world.tick;
    rig_press(rig, SDLK_p);
    for (int beat = 3; beat > 0; beat--) {
        assert_non_null(rig_find(rig, text_format("%d", beat).text));
        assert_int_equal(rig->game.match.run.now.world.tick, tick);
        rig_frame(rig, 0.46);
    }
    assert_int_equal(rig->game.screen, SCREEN_PLAY);
    rig_close(rig);
}

static void a_notice_never_covers_the_score(void **state) {
    Rig *rig = rig_open("", 288, 512);
    rig_take_off(rig);
    rig_press(rig, SDLK_m);
    notice_hold(&rig->game.tuning.problem, "a\nlong\nproblem\nof\nmany\nlines");
    rig_frame(rig, 0);
    const ShownText *score = rig_find(rig, "0");
    assert_true(rig_find(rig, "Sound off")->pixels.y > score->pixels.y + score->pixels.h);
    assert_true(rig_find(rig, "problem")->pixels.y > score->pixels.y + score->pixels.h);
    rig_close(rig);
}

static void the_comparisons_shown_are_all_true_exactly_at_a_hit(void **state) {
    Random random = {7};
    int swept = 0;
    for (int trial = 0; trial < 90; trial++) {
        Settings settings = settings_default();
        settings.shape = trial % 3;
        settings.method = trial / 3 % 2;
        settings.edges = trial / 6 % 2;
        settings.tick_rate = random_int(&random, 10, 60);
        settings.speed = random_int(&random, 200, 4000);
        settings.sway = trial % 5 ? 0 : 30;
        Moment moment = {.world = world_start(&settings, random_next(&random)),
                         .settings = settings};
        History history = {0};
        while (!moment.world.hit && moment.world.seconds < 4) {
            world_step(&moment.world, &settings, moment.world.bird.y > 250, NULL);
            history_push(&history, &moment);
            DecidingTest test = explain_moment(&history, history.count - 1).test;
            bool all_true = true;
            for (int i = 0; i < test.count; i++) {
                all_true &= test.comparisons[i].truth;
            }
            assert_int_equal(all_true, moment.world.hit != HIT_NOTHING);
            assert_int_equal(test.comparisons[test.marked].truth, all_true);
            swept += test.count == 2;
        }
        history_free(&history);
    }
    assert_true(swept > 0);
}

static void the_reason_never_covers_a_bird_on_the_ground(void **state) {
    const SDL_Point sizes[] = {{288, 512}, {320, 480}, {568, 320}, {844, 390}, {400, 400}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Rig *rig = rig_open("", sizes[i].x, sizes[i].y);
        rig_take_off(rig);
        rig_crash(rig);
        while (rig->state == SCENE_MOVING) {
            rig_frame(rig, 0.2);
        }
        assert_non_null(rig_find(rig, "Flap once more"));
        Canvas *canvas = &rig->shell.canvas;
        canvas->view = rig->game.port.world_view;
        SDL_Rect bird = canvas_pixels(canvas, (Rect){BIRD_X - 17, GROUND_Y - 27, 34, 34});
        for (int text = 0; text < rig->text_count; text++) {
            assert_false(SDL_HasIntersection(&bird, &rig->texts[text].pixels));
        }
        rig_close(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(game_over_says_why_and_keeps_the_crash_in_view),
        cmocka_unit_test(a_crash_flashes_and_shakes_unless_motion_is_reduced),
        rig_test(the_tilt_turns_smoothly_out_of_a_dive),
        cmocka_unit_test(passing_the_best_and_a_medal_are_cheered_and_the_score_counts_up),
        cmocka_unit_test(only_a_narrow_pass_is_a_near_miss),
        cmocka_unit_test(resuming_counts_down_before_anything_moves),
        cmocka_unit_test(a_notice_never_covers_the_score),
        cmocka_unit_test(the_comparisons_shown_are_all_true_exactly_at_a_hit),
        cmocka_unit_test(the_reason_never_covers_a_bird_on_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
