#include "base/array.h"
#include "store/modes.h"
#include "store/presets.h"
#include "support/scratch.h"
#include "support/unit.h"

static Modes modes;
static Error error;

static Path start(void) {
    Path folder = scratch_folder();
    assert_true(modes_load(&modes, folder.text, &error));
    return folder;
}

static SaveResult save(Path folder, const char *name, double gap) {
    Mode mode = {text_format("%s", name), settings_default()};
    mode.settings.gap = gap;
    return modes_change(&modes, folder.text, MODE_REPLACE, &mode, &error);
}

static double gap_of(const char *name) {
    int index = modes_find(&modes, name);
    return index < 0 ? -1 : modes.modes[index].settings.gap;
}

static void any_name_comes_back_as_it_was_typed(void **state) {
    const char *names[] = {"My Mode", "../a/b\\c", "Zoë",   "the end",  "end", "name",
                           "a;b #c",  "%s %n",     "速い🐦", "\"it's\"", "CON", "pipes.gap=5"};
    Path folder = start();
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(save(folder, names[i], 50.25 + i), SAVE_DONE);
    }
    assert_true(modes_load(&modes, folder.text, &error));
    assert_int_equal(modes.count, preset_count() + COUNT_OF(names));
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(modes.modes[modes.built_in_count + i].name.text, names[i]);
        assert_near(gap_of(names[i]), 50.25 + i, 0);
    }
}

static void spaces_and_letter_case_do_not_make_another_name(void **state) {
    const char *pairs[][2] = {{"my mode", "  MY \t Mode "},
                              {"été żółć", "ÉTÉ ŻÓŁĆ"},
                              {"ёжик", "ЁЖИК"},
                              {"ήλιος", "ΉΛΙΟΣ"}};
    Path folder = start();
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        save(folder, pairs[i][0], 60);
        save(folder, pairs[i][1], 70);
        assert_int_equal(modes.count, modes.built_in_count + i + 1);
        assert_near(gap_of(pairs[i][0]), 70, 0);
    }
    assert_near(gap_of("ete żółć"), -1, 0);
}

static void a_name_that_cannot_be_used_is_refused_with_the_reason(void **state) {
    const char *cases[][2] = {
        {" ", "needs a name"},       {"Moon", "the game's own"},
        {"Daily", "the game's own"}, {"caf\xE9", "UTF-8"},
        {"a\x1B[31m", "plain"},      {"ééééééééééééééééééééééééééééééééé", "at most 32"}};
    Path folder = start();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(save(folder, cases[i][0], 60), SAVE_FAILED);
        assert_contains(error.message, cases[i][1]);
    }
    assert_int_equal(modes.count, modes.built_in_count);
    assert_int_equal(save(folder, "éééééééééééééééééééééééééééééééé", 60), SAVE_DONE);
}

static void settings_match_a_mode_only_while_every_value_is_the_same(void **state) {
    Path folder = start();
    Settings settings = settings_default();
    save(folder, "mine", settings.gap);
    save(folder, "narrow", 70);
    assert_string_equal(modes_name_of(&modes, &settings, NULL), "classic");
    assert_string_equal(modes_name_of(&modes, &settings, "MINE"), "mine");
    settings.gap = 70;
    assert_string_equal(modes_name_of(&modes, &settings, "hard"), "narrow");
    assert_string_equal(modes_summary(&modes, modes_find(&modes, "narrow")).text, "gap 70");
    settings.gravity++;
    assert_int_equal(modes_match(&modes, &settings, "narrow"), -1);
}

static void a_change_keeps_what_another_copy_has_saved(void **state) {
    Path folder = start();
    save(folder, "one", 60);
    save(folder, "two", 70);
    modes.count = modes.built_in_count; // as in a copy that started before those were saved
    assert_int_equal(
        modes_change(&modes, folder.text, MODE_REMOVE, &(Mode){.name = {"ONE"}}, &error),
        SAVE_DONE);
    assert_int_equal(
        modes_change(&modes, folder.text, MODE_REMOVE, &(Mode){.name = {"moon"}}, &error),
        SAVE_FAILED);
    assert_true(modes_load(&modes, folder.text, &error));
    assert_near(gap_of("one"), -1, 0);
    assert_near(gap_of("two"), 70, 0);
}

static void a_damaged_line_is_reported_and_kept_and_the_others_live_on(void **state) {
    const char *text = "flappy-modes 1\nmode pipes.gap=x name a end\nmode pipes.gap=60 name b end";
    Path folder = start();
    scratch_write(path_join(folder.text, "modes.txt"), text);
    assert_false(modes_load(&modes, folder.text, &error));
    assert_contains(error.message, "modes.txt:2");
    assert_near(gap_of("b"), 60, 0);
    assert_int_equal(save(folder, "c", 70), SAVE_RESCUED);
    assert_string_equal(scratch_read(path_join(folder.text, "modes-damaged-1.txt")), text);
}

static void a_mode_that_cannot_be_saved_is_not_listed(void **state) {
    Path folder = start();
    scratch_write(path_join(folder.text, "modes.txt"), "flappy-modes 2\n");
    assert_int_equal(save(folder, "a", 60), SAVE_FAILED);
    assert_contains(error.message, "newer");
    assert_near(gap_of("a"), -1, 0);
}

static void version_1_opens_whole(void **state) {
    assert_true(modes_load(&modes, "tests/fixtures/lists-1", &error));
    assert_near(gap_of("zoë's 50/50"), 120.5, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_name_comes_back_as_it_was_typed),
        cmocka_unit_test(spaces_and_letter_case_do_not_make_another_name),
        cmocka_unit_test(a_name_that_cannot_be_used_is_refused_with_the_reason),
        cmocka_unit_test(settings_match_a_mode_only_while_every_value_is_the_same),
        cmocka_unit_test(a_change_keeps_what_another_copy_has_saved),
        cmocka_unit_test(a_damaged_line_is_reported_and_kept_and_the_others_live_on),
        cmocka_unit_test(a_mode_that_cannot_be_saved_is_not_listed),
        cmocka_unit_test(version_1_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
