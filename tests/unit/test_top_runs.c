// The table of best runs, and the daily course's bests and streak.
#include "base/random.h"
#include "store/replay_file.h"
#include "store/scores.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <glob.h>

static Replay run_of(uint64_t seed, int score) {
    return (Replay){.seed = seed,
                    .physics = PHYSICS_VERSION,
                    .settings = settings_default(),
                    .outcome.score = score};
}

static void submit(Scores *scores, uint64_t seed, int score, const char *mode) {
    Replay run = run_of(seed, score);
    Error error;
    assert_int_equal(scores_submit(scores, &run, mode, &error), SAVE_DONE);
}

static void submit_daily(Scores *scores, int date, int score) {
    Replay run = run_of((uint64_t)date, score);
    Error error;
    assert_int_equal(scores_submit_daily(scores, &run, &error), SAVE_DONE);
}

static Scores *reopen(Scores *scores) {
    Path folder = scores->folder;
    scores_close(scores);
    return scores_open(folder.text);
}

static int count_files(const Scores *scores, const char *pattern) {
    glob_t found = {0};
    glob(path_join(scores->folder.text, pattern).text, 0, NULL, &found);
    int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}

static void assert_every_run_loads(const Scores *scores, bool must_verify) {
    Replay run;
    World world;
    Error error;
    assert_true(replay_init(&run, &error));
    for (int place = 0; place < scores->top.count; place++) {
        assert_true(scores_load_top_run(scores, place, &run, &error));
        assert_int_equal(run.seed, scores->top.runs[place].seed);
        assert_int_equal(run.outcome.score, scores->top.runs[place].score);
        assert_true(!must_verify || replay_verify(&run, &world, &error));
    }
    replay_free(&run);
}

static void the_table_has_each_courses_best_run_highest_first(void **state) {
    Scores *scores = scores_open(scratch_folder().text);
    submit(scores, 1, 5, "classic");
    submit(scores, 2, 9, " Über/the\n end ");
    submit(scores, 1, 7, "classic");
    submit(scores, 1, 6, "classic");
    submit(scores, 3, 0, "classic");
    scores = reopen(scores);
    assert_int_equal(scores->top.count, 2);
    assert_int_equal(scores->top.runs[0].score, 9);
    assert_string_equal(scores->top.runs[0].mode.text, "Über/the end");
    assert_int_equal(scores->top.runs[1].score, 7);
    assert_in_range(scores->top.runs[1].date, date_before(date_today_local()), date_today_local());
    assert_every_run_loads(scores, false);
    scores_close(scores);
}

static void one_mode_cannot_fill_the_table(void **state) {
    Scores *scores = scores_open(scratch_folder().text);
    submit(scores, 100, 1, "hard");
    for (int i = 1; i <= MAX_TOP_RUNS; i++) {
        submit(scores, (uint64_t)i, 50 + i, "easy");
    }
    assert_int_equal(scores->top.count, MAX_TOP_RUNS_OF_A_MODE + 1);
    assert_string_equal(scores->top.runs[MAX_TOP_RUNS_OF_A_MODE].mode.text, "hard");
    scores_close(scores);
}

static void two_copies_share_one_table_and_leave_no_stray_replay(void **state) {
    Path folder = scratch_folder();
    Scores *copies[] = {scores_open(folder.text), scores_open(folder.text)};
    const char *modes[] = {"a", "b", "c"};
    Random random = {1};
    for (int i = 0; i < 60; i++) { // each score from 1 to 60 once, in a jumbled order
        submit(copies[random_int(&random, 0, 1)], (uint64_t)i, i * 7 % 60 + 1, modes[i % 3]);
    }
    scores_close(copies[0]);
    Scores *scores = reopen(copies[1]);
    assert_int_equal(scores->top.count, MAX_TOP_RUNS);
    for (int place = 0; place < MAX_TOP_RUNS; place++) {
        assert_int_equal(scores->top.runs[place].score, 60 - place);
    }
    assert_int_equal(count_files(scores, "run-*"), MAX_TOP_RUNS);
    assert_every_run_loads(scores, false);
    scores_close(scores);
}

static void with_no_folder_runs_can_still_be_raced(void **state) {
    Scores *scores = scores_open("");
    Replay run = run_of(4, 3);
    Error error;
    assert_int_equal(scores_submit(scores, &run, "classic", &error), SAVE_FAILED);
    assert_contains(error.message, "no home folder");
    assert_int_equal(scores->top.count, 1);
    assert_every_run_loads(scores, false);
    scores_close(scores);
}

static void bests_from_before_there_was_a_table_are_in_it(void **state) {
    Scores *scores = scores_open("tests/fixtures/v1");
    assert_int_equal(scores->top.count, 2);
    assert_string_equal(scores->top.runs[0].mode.text, "custom");
    assert_string_equal(scores->top.runs[1].mode.text, "classic");
    assert_string_equal(date_text(scores->top.runs[1].date).text, "");
    assert_every_run_loads(scores, true);
    scores_close(scores);
}

