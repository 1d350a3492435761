#include "base/array.h"
#include "base/random.h"
#include "settings/ini_file.h"
#include "store/config.h"
#include "support/scratch.h"
#include "support/unit.h"

static Settings parse(const char *text) {
    IniFile file;
    Error error = {""};
    if (!ini_file_parse(text, "f.ini", &file, &error)) {
        fail_msg("%s", error.message);
    }
    Settings settings = settings_default();
    settings_apply(&settings, &file.layer);
    return settings;
}

static Settings random_settings(Random *random) {
    Settings settings = {0};
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Setting *setting = &SETTINGS[i];
        double value = setting->words ? random_int(random, 0, (int)setting->max)
                                      : random_between(random, setting->min, setting->max);
        settings_put(&settings, i, random_int(random, 0, 2) ? value : setting->initial);
    }
    return settings;
}

static Config config_with(const char *text) {
    Config config = {.path = path_join(scratch_folder().text, "flappy.ini")};
    scratch_write(config.path, text);
    return config;
}

static void a_file_means_the_same_however_it_is_saved(void **state) {
    const char *spellings[] = {
        "[bird]\ngravity = 900\n[collision]\nedges = overlap\n",
        "[bird]\r\ngravity = 900\r\n[collision]\r\nedges = overlap",
        "[bird]\rgravity = 900\r[collision]\redges = overlap\r",
        "\xEF\xBB\xBF[bird]\ngravity=900\n\n\n[collision]\nedges:overlap\n\n",
        "[ BIRD ]\n\tGravity\t=\t9e2  \n  [Collision]\n    EDGES = Overlap\n",
        "[bird] ; x\nflap_speed=313\n    gravity = 900.0 # y\n[collision]\nedges=overlap;z\n",
        "[bird]\ngravity = \"900\"\n[collision]\nedges = 'overlap'\n",
        "bird.gravity = +900\ncollision.edges = overlap\n",
        "[collision]\n[bird]\ngravity = 900\n[collision]\nedges = overlap\n",
    };
    Settings expected = settings_default();
    expected.gravity = 900;
    expected.edges = 1;
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        Settings got = parse(spellings[i]);
        assert_true(settings_equal(&got, &expected));
    }
}

static void the_tail_of_a_long_comment_sets_nothing(void **state) {
    for (int length = 190; length < 210; length++) {
        char text[512];
        snprintf(text, sizeof text, "[bird]\n;%*s gravity = 5\n", length, "");
        assert_near(parse(text).gravity, 1045, 0);
    }
}

static void every_mistake_is_named_with_its_line(void **state) {
    const struct {
        const char *text, *message;
    } cases[] = {
        {"[bird]\n\ngravty = 9",
         "f.ini:3: unknown setting 'bird.gravty'; did you mean 'bird.gravity'"},
        {"[bird]\r\ngap = 9", "f.ini:2: unknown setting 'bird.gap'; did you mean 'pipes.gap'"},
        {"gravity = 9", "did you mean 'bird.gravity'"},
        {"[pipes]\nsped = 9", "did you mean 'pipes.speed'"},
        {"[bird]\nflap speed = 9", "did you mean 'bird.flap_speed'"},
        {"[brid]\n", "f.ini:1: unknown section [brid]; did you mean [bird]?"},
        {"[bird] gravity = 9", "f.ini:1: expected a [section] alone"},
        {"[bird\n", "f.ini:1: expected a [section] alone"},
        {"[bird]\ngravity 9", "f.ini:2: expected 'key = value'"},
        {"[bird]\ngravity =", "bird.gravity must be a number from 1 to 100000"},
        {"[bird]\ngravity = 0", "from 1 to 100000 px/s², not '0'"},
        {"[bird]\ngravity = nan", "not 'nan'"},
        {"[bird]\ngravity = 0x10", "not '0x10'"},
        {"[bird]\ngravity = 9 00", "not '9 00'"},
        {"[bird]\ngravity = 900px", "not '900px'"},
        {"[bird]\ngravity = 1,045", "without commas"},
        {"[collision]\nedges = 1", "collision.edges must be touch or overlap"},
        {"[pipes]\ngap = 9\nGAP = 9", "f.ini:3: pipes.gap is given twice, first on line 2"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        IniFile file;
        Error error;
        assert_false(ini_file_parse(cases[i].text, "f.ini", &file, &error));
        assert_contains(error.message, cases[i].message);
    }
}

static void saved_settings_load_back_exactly_over_any_old_file(void **state) {
    const char *old_files[] = {
        "",
        "; only a comment",
        "[pipes]\r\n  GAP=80;mine\r\n[bird]",
        "bird.gravity: \"7\"\r[collision]\rshape = pixel\r[pipes]\r[collision]\r",
    };
    Random random = {1};
    Config config = config_with("");
    for (int trial = 0; trial < 100; trial++) {
        Settings settings = random_settings(&random);
        Error error;
        scratch_write(config.path, old_files[trial % COUNT_OF(old_files)]);
        assert_true(config_save(&config, &settings, &error));
        Settings loaded = parse(scratch_read(config.path));
        assert_true(settings_equal(&loaded, &settings));
    }
}

static void saving_keeps_the_users_comments_and_layout(void **state) {
    Config config =
        config_with("; mine\r\n[Bird]\r\n  Gravity = 900   # heavy\r\nflap_speed=3e2\r\n");
    Settings settings = parse(scratch_read(config.path));
    settings.gravity = 950;
    settings.max_fall_speed = 400;
    settings.gap = 80;
    Error error;
    assert_true(config_save(&config, &settings, &error));
    assert_string_equal(scratch_read(config.path),
                        "; mine\r\n[Bird]\r\nmax_fall_speed = 400\r\n  Gravity = 950   # heavy\r\n"
                        "flap_speed=3e2\r\n\r\n[pipes]\r\ngap = 80\r\n");
}

static void saving_leaves_a_broken_file_alone(void **state) {
    Config config = config_with("[bird]\ngravty = 1\n");
    Settings settings = settings_default();
    Error error;
    assert_false(config_save(&config, &settings, &error));
    assert_string_equal(scratch_read(config.path), "[bird]\ngravty = 1\n");
}

static void two_quick_saves_of_one_size_are_both_noticed(void **state) {
    Config config = config_with("bird.gravity = 100");
    Error error;
    assert_true(config_read(&config, &error));
    assert_false(config_changed(&config));
    scratch_write(config.path, "bird.gravity = 200");
    assert_true(config_changed(&config));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_means_the_same_however_it_is_saved),
        cmocka_unit_test(the_tail_of_a_long_comment_sets_nothing),
        cmocka_unit_test(every_mistake_is_named_with_its_line),
        cmocka_unit_test(saved_settings_load_back_exactly_over_any_old_file),
        cmocka_unit_test(saving_keeps_the_users_comments_and_layout),
        cmocka_unit_test(saving_leaves_a_broken_file_alone),
        cmocka_unit_test(two_quick_saves_of_one_size_are_both_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
