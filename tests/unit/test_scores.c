#include "store/scores.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Settings with_gap(double gap) {
    Settings settings = settings_default();
    settings.gap = gap;
    return settings;
}

static SaveResult submit(Path folder, double gap, int score, Error *error) {
    Replay run = {.physics = PHYSICS_VERSION, .settings = with_gap(gap), .outcome.score = score};
    return scratch_submit(folder.text, &run, error);
}

static int best(Path folder, double gap) {
    Settings settings = with_gap(gap);
    return scratch_best(folder.text, &settings);
}

static void bests_only_rise_and_are_kept_apart_by_settings(void **state) {
    Path folder = scratch_folder();
    Error error;
    assert_int_equal(submit(folder, 96, 5, &error), SAVE_DONE);
    assert_int_equal(submit(folder, 96, 3, &error), SAVE_DONE);
    assert_int_equal(submit(folder, 96.000001, 40, &error), SAVE_DONE);
    assert_int_equal(best(folder, 96), 5);
    assert_int_equal(best(folder, 96.000001), 40);
    assert_int_equal(best(folder, 97), 0);
}

static void a_version_1_file_opens_whole(void **state) {
    Path folder = path_join("tests/fixtures", "v1");
    assert_int_equal(best(folder, 96), 12);
    assert_int_equal(best(folder, 120.5), 31);
    Settings wide = with_gap(120.5);
    Scores *scores = scores_open(folder.text);
    Replay run;
    Error error;
    assert_true(replay_init(&run, &error) && scores_load_best(scores, &wide, &run, &error));
    assert_int_equal(run.outcome.score, 31);
    replay_free(&run);
    scores_close(scores);
}

static void a_file_that_an_editor_saved_again_reads_the_same(void **state) {
    Path folder = scratch_folder();
    Error error;
    scratch_write(path_join(folder.text, "scores.txt"),
                  "\xEF\xBB\xBF"
                  "Flappy-Scores 1\r\n\r\n  BEST 7   pipes.gap=80 end \r\n");
    assert_int_equal(best(folder, 80), 7);
    assert_int_equal(submit(folder, 80, 8, &error), SAVE_DONE);
}

static void a_damaged_file_is_kept_aside_and_its_good_lines_live_on(void **state) {
    const char *damaged = "flappy-scores 1\nbest 7 pipes.gap=80 end\nbest 99 pipes.gap=9";
    Path folder = scratch_folder();
    Error error;
    for (int round = 1; round <= 2; round++) {
        scratch_write(path_join(folder.text, "scores.txt"), damaged);
        assert_int_equal(submit(folder, 96, 1, &error), SAVE_RESCUED);
        Path aside = path_join(folder.text, text_format("scores-damaged-%d.txt", round).text);
        assert_contains(error.message, aside.text);
        assert_string_equal(scratch_read(aside), damaged);
    }
    assert_int_equal(best(folder, 80), 7);
    assert_int_equal(best(folder, 96), 1);
    assert_int_equal(best(folder, 9), 0);
}

static void bests_that_damage_took_come_back_from_their_replays(void **state) {
    const char *const remains[] = {"", "garbage", "flappy-scores 1\nbest 14 end\nbest 3"};
    for (int i = 0; i < 3; i++) {
        Path folder = scratch_folder();
        Error error;
        submit(folder, 96, 14, &error);
        submit(folder, 80, 30, &error);
        scratch_write(path_join(folder.text, "scores.txt"), remains[i]);
        assert_int_equal(submit(folder, 96, 3, &error), SAVE_RESCUED);
        assert_string_equal(scratch_read(path_join(folder.text, "scores-damaged-1.txt")),
                            remains[i]);
        assert_int_equal(best(folder, 96), 14);
        assert_int_equal(best(folder, 80), 30);
    }
}

static void a_daily_best_that_damage_took_comes_back_too(void **state) {
    Path folder = scratch_folder();
    Replay run = {.physics = PHYSICS_VERSION,
                  .settings = settings_default(),
                  .seed = 20260101,
                  .outcome.score = 13};
    Error error;
    Scores *scores = scores_open(folder.text);
    assert_int_equal(scores_submit_daily(scores, &run, &error), SAVE_DONE);
    scores_close(scores);
    scratch_write(path_join(folder.text, "daily.txt"), "garbage");
    scores = scores_open(folder.text);
    assert_int_equal(daily_best(&scores->daily, 20260101), 13);
    assert_int_equal(scores_best(scores, &run.settings), 0);
    scores_close(scores);
}