static void the_daily_course_has_its_own_best(void **state) {
    Scores *scores = scores_open(scratch_folder().text);
    Settings defaults = settings_default();
    submit(scores, 1, 30, "classic");
    submit_daily(scores, 20270130, 40);
    submit_daily(scores, 20270131, 4);
    submit_daily(scores, 20270131, 2);
    scores = reopen(scores);
    assert_int_equal(scores_best(scores, &defaults), 30);
    assert_int_equal(daily_best(&scores->daily, 20270131), 4);
    assert_int_equal(daily_best(&scores->daily, 20270201), 0);
    assert_string_equal(scores->top.runs[0].mode.text, "daily");
    Replay run;
    Error error;
    Path replay = path_join(scores->folder.text, "daily-20270131.replay");
    assert_true(replay_init(&run, &error) && replay_load(&run, replay.text, &error));
    assert_int_equal(run.outcome.score, 4);
    assert_int_equal(count_files(scores, "daily-*"), 1);
    replay_free(&run);
    scores_close(scores);
}

static void a_streak_crosses_months_years_and_leap_days_and_ends_at_a_gap(void **state) {
    static DailyBests daily;
    daily_add(&daily, (DailyBest){20271229, 1, 1});
    for (int date = 20280301; date >= 20271231; date = date_before(date)) {
        daily_add(&daily, (DailyBest){date, 1, 1});
    }
    daily_add(&daily, (DailyBest){20280302, 0, 1});
    assert_int_equal(daily_streak(&daily, 20280301), 1 + 31 + 29 + 1);
    assert_int_equal(daily_streak(&daily, 20280302), 62);
    assert_int_equal(daily_streak(&daily, 20280303), 0);
    assert_int_equal(date_before(21000301), 21000228);
    assert_false(date_is_valid(20270229));
    assert_true(date_weekday(20261231) == 3 && date_weekday(20280305) == 6);
}

static void when_the_days_are_full_the_oldest_makes_room(void **state) {
    static DailyBests daily;
    for (int i = 0, date = 20600101; i < MAX_DAILY_BESTS + 5; i++, date = date_before(date)) {
        daily_add(&daily, (DailyBest){date, 1, 1});
    }
    daily_add(&daily, (DailyBest){20600102, 8, 1});
    assert_int_equal(daily_best(&daily, 20600102), 8);
    assert_int_equal(daily_streak(&daily, 20600102), MAX_DAILY_BESTS);
}

static void version_1_of_the_table_and_of_the_daily_bests_opens_whole(void **state) {
    Scores *scores = scores_open("tests/fixtures/lists-1");
    assert_false(scores->unsaved.top || scores->unsaved.daily || scores->unsaved.bests);
    assert_int_equal(daily_best(&scores->daily, 20261225), 2);
    assert_int_equal(daily_attempts(&scores->daily, 20261225), 1);
    assert_int_equal(daily_streak(&scores->daily, 20261226), 2);
    assert_int_equal(scores->top.count, 3);
    assert_string_equal(scores->top.runs[0].mode.text, "Zoë's 50/50");
    assert_string_equal(date_text(scores->top.runs[0].date).text, "2026-12-26");
    assert_every_run_loads(scores, true);
    scores_close(scores);
}

static void version_2_of_the_daily_bests_opens_whole(void **state) {
    static DailyBests daily;
    Error error;
    assert_int_equal(list_file_read("tests/fixtures/daily-2", &DAILY_FORMAT, &daily, &error),
                     HEALTH_GOOD);
    assert_true(daily_attempts(&daily, 20261229) == 3 && daily_attempts(&daily, 20261230) == 7);
    assert_int_equal(daily_best(&daily, 20261230), 12);
    assert_int_equal(daily_streak(&daily, 20261230), 1);
}

static void two_copies_add_up_their_attempts(void **state) {
    Path folder = scratch_folder();
    Scores *copies[] = {scores_open(folder.text), scores_open(folder.text)};
    for (int i = 0; i < 4; i++) {
        submit_daily(copies[i % 2], 20270131, 3 - i);
    }
    assert_string_equal(scratch_read(path_join(folder.text, "daily.txt")),
                        "flappy-daily 2\nday 20270131 3 4 end\n");
    scores_close(copies[0]);
    scores_close(copies[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_has_each_courses_best_run_highest_first),
        cmocka_unit_test(one_mode_cannot_fill_the_table),
        cmocka_unit_test(two_copies_share_one_table_and_leave_no_stray_replay),
        cmocka_unit_test(with_no_folder_runs_can_still_be_raced),
        cmocka_unit_test(bests_from_before_there_was_a_table_are_in_it),
        cmocka_unit_test(the_daily_course_has_its_own_best),
        cmocka_unit_test(version_2_of_the_daily_bests_opens_whole),
        cmocka_unit_test(two_copies_add_up_their_attempts),
        cmocka_unit_test(a_streak_crosses_months_years_and_leap_days_and_ends_at_a_gap),
        cmocka_unit_test(when_the_days_are_full_the_oldest_makes_room),
        cmocka_unit_test(version_1_of_the_table_and_of_the_daily_bests_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
