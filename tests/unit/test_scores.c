#include "store/scores.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static Settings with_gap(double gap) {
    Settings settings = settings_default();
    settings.gap = gap;
    return settings;
}

static ScoresResult submit(Path folder, double gap, int score, Error *error) {
    Replay run = {.settings = with_gap(gap), .outcome.score = score};
    return scores_submit(folder.text, &run, error);
}

static int best(Path folder, double gap) {
    Settings settings = with_gap(gap);
    return scores_best(folder.text, &settings);
}

static void bests_only_rise_and_are_kept_apart_by_settings(void **state) {
    Path folder = scratch_folder();
    Error error;
    assert_int_equal(submit(folder, 96, 5, &error), SCORES_DONE);
    assert_int_equal(submit(folder, 96, 3, &error), SCORES_DONE);
    assert_int_equal(submit(folder, 96.000001, 40, &error), SCORES_DONE);
    assert_int_equal(best(folder, 96), 5);
    assert_int_equal(best(folder, 96.000001), 40);
    assert_int_equal(best(folder, 97), 0);
}

static void a_version_1_file_opens_whole(void **state) {
    Path folder = path_join("tests/fixtures", "v1");
    assert_int_equal(best(folder, 96), 12);
    assert_int_equal(best(folder, 120.5), 31);
    Settings wide = with_gap(120.5);
    assert_true(file_exists(scores_replay_path(folder.text, &wide).text));
}

static void a_file_that_an_editor_saved_again_reads_the_same(void **state) {
    Path folder = scratch_folder();
    Error error;
    scratch_write(path_join(folder.text, "scores.txt"),
                  "\xEF\xBB\xBF"
                  "Flappy-Scores 1\r\n\r\n  BEST 7   pipes.gap=80 end \r\n");
    assert_int_equal(best(folder, 80), 7);
    assert_int_equal(submit(folder, 80, 8, &error), SCORES_DONE);
}

static void a_damaged_file_is_kept_aside_and_its_good_lines_live_on(void **state) {
    const char *damaged = "flappy-scores 1\nbest 7 pipes.gap=80 end\nbest 99 pipes.gap=9";
    Path folder = scratch_folder();
    Error error;
    for (int round = 1; round <= 2; round++) {
        scratch_write(path_join(folder.text, "scores.txt"), damaged);
        assert_int_equal(submit(folder, 96, 1, &error), SCORES_RESCUED);
        Path aside = path_join(folder.text, text_format("scores-damaged-%d.txt", round).text);
        assert_contains(error.message, aside.text);
        assert_string_equal(scratch_read(aside), damaged);
    }
    assert_int_equal(best(folder, 80), 7);
    assert_int_equal(best(folder, 96), 1);
    assert_int_equal(best(folder, 9), 0);
}

static void a_lesser_run_never_replaces_the_replay_of_a_lost_best(void **state) {
    Path folder = scratch_folder();
    Error error;
    assert_int_equal(submit(folder, 96, 14, &error), SCORES_DONE);
    scratch_write(path_join(folder.text, "scores.txt"), "garbage");
    assert_int_equal(submit(folder, 96, 3, &error), SCORES_RESCUED);
    assert_contains(scratch_read(path_join(folder.text, "best.replay")), "score 14");
}

static void a_newer_file_is_left_as_it_is(void **state) {
    Path folder = scratch_folder();
    Path file = path_join(folder.text, "scores.txt");
    Error error;
    scratch_write(file, "flappy-scores 2\nwho knows\n");
    assert_int_equal(submit(folder, 96, 1, &error), SCORES_FAILED);
    assert_contains(error.message, "newer");
    assert_string_equal(scratch_read(file), "flappy-scores 2\nwho knows\n");
}

static void copies_that_run_at_once_lose_no_best(void **state) {
    enum { COPIES = 4, RUNS = 10 };
    Path folder = scratch_folder();
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            Error error;
            for (int run = 1; run <= RUNS; run++) {
                submit(folder, copy * RUNS + run, run, &error);
            }
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    for (int i = 0; i < COPIES * RUNS; i++) {
        assert_int_equal(best(folder, i + 1), i % RUNS + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bests_only_rise_and_are_kept_apart_by_settings),
        cmocka_unit_test(a_version_1_file_opens_whole),
        cmocka_unit_test(a_file_that_an_editor_saved_again_reads_the_same),
        cmocka_unit_test(a_damaged_file_is_kept_aside_and_its_good_lines_live_on),
        cmocka_unit_test(a_lesser_run_never_replaces_the_replay_of_a_lost_best),
        cmocka_unit_test(a_newer_file_is_left_as_it_is),
        cmocka_unit_test(copies_that_run_at_once_lose_no_best),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