static void deleting_the_list_resets_the_bests_and_sets_their_replays_aside(void **state) {
    Path folder = scratch_folder();
    Error error;
    submit(folder, 96, 14, &error);
    submit(folder, 80, 30, &error);
    remove(path_join(folder.text, "scores.txt").text);
    assert_int_equal(submit(folder, 96, 3, &error), SAVE_DONE);
    assert_int_equal(best(folder, 96), 3);
    assert_int_equal(best(folder, 80), 0);
    assert_contains(scratch_read(path_join(folder.text, "best.replay")), "score 3");
    assert_contains(scratch_read(path_join(folder.text, "old-best.replay")), "score 14");
}

static void a_newer_file_is_left_as_it_is(void **state) {
    Path folder = scratch_folder();
    Path file = path_join(folder.text, "scores.txt");
    Error error;
    scratch_write(file, "flappy-scores 2\nwho knows\n");
    assert_int_equal(submit(folder, 96, 1, &error), SAVE_FAILED);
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

static void asking_for_a_best_does_not_read_the_file(void **state) {
    Path folder = scratch_folder();
    Settings settings = with_gap(80);
    scratch_write(path_join(folder.text, "scores.txt"), "flappy-scores 1\nbest 7 pipes.gap=80 end");
    Scores *scores = scores_open(folder.text);
    remove(path_join(folder.text, "scores.txt").text);
    assert_int_equal(scores_best(scores, &settings), 7);
    scores_close(scores);
}

static void a_nul_byte_anywhere_costs_at_most_its_own_line_and_is_reported(void **state) {
    const char whole[] = "flappy-scores 1\nbest 71 pipes.gap=80 end\nbest 92 pipes.gap=90 end\n";
    for (size_t at = 0; at < sizeof whole - 1; at++) {
        Path folder = scratch_folder();
        FILE *file = fopen(path_join(folder.text, "scores.txt").text, "wb");
        for (size_t i = 0; i < sizeof whole - 1; i++) {
            fputc(i == at ? 0 : whole[i], file);
        }
        fclose(file);
        Error error;
        Scores *scores = scores_open(folder.text);
        assert_int_equal(scores_save(scores, &error), SAVE_RESCUED);
        assert_int_equal(scores_save(scores, &error), SAVE_DONE);
        scores_close(scores);
        assert_int_equal(best(folder, 80), at >= 16 && at < 40 ? 0 : 71);
        assert_int_equal(best(folder, 90), at >= 41 && at < 65 ? 0 : 92);
        assert_int_equal(best(folder, 96) + best(folder, 8) + best(folder, 9), 0);
        struct stat copy;
        assert_int_equal(stat(path_join(folder.text, "scores-damaged-1.txt").text, &copy), 0);
        assert_int_equal(copy.st_size, sizeof whole - 1);
    }
}

// A limit on the size of files fails a write as a full disk does.
static void set_disk_full(bool is_full) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = is_full ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void a_best_that_could_not_be_saved_is_saved_with_the_next_run(void **state) {
    Path folder = scratch_folder();
    Error error;
    submit(folder, 96, 1, &error);
    Scores *scores = scores_open(folder.text);
    Replay run = {.physics = PHYSICS_VERSION, .settings = with_gap(96), .outcome.score = 6};
    set_disk_full(true);
    SaveResult when_full = scores_submit(scores, &run, "classic", &error);
    set_disk_full(false);
    assert_int_equal(when_full, SAVE_FAILED);
    assert_int_equal(scores_best(scores, &run.settings), 6);
    assert_int_equal(best(folder, 96), 1);
    run.outcome.score = 5;
    assert_int_equal(scores_submit(scores, &run, "classic", &error), SAVE_DONE);
    assert_int_equal(best(folder, 96), 6);
    assert_contains(scratch_read(path_join(folder.text, "best.replay")), "score 6");
    scores_close(scores);
}

static void a_rescue_on_a_full_disk_changes_nothing(void **state) {
    Path folder = scratch_folder();
    Error error;
    scratch_write(path_join(folder.text, "scores.txt"), "best 7 end\ngarbage");
    set_disk_full(true);
    SaveResult when_full = submit(folder, 80, 1, &error);
    set_disk_full(false);
    assert_int_equal(when_full, SAVE_FAILED);
    assert_string_equal(scratch_read(path_join(folder.text, "scores.txt")), "best 7 end\ngarbage");
    assert_false(file_exists(path_join(folder.text, "scores-damaged-1.txt").text));
}

static void bests_that_an_unfinished_rescue_left_behind_are_found(void **state) {
    Path folder = scratch_folder();
    Error error;
    scratch_write(path_join(folder.text, "scores.new"), "flappy-scores 1\nbest 7 end\n");
    assert_int_equal(submit(folder, 96, 1, &error), SAVE_DONE);
    assert_contains(scratch_read(path_join(folder.text, "scores.txt")), "best 7 end");
}

// An older version then still reads the lines that use no newer setting.
static void settings_at_their_defaults_are_not_written(void **state) {
    Path folder = scratch_folder();
    Error error;
    submit(folder, 80, 3, &error);
    assert_string_equal(scratch_read(path_join(folder.text, "scores.txt")),
                        "flappy-scores 1\nbest 3 pipes.gap=80 end\n");
}

static void lists_that_are_cut_at_the_end_of_a_line_are_made_whole(void **state) {
    Path folder = scratch_folder();
    Replay daily = {.physics = PHYSICS_VERSION,
                    .settings = settings_default(),
                    .seed = 20260101,
                    .outcome.score = 13};
    Error error;
    submit(folder, 96, 14, &error);
    submit(folder, 80, 30, &error);
    Scores *scores = scores_open(folder.text);
    assert_string_equal(scores->warning.message, "");
    scores_submit_daily(scores, &daily, &error);
    scores_close(scores);
    scratch_write(path_join(folder.text, "scores.txt"), "flappy-scores 1\nbest 14 end\n");
    scratch_write(path_join(folder.text, "daily.txt"), "flappy-daily 1\n");
    scratch_write(path_join(folder.text, "runs.txt"), "flappy-runs 1\n");
    scores = scores_open(folder.text);
    assert_contains(scores->warning.message, "had lost a score");
    assert_int_equal(scores_save(scores, &error), SAVE_DONE);
    scores_close(scores);
    assert_contains(scratch_read(path_join(folder.text, "scores.txt")), "best 30 pipes.gap=80");
    assert_contains(scratch_read(path_join(folder.text, "daily.txt")), "day 20260101 13");
    assert_contains(scratch_read(path_join(folder.text, "runs.txt")), " daily end");
    assert_contains(scratch_read(path_join(folder.text, "runs.txt")), "run 30 ");
}

static void a_stored_unfinished_run_counts(void **state) {
    assert_int_equal(best(path_join("tests/fixtures", "unfinished"), 96), 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bests_only_rise_and_are_kept_apart_by_settings),
        cmocka_unit_test(a_version_1_file_opens_whole),
        cmocka_unit_test(a_file_that_an_editor_saved_again_reads_the_same),
        cmocka_unit_test(a_damaged_file_is_kept_aside_and_its_good_lines_live_on),
        cmocka_unit_test(bests_that_damage_took_come_back_from_their_replays),
        cmocka_unit_test(a_daily_best_that_damage_took_comes_back_too),
        cmocka_unit_test(deleting_the_list_resets_the_bests_and_sets_their_replays_aside),
        cmocka_unit_test(a_newer_file_is_left_as_it_is),
        cmocka_unit_test(copies_that_run_at_once_lose_no_best),
        cmocka_unit_test(asking_for_a_best_does_not_read_the_file),
        cmocka_unit_test(a_nul_byte_anywhere_costs_at_most_its_own_line_and_is_reported),
        cmocka_unit_test(a_best_that_could_not_be_saved_is_saved_with_the_next_run),
        cmocka_unit_test(a_rescue_on_a_full_disk_changes_nothing),
        cmocka_unit_test(bests_that_an_unfinished_rescue_left_behind_are_found),
        cmocka_unit_test(settings_at_their_defaults_are_not_written),
        cmocka_unit_test(lists_that_are_cut_at_the_end_of_a_line_are_made_whole),
        cmocka_unit_test(a_stored_unfinished_run_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
