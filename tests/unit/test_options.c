#include "base/random.h"
#include "store/options.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <utime.h>

static PlayerOptions options;
static Error error;

static SaveResult save(const char *folder) {
    PlayerOptions defaults = options_default();
    return options_save(&options, &defaults, folder, &error);
}

static Path folder_with(const char *text) {
    Path folder = scratch_folder();
    scratch_write(path_join(folder.text, "options.ini"), text);
    return folder;
}

static void with_no_file_or_no_folder_they_have_their_defaults(void **state) {
    assert_true(options_load(&options, scratch_folder().text, &error));
    assert_true(options_load(&options, "", &error));
    assert_int_equal(options.volume, 100);
    assert_false(options.fullscreen || options.reduced_motion || options.window_width);
    assert_null(options_binding(&options, BOUND_KEYS, "flap"));
    assert_int_equal(save(""), SAVE_FAILED);
}

static void assert_as_in_the_fixture(const char *folder) {
    assert_true(options_load(&options, folder, &error));
    assert_int_equal(options.volume, 70);
    assert_true(!options.fullscreen && options.reduced_motion);
    assert_true(options.window_width == 1280 && options.window_height == 720);
    assert_string_equal(options.mode.text, "Zoë's 50/50");
    assert_string_equal(options_binding(&options, BOUND_KEYS, "flap"), "Space, ;");
    assert_string_equal(options_binding(&options, BOUND_BUTTONS, "flap"), "A, B");
}

static void the_first_format_opens_whole_and_survives_a_save(void **state) {
    Path folder = scratch_folder();
    assert_as_in_the_fixture("tests/fixtures/lists-1");
    assert_int_equal(save(folder.text), SAVE_DONE);
    assert_as_in_the_fixture(folder.text);
}

static void a_file_as_people_type_it_reads_the_same(void **state) {
    assert_as_in_the_fixture(
        folder_with("\xEF\xBB\xBF Volume:\xC2\xA0"
                    "70 # loud\r\n\r\nREDUCED_MOTION='Yes'\r"
                    "window = 1280 X 720\nmode = Zoë's  50/50\n"
                    "[ Buttons ]\nFlap=A, B\n[KEYS]\n\tflap = 'Space, ;' ; mine")
            .text);
}

static void any_text_can_be_bound(void **state) {
    const char letters[] = "a \t;#\"'=:[]\\%";
    Path folder = scratch_folder();
    Random random = {1};
    PlayerOptions loaded;
    for (int round = 0; round < 10; round++) {
        options = options_default();
        for (int i = 0; i < MAX_BINDING_TEXTS; i++) {
            char text[8] = "";
            for (int j = random_int(&random, 0, 7) - 1; j >= 0; j--) {
                text[j] = letters[random_int(&random, 0, sizeof letters - 2)];
            }
            assert_true(options_bind(&options, BOUND_KEYS, text_format("a%d", i).text, text));
        }
        assert_int_equal(save(folder.text), SAVE_DONE);
        assert_true(options_load(&loaded, folder.text, &error));
        for (int i = 0; i < MAX_BINDING_TEXTS; i++) {
            const BindingText *bound = &options.bindings[BOUND_KEYS].list[i];
            assert_string_equal(options_binding(&loaded, BOUND_KEYS, bound->action), bound->text);
        }
    }
    assert_false(options_bind(&options, BOUND_KEYS, "one-too-many", "x"));
    assert_false(options_bind(&options, BOUND_KEYS, "a1", "x\nvolume = 0"));
    assert_true(options_bind(&options, BOUND_KEYS, "a1", NULL));
    assert_null(options_binding(&options, BOUND_KEYS, "a1"));
}

