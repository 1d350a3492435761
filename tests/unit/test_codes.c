// Codes: what they hold, what a chat may do to them, and what is refused.
#include "base/array.h"
#include "base/random.h"
#include "store/challenge.h"
#include "store/code.h"
#include "store/replay_file.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <SDL.h>
#include <stdlib.h>

static Challenge sent, got;
static Error error;

static int set_up(void **state) {
    return !replay_init(&sent.replay, &error) || !replay_init(&got.replay, &error);
}

static const char *fixture(const char *name) {
    return scratch_read(path_join("tests/fixtures/codes-1", name));
}

static void send(void) {
    char *code = challenge_to_code(&sent, &error);
    assert_true(code && challenge_from_code(&got, code, &error));
    free(code);
}

static void assert_same_run(const char *code, const char *replay) {
    assert_true(challenge_from_code(&got, fixture(code), &error));
    assert_true(replay_load(&sent.replay, replay, &error));
    assert_int_equal(got.kind, CHALLENGE_RUN);
    assert_int_equal(got.replay.outcome.hash, sent.replay.outcome.hash);
    assert_int_equal(got.replay.outcome.score, sent.replay.outcome.score);
}

static void version_1_opens_whole(void **state) {
    const Settings every = {.tick_rate = 120,
                            .gravity = 700.5,
                            .flap_speed = 300,
                            .max_fall_speed = 400,
                            .speed = 130,
                            .acceleration = 1,
                            .max_speed = 200,
                            .gap = 120,
                            .width = 40,
                            .spacing = 170,
                            .seconds_apart = 1.5,
                            .gap_shrink = 0.5,
                            .min_gap = 90,
                            .sway = 10,
                            .sway_seconds = 4,
                            .inset = -1,
                            .edges = 1,
                            .method = METHOD_SWEPT,
                            .shape = SHAPE_CIRCLE};
    assert_true(challenge_from_code(&got, fixture("mode.txt"), &error));
    assert_int_equal(got.kind, CHALLENGE_MODE);
    assert_string_equal(got.name.text, "Été");
    assert_true(settings_equal(&got.replay.settings, &every));

    assert_true(challenge_from_code(&got, fixture("course.txt"), &error));
    assert_int_equal(got.kind, CHALLENGE_COURSE);
    assert_true(got.replay.seed == UINT64_MAX && got.replay.physics == 3);
    assert_near(got.replay.settings.gravity, 260, 0);

    assert_same_run("run.txt", "tests/fixtures/v1/best.replay");
    assert_same_run("tuned-run.txt", "tests/fixtures/v1/last.replay");
}

// This also shows that no two settings have one tag.
static void any_settings_and_seed_come_back_exactly(void **state) {
    Random random = {1};
    sent.kind = CHALLENGE_COURSE;
    sent.name = text_format("<b>%%s & flpy flpyB end");
    for (int trial = 0; trial < 200; trial++) {
        Settings settings = settings_default();
        for (int i = 0; i < SETTING_COUNT; i++) {
            double value = random_between(&random, SETTINGS[i].min, SETTINGS[i].max);
            settings_put(&settings, i, SETTINGS[i].words ? round(value) : value);
        }
        replay_restart(&sent.replay, &settings, random_next(&random) >> trial % 64);
        send();
        assert_true(settings_equal(&got.replay.settings, &settings));
        assert_int_equal(got.replay.seed, sent.replay.seed);
        assert_string_equal(got.name.text, sent.name.text);
    }
}

static void a_code_is_found_however_a_chat_wraps_it(void **state) {
    const char *const breaks[] = {"\n", "\r\n> ", " ", "-\n", "\xC2\xAD", "\xE2\x80\x8B", "=\n"};
    const char *code = fixture("run.txt");
    for (int i = 0; i < COUNT_OF(breaks); i++) {
        for (int width = 1; width < 40; width += 2) {
            char message[4096] = "[9:41] Flappy, flpy flpy9z: I scored 99. <http://a/#play%3D";
            for (size_t at = 0; at < strlen(code); at += (size_t)width) {
                SDL_strlcat(message, text_format("%.*s%s", width, code + at, breaks[i]).text,
                            sizeof message);
            }
            SDL_strlcat(message, "> your turn", sizeof message);
            assert_true(challenge_from_code(&got, message, &error));
            assert_int_equal(got.replay.outcome.score, 12);
        }
    }
}

