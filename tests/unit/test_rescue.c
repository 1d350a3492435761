#include "support/unit.h"

#include "base/array.h"
#include "store/replay_file.h"
#include "support/sample.h"
#include "support/second_opinion.h"

static Replay replay;
static RescueSearch *search;

static int setup(void **state) {
    Error error;
    search = rescue_search_new();
    return !search || !replay_init(&replay, &error);
}

static int teardown(void **state) {
    rescue_search_free(search);
    replay_free(&replay);
    return 0;
}

// `flaps` ends with NO_FLAP.
static void record(const char *changes, uint64_t seed, const int *flaps) {
    Settings settings = sample_from_text(changes);
    World world = world_start(&settings, seed);
    replay_restart(&replay, &settings, seed);
    while (!world.hit) {
        bool flap = *flaps == world.tick;
        if (flap) {
            replay_add(&replay, (ReplayEvent){.tick = *flaps++, .setting = EVENT_FLAP});
        }
        world_step(&world, &settings, flap, NULL);
    }
    replay.outcome = outcome_of(&world);
}

static const Rescue *rescue_in_slices(int work) {
    rescue_start(search, &replay);
    while (rescue_work(search, work)->state == RESCUE_SEARCHING) {
    }
    return rescue_work(search, work);
}

static const Rescue *rescue_now(void) {
    return rescue_in_slices(RESCUE_WORK_PER_MS);
}

static void every_rescue_holds_and_none_is_missed(void **state) {
    Random random = {1};
    int found = 0, none = 0;
    for (int i = 0; i < 150; i++) {
        Settings settings = i % 3 ? sample_likely(&random) : sample_moving(&random);
        settings.tick_rate = fmin(settings.tick_rate, 30);
        opinion_record_run(&replay, &settings, &random);
        const Rescue *rescue = rescue_now();
        if (rescue->state == RESCUE_FOUND) {
            assert_true(opinion_rescue_holds(&replay, rescue));
            found++;
        } else if (rescue->state == RESCUE_NONE) {
            RescueOpinion opinion = opinion_on_rescue(&replay);
            assert_int_not_equal(opinion, OPINION_EXISTS);
            none += opinion == OPINION_NONE;
        }
    }
    assert_true(found > 60 && none > 15);
}

static void the_words_name_the_change(void **state) {
    const struct {
        uint64_t seed;
        int flaps[8];
        const char *words;
    } cases[] = {
        {3, {0, 36, 72, 108, NO_FLAP}, "Flap once more, 0.18 s before the crash"},
        {3, {0, 36, 72, 108, 143, NO_FLAP}, "Flap 0.15 s sooner"},
        {3, {0, NO_FLAP}, "Flap once more"},
        {3, {0, 25, NO_FLAP}, "Flap once more"}, // not a tiny move that only delays the ground
        {1, {0, 36, 72, 100, 130, NO_FLAP}, "s later"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        record("", cases[i].seed, cases[i].flaps);
        assert_contains(rescue_words(rescue_now()).text, cases[i].words);
    }
    record("pipes.gap=15", 3, cases[0].flaps);
    assert_contains(rescue_words(rescue_now()).text, "No one change of flap in the last 1.5 s");
}

static void the_path_starts_at_the_change_and_ends_beyond_the_pipe(void **state) {
    record("", 3, (int[]){0, 36, 72, 108, 143, NO_FLAP});
    const Rescue *rescue = rescue_now();
    Pipe pipe = world_start(&replay.settings, 3).first_pipe;
    assert_true(rescue->path[0].flaps && rescue->path[0].is_changed);
    assert_near(rescue->path[0].x, BIRD_X + 2 * rescue->added, 1e-9);
    assert_true(rescue->path[rescue->point_count - 1].x >= pipe.position + 62);
    for (int i = 0; i < rescue->point_count; i++) {
        if (fabs(rescue->path[i].x - pipe.position - 26) <= 36) {
            assert_near(rescue->path[i].y, pipe.gap_top + 48, 38);
        }
    }
}

static void the_size_of_the_slices_changes_nothing(void **state) {
    static Rescue whole;
    record("", 3, (int[]){0, 36, 72, 108, NO_FLAP});
    rescue_start(search, &replay);
    assert_int_equal(rescue_work(search, RESCUE_WORK_PER_MS / 10)->state, RESCUE_SEARCHING);
    whole = *rescue_in_slices(1000 * RESCUE_WORK_PER_MS);
    const Rescue *sliced = rescue_in_slices(1);
    assert_int_equal(sliced->flap_count, whole.flap_count);
    assert_memory_equal(sliced->flaps, whole.flaps, sizeof whole.flaps);
}

static void a_far_pipe_and_a_way_by_the_ceiling_are_found(void **state) {
    const char *cases[] = {"pipes.speed=2", "bird.flap_speed=3000 pipes.gap=480 pipes.width=400"};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        record(cases[i], 1, (int[]){NO_FLAP});
        assert_int_equal(rescue_now()->state, RESCUE_FOUND);
        assert_true(opinion_rescue_holds(&replay, rescue_now()));
    }
}

