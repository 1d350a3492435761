// Settings, scores and replays are the old version or the new one, whatever stops a save.
#include "base/random.h"
#include "store/config.h"
#include "store/replay_file.h"
#include "store/scores.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { FLAPS = 2000 };

// Saves all three files with `version` in each. Returns how many saves succeeded.
static int save_all(Path folder, int version) {
    static ReplayEvent events[FLAPS];
    for (int i = 0; i < FLAPS; i++) {
        events[i] = (ReplayEvent){.tick = i, .setting = EVENT_FLAP};
    }
    Replay run = {.physics = PHYSICS_VERSION,
                  .settings = settings_default(),
                  .events = events,
                  .event_count = FLAPS,
                  .outcome = {.ticks = FLAPS, .score = version}};
    Config config = {.path = path_join(folder.text, "flappy.ini")};
    Settings settings = settings_default();
    settings.spacing = version;
    Error error;
    return config_save(&config, &settings, &error) +
           (scratch_submit(folder.text, &run, &error) == SAVE_DONE) +
           replay_save(&run, path_join(folder.text, "last.replay").text, &error);
}

static void assert_whole(Path folder, int oldest, int newest) {
    Config config = {.path = path_join(folder.text, "flappy.ini"), .required = true};
    Settings defaults = settings_default();
    Replay replay;
    Error error;
    assert_true(config_read(&config, &error) && replay_init(&replay, &error));
    for (int i = 0; i < SETTING_COUNT; i++) {
        assert_true(config.file.line[i]);
    }
    assert_in_range(config_settings(&config).spacing, oldest, newest);
    assert_in_range(scratch_best(folder.text, &defaults), oldest, newest);
    for (int i = 0; i < 2; i++) {
        Path path = path_join(folder.text, i ? "last.replay" : "best.replay");
        assert_true(replay_load(&replay, path.text, &error));
        assert_in_range(replay.outcome.score, oldest, newest);
    }
    replay_free(&replay);
}

static void being_killed_while_saving_leaves_whole_files(void **state) {
    Path folder = scratch_folder();
    Random random = {1};
    assert_int_equal(save_all(folder, 1), 3);
    for (int round = 1; round <= 60; round++) {
        pid_t saver = fork();
        if (saver == 0) {
            for (int i = 0; i < 1000; i++) {
                save_all(folder, 1000 * round + i);
            }
            _exit(0);
        }
        nanosleep(&(struct timespec){.tv_nsec = random_int(&random, 0, 15000000)}, NULL);
        kill(saver, SIGKILL);
        waitpid(saver, NULL, 0);
        assert_whole(folder, 1, 1000 * round + 999);
    }
}

static void being_killed_while_rescuing_loses_no_best(void **state) {
    Random random = {2};
    Replay run = {.physics = PHYSICS_VERSION, .settings = settings_default(), .outcome.score = 1};
    for (int round = 0; round < 60; round++) {
        Path folder = scratch_folder();
        scratch_write(path_join(folder.text, "scores.txt"), "flappy-scores 1\nbest 7 end\nbe");
        pid_t saver = fork();
        if (saver == 0) {
            Error error;
            _exit(scratch_submit(folder.text, &run, &error));
        }
        nanosleep(&(struct timespec){.tv_nsec = random_int(&random, 0, 5000000)}, NULL);
        kill(saver, SIGKILL);
        waitpid(saver, NULL, 0);
        assert_contains(scratch_read(path_join(folder.text, "scores.txt")), "best 7 end");
    }
}

// A limit on the size of files fails a write part of the way through, as a full disk does.
static void running_out_of_room_keeps_the_old_files_and_says_so(void **state) {
    Path folder = scratch_folder();
    assert_int_equal(save_all(folder, 1), 3);
    for (rlim_t room = 0; room < 24; room += 6) {
        if (fork() == 0) {
            signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room});
            _exit(save_all(folder, 2));
        }
        int status;
        wait(&status);
        assert_int_equal(status, 0);
        assert_whole(folder, 1, 1);
    }
}

static void saving_through_a_link_keeps_the_link(void **state) {
    Path folder = scratch_folder();
    Path target = path_join(folder.text, "dotfile");
    Path link = path_join(folder.text, "flappy.ini");
    scratch_write(target, "");
    assert_int_equal(symlink(target.text, link.text), 0);
    save_all(folder, 77);
    assert_contains(scratch_read(target), "spacing = 77");
}

static void saving_changes_a_value_and_nothing_around_it(void **state) {
    Config config = {.path = path_join(scratch_folder().text, "flappy.ini")};
    Settings settings = settings_default();
    Error error;
    settings.gravity = 900;
    settings.gap = 80;
    scratch_write(config.path,
                  "\xEF\xBB\xBF[bird]\ngravity =\xC2\xA0 800\xC2\xA0; a\npipes.gap:'70'#");
    assert_true(config_save(&config, &settings, &error));
    assert_string_equal(scratch_read(config.path),
                        "\xEF\xBB\xBF[bird]\ngravity =\xC2\xA0 900\xC2\xA0; a\npipes.gap:80#\n");
}

static void saving_keeps_a_files_permissions(void **state) {
    const mode_t modes[] = {0600, 0664, 0444};
    Path folder = scratch_folder();
    Path file = path_join(folder.text, "flappy.ini");
    scratch_write(file, "");
    for (int i = 0; i < 3; i++) {
        struct stat status;
        chmod(file.text, modes[i]);
        assert_int_equal(save_all(folder, i + 1), 3);
        assert_int_equal(stat(file.text, &status), 0);
        assert_int_equal(status.st_mode & 0777, modes[i]);
    }
}

static void starting_removes_only_the_drafts_of_processes_that_are_gone(void **state) {
    pid_t gone = fork();
    if (gone == 0) {
        _exit(0);
    }
    waitpid(gone, NULL, 0);
    Path folder = scratch_folder();
    const Phrase names[] = {text_format("last.replay.%d.tmp", gone),
                            text_format("last.replay.%d.tmp", getpid()),
                            text_format("%d.tmp", gone), text_format("notes.%d.txt", gone)};
    for (int i = 0; i < 4; i++) {
        scratch_write(path_join(folder.text, names[i].text), "");
    }
    scores_close(scores_open(folder.text));
    for (int i = 0; i < 4; i++) {
        assert_int_equal(file_exists(path_join(folder.text, names[i].text).text), i > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(being_killed_while_saving_leaves_whole_files),
        cmocka_unit_test(being_killed_while_rescuing_loses_no_best),
        cmocka_unit_test(running_out_of_room_keeps_the_old_files_and_says_so),
        cmocka_unit_test(saving_through_a_link_keeps_the_link),
        cmocka_unit_test(saving_changes_a_value_and_nothing_around_it),
        cmocka_unit_test(saving_keeps_a_files_permissions),
        cmocka_unit_test(starting_removes_only_the_drafts_of_processes_that_are_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