static void every_cut_and_every_wrong_character_is_refused(void **state) {
    Phrase code = text_format("%s", fixture("run.txt"));
    size_t length = strlen(text_trim(code.text));
    for (size_t at = 0; at < length; at++) {
        Phrase changed[] = {code, text_format("%.*s", (int)at, code.text),
                            text_format("%.*s%s", (int)at, code.text, code.text + at + 1),
                            text_format("%.*s0%s", (int)at + 1, code.text, code.text + at + 1)};
        changed[0].text[at] = code.text[at] == 'k' ? '7' : 'k';
        for (int i = 0; i < COUNT_OF(changed); i++) {
            assert_false(challenge_from_code(&got, changed[i].text, &error));
            assert_contains(error.message, "mistyped");
        }
    }
}

// Each has a right check. After the version come the kind, a name's length and a count of settings.
static void numbers_that_make_no_sense_are_refused(void **state) {
    const struct {
        int count;
        uint64_t numbers[8];
        const char *why;
    } cases[] = {
        {4, {2, 0, 0, 0}, "newer Flappy"},
        {6, {1, 1, 0, 0, PHYSICS_VERSION + 1, 1}, "newer Flappy"},
        {6, {1, 0, 0, 1, 5, 0}, "newer Flappy"},
        {4, {1, 3, 0, 0}, "damaged"},
        {5, {1, 0, 0, 0, 0}, "damaged"},
        {5, {1, 0, 1, 27, 0}, "plain UTF-8"},
        {4, {1, 0, 0, 2000000000}, "damaged"},
        {7, {1, 2, 0, 0, 3, 1, 5000}, "damaged"}, // with no flap, it crashes long before that
        {8, {1, 2, 0, 0, 3, 1, 10, 11}, "damaged"},
        {7, {1, 2, 0, 0, 3, 1, 2000000}, "too long"}, // nine hours, which a replay could hold
        {7, {1, 2, 0, 0, 3, 1, 2000000000}, "too long"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Code code = {0};
        for (int j = 0; j < cases[i].count; j++) {
            code_put(&code, cases[i].numbers[j]);
        }
        char *word = code_to_word(&code, &error);
        assert_false(challenge_from_code(&got, word, &error));
        assert_contains(error.message, cases[i].why);
        free(word);
    }
}

static void what_is_past_the_limit_is_neither_read_nor_written(void **state) {
    char *huge = calloc(CODE_MAX_MESSAGE + 2, 1);
    assert_false(challenge_from_code(&got, memset(huge, 'A', CODE_MAX_MESSAGE + 1), &error));
    assert_contains(error.message, "too long");
    free(huge);

    Settings defaults = settings_default();
    sent.kind = CHALLENGE_RUN;
    replay_restart(&sent.replay, &defaults, 1);
    sent.replay.outcome.ticks = 2000000;
    assert_null(challenge_to_code(&sent, &error));
    assert_contains(error.message, "the run is too long");

    for (int tick = 0; tick < CODE_MAX_LENGTH; tick++) {
        replay_add(&sent.replay, (ReplayEvent){.tick = tick, .setting = EVENT_FLAP});
    }
    sent.replay.outcome.ticks = CODE_MAX_LENGTH;
    assert_null(challenge_to_code(&sent, &error));
    assert_contains(error.message, "send its replay file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens_whole),
        cmocka_unit_test(any_settings_and_seed_come_back_exactly),
        cmocka_unit_test(a_code_is_found_however_a_chat_wraps_it),
        cmocka_unit_test(every_cut_and_every_wrong_character_is_refused),
        cmocka_unit_test(numbers_that_make_no_sense_are_refused),
        cmocka_unit_test(what_is_past_the_limit_is_neither_read_nor_written),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
