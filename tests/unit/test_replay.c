#include "base/array.h"
#include "base/random.h"
#include "store/replay_file.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <stdlib.h>

static const Path FIXTURE = {"tests/fixtures/v1/last.replay"};

static bool parses(const char *text, size_t length, Replay *replay, Error *error) {
    char *copy = strndup(text, length);
    bool parsed = replay_parse(replay, copy, "r", error);
    free(copy);
    return parsed;
}

static int setup(void **state) {
    static Replay replay;
    Error error;
    *state = &replay;
    return !replay_init(&replay, &error);
}

static int teardown(void **state) {
    replay_free(*state);
    return 0;
}

static void a_version_1_replay_with_changes_verifies(void **state) {
    World world;
    Error error;
    assert_contains(scratch_read(FIXTURE), "\nchange ");
    assert_true(replay_load(*state, FIXTURE.text, &error));
    assert_true(replay_verify(*state, &world, &error));
}

static void any_run_survives_saving_and_loading(void **state) {
    Replay *replay = *state;
    Path path = path_join(scratch_folder().text, "r");
    Random random = {1};
    for (int trial = 0; trial < 40; trial++) {
        Settings settings = settings_default();
        settings.gravity = random_between(&random, 500, 1500);
        World world = world_start(&settings, random_next(&random));
        replay_restart(replay, &settings, world.seed);
        while (!world.hit && world.tick < 400) {
            int index = random_int(&random, 0, 40 * SETTING_COUNT);
            if (index < SETTING_COUNT) {
                double value = SETTINGS[index].initial * random_between(&random, 0.9, 1.1);
                value = fmin(value, SETTINGS[index].max);
                settings_put(&settings, index, SETTINGS[index].words ? 1 : value);
                replay_add(replay,
                           (ReplayEvent){world.tick, index, settings_get(&settings, index)});
            }
            bool flap = world.bird.y > 250;
            if (flap) {
                replay_add(replay, (ReplayEvent){.tick = world.tick, .setting = EVENT_FLAP});
            }
            world_step(&world, &settings, flap, NULL);
        }
        replay->outcome = outcome_of(&world);
        World rerun;
        Error error;
        assert_true(replay_save(replay, path.text, &error) &&
                    replay_load(replay, path.text, &error));
        assert_true(replay_verify(replay, &rerun, &error));
        assert_int_equal(rerun.hash, world.hash);
    }
}

static void a_replay_cut_anywhere_is_refused(void **state) {
    const char *text = scratch_read(FIXTURE);
    for (size_t length = 0; length < strlen(text) - 1; length++) {
        Error error;
        assert_false(parses(text, length, *state, &error));
    }
}

static void every_fault_is_named(void **state) {
#define START "flappy-replay 1\nphysics 1\nseed 1\n"
#define END "score 0\nhit nothing\nhash 0000000000000000\n"
    const struct {
        const char *text, *message;
    } cases[] = {
        {"hello", "r:1: not a replay"},
        {"flappy-replay 2\n", "r:1: replay version 2 is from a newer Flappy"},
        {"flappy-replay 1\nphysics 9\n", "r:2: physics version 9 is from a newer Flappy"},
        {START "flap 9\nflap 3\n", "r:5: tick 3 is out of order"},
        {START "flap -1\n", "r:4: expected a whole number"},
        {START "flap 99999999999\n", "r:4: expected a whole number"},
        {START "change\n", "r:4: expected a whole number"},
        {START "set pipes.spacing=0\n", "r:4: pipes.spacing must be a number from 1"},
        {START "set pipes.gap=9\nset pipes.gap=9\n", "r:5: pipes.gap is given twice"},
        {START "ticks 1\n" END "flap 1\n", "r:8: unexpected 'flap' after the end"},
        {START "ticks 2000000000\n" END, "too long for a replay"},
        {START "change 0 pipes.spacing=1\nticks 1000000\n" END, "too long for a replay"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(parses(cases[i].text, strlen(cases[i].text), *state, &error));
        assert_contains(error.message, cases[i].message);
    }
}

static void a_recording_that_overflows_is_not_saved_as_if_whole(void **state) {
    Settings settings = settings_default();
    Error error;
    replay_restart(*state, &settings, 1);
    for (int tick = 0; tick <= REPLAY_MAX_EVENTS; tick++) {
        replay_add(*state, (ReplayEvent){.tick = tick, .setting = EVENT_FLAP});
    }
    assert_false(replay_save(*state, path_join(scratch_folder().text, "r").text, &error));
    assert_contains(error.message, "the limit is 250000 flaps");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_replay_with_changes_verifies),
        cmocka_unit_test(any_run_survives_saving_and_loading),
        cmocka_unit_test(a_replay_cut_anywhere_is_refused),
        cmocka_unit_test(every_fault_is_named),
        cmocka_unit_test(a_recording_that_overflows_is_not_saved_as_if_whole),
    };
    return cmocka_run_group_tests(tests, setup, teardown);
}