static void changes_of_setting_stay_as_they_were_recorded(void **state) {
    Error error;
    assert_true(replay_load(&replay, "tests/fixtures/v1/last.replay", &error));
    const Rescue *rescue = rescue_now();
    assert_int_equal(rescue->state, RESCUE_FOUND);
    Playback run = playback_start(&replay);
    for (int next = 0; !run.world.hit;) {
        bool recorded = playback_take_events(&run);
        bool listed = next < rescue->flap_count && rescue->flaps[next] == run.world.tick;
        next += listed;
        world_step(&run.world, &run.settings,
                   run.world.tick < rescue->first_tick ? recorded : listed, NULL);
    }
    assert_true(run.world.score > replay.outcome.score);
}

static void a_run_that_does_not_rerun_to_a_crash_has_no_rescue(void **state) {
    record("", 3, (int[]){0, 36, 72, 108, NO_FLAP});
    replay.outcome.ticks -= 5;
    assert_int_equal(rescue_now()->state, RESCUE_NO_CRASH);
    replay.outcome.hit = HIT_NOTHING;
    assert_int_equal(rescue_now()->state, RESCUE_NO_CRASH);
}

// Whether the recorded run, with the rescue's change made `late` ticks late, outlives its crash.
static bool survives_when_late(const Rescue *rescue, int late) {
    Playback run = playback_start(&replay);
    while (!run.world.hit && run.world.tick < replay.outcome.ticks) {
        bool is_kept = playback_take_events(&run) && run.world.tick != rescue->removed;
        world_step(&run.world, &run.settings, is_kept || run.world.tick == rescue->added + late,
                   NULL);
    }
    return !run.world.hit;
}

static void the_advice_leaves_room_for_a_persons_timing(void **state) {
    const int runs[][6] = {
        {0, NO_FLAP}, {0, 25, NO_FLAP}, {0, 36, 72, 108, NO_FLAP}, {0, 36, 72, 108, 143, NO_FLAP}};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        record("", 3, runs[i]);
        const Rescue *rescue = rescue_now();
        for (int late = -3; late <= 3; late++) {
            assert_true(survives_when_late(rescue, late));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rescue_holds_and_none_is_missed),
        cmocka_unit_test(the_words_name_the_change),
        cmocka_unit_test(the_path_starts_at_the_change_and_ends_beyond_the_pipe),
        cmocka_unit_test(the_size_of_the_slices_changes_nothing),
        cmocka_unit_test(a_far_pipe_and_a_way_by_the_ceiling_are_found),
        cmocka_unit_test(changes_of_setting_stay_as_they_were_recorded),
        cmocka_unit_test(a_run_that_does_not_rerun_to_a_crash_has_no_rescue),
        cmocka_unit_test(the_advice_leaves_room_for_a_persons_timing),
    };
    return cmocka_run_group_tests(tests, setup, teardown);
}