static void a_bad_line_is_named_costs_only_itself_and_is_kept(void **state) {
    const char *cases[][2] = {{"volume = loud", "volume must be"}, {"volume = 101", "0 to 100"},
                              {"window = 5x5", "1024x640"},        {"fullscreen = 2", "on or off"},
                              {"colour = red", "unknown option"},  {"[sound]", "unknown section"},
                              {"just words", "key = value"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        Phrase text = text_format("reduced_motion = on\n%s\n[keys]\nflap = J\n", cases[i][0]);
        Path folder = folder_with(text.text);
        assert_false(options_load(&options, folder.text, &error));
        assert_contains(error.message, "options.ini:2: ");
        assert_contains(error.message, cases[i][1]);
        assert_true(options.reduced_motion && options.volume == 100);
        assert_string_equal(options_binding(&options, BOUND_KEYS, "flap"), "J");
        assert_int_equal(save(folder.text), SAVE_RESCUED);
        assert_string_equal(scratch_read(path_join(folder.text, "options-damaged-1.ini")),
                            text.text);
        assert_true(options_load(&options, folder.text, &error));
    }
}

static void a_window_too_small_to_ask_for_does_not_damage_the_file(void **state) {
    Path folder = scratch_folder();
    options = (PlayerOptions){.window_width = 10, .window_height = 9000};
    save(folder.text);
    assert_true(options_load(&options, folder.text, &error));
    assert_true(options.window_width == 64 && options.window_height == 8192);
}

static void a_save_keeps_what_another_copy_has_changed(void **state) {
    Path folder = folder_with("[keys]\nflap = J\npause = K");
    PlayerOptions before;
    assert_true(options_load(&before, folder.text, &error));
    options = before;
    options.reduced_motion = true;
    options_bind(&options, BOUND_KEYS, "flap", NULL);
    scratch_write(path_join(folder.text, "options.ini"),
                  "volume = 80\nmode = moon\n[keys]\nflap = J\npause = L");
    assert_int_equal(options_save(&options, &before, folder.text, &error), SAVE_DONE);
    assert_true(options_load(&options, folder.text, &error));
    assert_true(options.reduced_motion && options.volume == 80);
    assert_string_equal(options.mode.text, "moon");
    assert_null(options_binding(&options, BOUND_KEYS, "flap"));
    assert_string_equal(options_binding(&options, BOUND_KEYS, "pause"), "L");
}

static void damage_takes_no_option_that_the_game_holds(void **state) {
    Path folder = folder_with("volume = 30\n[keys]\nflap = J");
    assert_true(options_load(&options, folder.text, &error));
    scratch_write(path_join(folder.text, "options.ini"), "garbage\nfullscreen = on");
    assert_int_equal(options_save(&options, &options, folder.text, &error), SAVE_RESCUED);
    assert_true(options_load(&options, folder.text, &error));
    assert_true(options.volume == 30 && options.fullscreen);
    assert_string_equal(options_binding(&options, BOUND_KEYS, "flap"), "J");
}

static void saving_other_options_does_not_revive_a_mode_older_than_the_settings(void **state) {
    Path folder = folder_with("mode = hard");
    assert_int_equal(utime(path_join(folder.text, "options.ini").text, &(struct utimbuf){1, 1}), 0);
    scratch_write(path_join(folder.text, "flappy.ini"), "bird.gravity = 500");
    options = (PlayerOptions){.volume = 30};
    assert_int_equal(save(folder.text), SAVE_DONE);
    assert_true(options_load(&options, folder.text, &error));
    assert_string_equal(options.mode.text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_file_or_no_folder_they_have_their_defaults),
        cmocka_unit_test(the_first_format_opens_whole_and_survives_a_save),
        cmocka_unit_test(a_file_as_people_type_it_reads_the_same),
        cmocka_unit_test(a_save_keeps_what_another_copy_has_changed),
        cmocka_unit_test(damage_takes_no_option_that_the_game_holds),
        cmocka_unit_test(saving_other_options_does_not_revive_a_mode_older_than_the_settings),
        cmocka_unit_test(any_text_can_be_bound),
        cmocka_unit_test(a_bad_line_is_named_costs_only_itself_and_is_kept),
        cmocka_unit_test(a_window_too_small_to_ask_for_does_not_damage_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
