// The UI kit, as the game's screens use it: actions, double presses, fingers and scrolling.
#include "base/array.h"
#include "support/rig.h"
#include "support/unit.h"
#include "ui/rebinding.h"

static void tap(Rig *rig, Point at) {
    rig_finger(rig, SDL_FINGERDOWN, 1, at);
    rig_finger(rig, SDL_FINGERUP, 1, at);
}

static void a_click_on_mute_mutes(void **state) {
    Rig *rig = *state;
    rig_press(rig, SDLK_RETURN);
    rig_choose(rig, rig->shell.audio.muted ? "Unmute" : "Mute");
    assert_true(rig->shell.audio.muted);
    rig_choose(rig, rig->shell.audio.muted ? "Unmute" : "Mute");
    assert_false(rig->shell.audio.muted);
}

static void a_second_key_press_does_not_reach_the_next_screen(void **state) {
    Rig *rig = *state;
    rig_press(rig, SDLK_SPACE);
    rig_wait(rig, 0.15);
    rig_press_quickly(rig, SDLK_SPACE);
    assert_int_equal(rig->game.screen, SCREEN_READY);
    rig_wait(rig, 0.2);
    rig_press_quickly(rig, SDLK_SPACE);
    assert_int_equal(rig->game.screen, SCREEN_PLAY);
    rig_wait(rig, 0.1);
    rig_press_quickly(rig, SDLK_SPACE);
    rig_wait(rig, 0.1);
    assert_int_equal(rig->game.match.run.stats.flaps, 2);
}

static void nor_do_two_presses_in_one_frame(void **state) {
    Rig *rig = *state;
    rig_event(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_w}});
    rig_press(rig, SDLK_RETURN);
    assert_int_equal(rig->game.screen, SCREEN_READY);
}

static void a_double_tap_or_click_does_not_reach_the_next_screen(void **state) {
    for (int by_finger = 0; by_finger <= 1; by_finger++) {
        Rig *rig = rig_open("", 288, 512);
        void (*press)(Rig *, Point) = by_finger ? tap : rig_click_quickly;
        rig_wait(rig, 0.3);
        Point play = rig_place_of(rig, "Play");
        press(rig, play);
        rig_wait(rig, 0.15);
        press(rig, (Point){play.x + 5, play.y});
        assert_int_equal(rig->game.screen, SCREEN_READY);
        rig_wait(rig, 0.2);
        press(rig, play);
        assert_int_equal(rig->game.screen, SCREEN_PLAY);
        rig_close(rig);
    }
}

static void a_tap_flaps_while_another_finger_is_down(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    for (int finger = 1; finger <= 3; finger++) {
        rig_finger(rig, SDL_FINGERDOWN, finger, (Point){60.0 * finger, 300});
        rig_wait(rig, 0.1);
    }
    assert_int_equal(rig->game.match.run.stats.flaps, 4);
}

static void letter_keys_work_where_the_layout_has_no_latin_letters(void **state) {
    Rig *rig = *state;
    const SDL_Keysym russian_p = {SDL_SCANCODE_P, .sym = 0x437};
    const SDL_Keysym greek_q = {SDL_SCANCODE_Q, .sym = ';'};
    rig_take_off(rig);
    rig_event(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = russian_p}});
    rig_frame(rig, 0);
    assert_int_equal(rig->game.screen, SCREEN_PAUSE);
    rig_event(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = greek_q}});
    rig_frame(rig, 0);
    assert_int_equal(rig->game.screen, SCREEN_TITLE);
}

static void the_last_setting_is_reached_by_keys_and_by_dragging(void **state) {
    Rig *rig = *state;
    const char *last = SETTINGS[SETTING_COUNT - 1].name;
    Settings defaults = settings_default();
    rig_press(rig, SDLK_TAB);
    assert_null(rig_find(rig, last));
    rig_press(rig, SDLK_UP);
    assert_non_null(rig_find(rig, last));
    rig_press(rig, SDLK_DOWN);
    for (int drags = 0; !rig_find(rig, last); drags++) {
        assert_true(drags < SETTING_COUNT);
        rig_finger(rig, SDL_FINGERDOWN, 1, (Point){140, 360});
        rig_finger(rig, SDL_FINGERMOTION, 1, (Point){145, 240});
        rig_finger(rig, SDL_FINGERUP, 1, (Point){145, 240});
    }
    assert_true(settings_equal(&rig->game.match.run.settings, &defaults));
    assert_int_equal(rig->game.screen, SCREEN_READY);
}

static void check_screen(Rig *rig, Key key) {
    rig_press(rig, key);
    rig_wait(rig, 0.3);
    const Ui *ui = &rig->shell.ui;
    for (const Target *target = ui->targets; target < ui->targets + ui->target_count; target++) {
        if (target->action && fmin(target->pixels.w, target->pixels.h) < TOUCH_SIZE) {
            fail_msg("'%s' is %g x %g px in a window of %d x %d",
                     DEFAULT_BINDINGS[target->action].label, target->pixels.w, target->pixels.h,
                     ui->canvas->width, ui->canvas->height);
        }
    }
    for (const ShownText *text = rig->texts; text < rig->texts + rig->text_count; text++) {
        if (text->size < 10.5 || text->pixels.x < 0 || text->pixels.w > text->place.w + 2 ||
            text->pixels.x + text->pixels.w > rig->shell.canvas.width) {
            fail_msg("'%s' is too small or does not fit at %d x %d", text->text.text,
                     rig->shell.canvas.width, rig->shell.canvas.height);
        }
    }
}

static void buttons_are_44_px_and_text_is_readable_and_fits_in_any_usual_window(void **state) {
    const SDL_Point sizes[] = {{288, 512}, {390, 844}, {844, 390}, {600, 600}, {1024, 640}};
    const Key in_menus[] = {0,      SDLK_o,  SDLK_ESCAPE, SDLK_TAB,
                            SDLK_f, SDLK_F3, SDLK_ESCAPE, SDLK_TAB};
    const Key in_a_run[] = {SDLK_p, SDLK_n, SDLK_i, SDLK_ESCAPE};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Rig *rig = rig_open("", sizes[i].x, sizes[i].y);
        for (int key = 0; key < COUNT_OF(in_menus); key++) {
            check_screen(rig, in_menus[key]);
        }
        rig_take_off(rig);
        for (int key = 0; key < COUNT_OF(in_a_run); key++) {
            check_screen(rig, in_a_run[key]);
        }
        rig_resume(rig);
        rig_crash(rig);
        rig_frame(rig, 1);
        check_screen(rig, 0);
        rig_close(rig);
    }
}

static void hints_name_what_the_player_is_holding(void **state) {
    Rig *rig = *state;
    SDL_ControllerButtonEvent button = {.type = SDL_CONTROLLERBUTTONDOWN,
                                        .button = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                        .state = SDL_PRESSED};
    rig_press(rig, SDLK_RETURN);
    assert_non_null(rig_find(rig, "Press Space to flap"));
    rig_event(rig, (SDL_Event){.cbutton = button});
    rig_frame(rig, 0);
    assert_non_null(rig_find(rig, "Press A to flap"));
    tap(rig, rig_place_of(rig, "Mute"));
    assert_non_null(rig_find(rig, "Tap to flap"));
    assert_null(rig_find(rig, "Esc"));
}

static void escape_goes_back_one_level_at_a_time(void **state) {
    Rig *rig = *state;
    rig_take_off(rig);
    rig_press(rig, SDLK_TAB);
    rig_press(rig, SDLK_RETURN);
    assert_true(rig->shell.ui.is_typing);
    rig_press(rig, SDLK_ESCAPE);
    assert_true(rig->game.tuner.is_open && !rig->shell.ui.is_typing);
    rig_press(rig, SDLK_ESCAPE);
    assert_true(!rig->game.tuner.is_open && rig->game.screen == SCREEN_PAUSE);
    rig_choose(rig, "Practice tools");
    rig_press(rig, SDLK_i);
    rig_press(rig, SDLK_ESCAPE);
    assert_non_null(rig_find(rig, "Flap, step"));
    rig_press(rig, SDLK_ESCAPE);
    assert_non_null(rig_find(rig, "Main menu"));
    rig_press(rig, SDLK_ESCAPE);
    assert_int_equal(rig->game.screen, SCREEN_TITLE);
}

static void every_default_binding_survives_being_written_and_read(void **state) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Binding binding = DEFAULT_BINDINGS[action];
        for (Device device = DEVICE_KEYBOARD; device <= DEVICE_CONTROLLER; device++) {
            assert_true(
                binding_from_text(&binding, device, binding_to_text(&binding, device).text));
        }
        assert_memory_equal(binding.keys, DEFAULT_BINDINGS[action].keys, sizeof binding.keys);
    }
    Binding marks = {.keys = {';', KEY_SHIFT | ','}};
    Binding read = {0};
    assert_true(
        binding_from_text(&read, DEVICE_KEYBOARD, binding_to_text(&marks, DEVICE_KEYBOARD).text));
    assert_memory_equal(read.keys, marks.keys, sizeof marks.keys);
    assert_false(binding_from_text(&read, DEVICE_KEYBOARD, "Space, Spcae"));
}

static void a_key_is_taken_from_its_old_action_but_never_from_the_menus(void **state) {
    Binding bindings[ACTION_COUNT];
    Action loser;
    memcpy(bindings, DEFAULT_BINDINGS, sizeof bindings);
    assert_true(rebind(bindings, ACTION_FLAP, 'm', &loser));
    assert_int_equal(loser, ACTION_MUTE);
    assert_false(binding_has(&bindings[ACTION_MUTE], 'm') ||
                 binding_has(&bindings[ACTION_FLAP], ' '));
    assert_true(binding_has(&bindings[ACTION_FLAP], KEY_PAD | SDL_CONTROLLER_BUTTON_A));
    assert_false(rebind(bindings, ACTION_MUTE, SDLK_RETURN, &loser));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        phone_test(a_click_on_mute_mutes),
        rig_test(a_second_key_press_does_not_reach_the_next_screen),
        rig_test(nor_do_two_presses_in_one_frame),
        cmocka_unit_test(a_double_tap_or_click_does_not_reach_the_next_screen),
        phone_test(a_tap_flaps_while_another_finger_is_down),
        rig_test(letter_keys_work_where_the_layout_has_no_latin_letters),
        phone_test(the_last_setting_is_reached_by_keys_and_by_dragging),
        cmocka_unit_test(buttons_are_44_px_and_text_is_readable_and_fits_in_any_usual_window),
        phone_test(hints_name_what_the_player_is_holding),
        phone_test(escape_goes_back_one_level_at_a_time),
        cmocka_unit_test(every_default_binding_survives_being_written_and_read),
        cmocka_unit_test(a_key_is_taken_from_its_old_action_but_never_from_the_menus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
