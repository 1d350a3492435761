#include "game/records.h"

#include "store/mode_name.h"
#include "store/replay_file.h"

Path records_last_replay(const Records *records) {
    return path_join(records->folder.text, "last.replay");
}

static void report(Records *records, const Error *error) {
    error_print(error);
    notice_warn(records->news, error->message);
}

// A folder that can't be written will fail after every run, so that is said only once.
static void report_once(Records *records, const Error *error) {
    if (!records->saving_failed) {
        report(records, error);
    }
    records->saving_failed = true;
}

static bool has_folder(Records *records) {
    if (!records->folder.text[0]) {
        report_once(records,
                    &(Error){"there is no home folder to write in, so nothing will be saved"});
    }
    return records->folder.text[0];
}

static void report_result(Records *records, SaveResult result, const Error *error) {
    if (result == SAVE_FAILED) {
        report_once(records, error);
    } else if (result == SAVE_RESCUED) {
        report(records, error);
    }
}

void records_catch_up(Records *records) {
    Error error;
    report_result(records, scores_save(records->scores, &error), &error);
}

void records_start_run(Records *records, const Run *run) {
    records->best = scores_best(records->scores, &run->settings);
    records->is_new_best = false;
}

// Returns whether the run, as it stands, is a new best.
static bool save_best(Records *records, const Run *run) {
    int score = run->now.world.score;
    if (run->practice || score <= records->best) {
        return false;
    }
    records->best = score;
    Error error;
    report_result(records, scores_submit(records->scores, &run->replay, MODE_NAME_CUSTOM, &error),
                  &error);
    return true;
}

void records_save_so_far(Records *records, const Run *run) {
    int best_before_run = records->best;
    if (run->is_unsaved) {
        save_best(records, run);
    }
    records->best = best_before_run; // so that the run can still end as a new best
}

void records_begin_practice(Records *records, Run *run, const char *why) {
    save_best(records, run);
    run->practice = why;
}

// A student's code can fly a run that the library would not repeat.
static bool is_repeatable(const Run *run) {
    World world;
    Error error;
    return !run->test.student || replay_verify(&run->replay, &world, &error);
}

static void save_record(Records *records, const Run *run, bool repeatable) {
    Error error;
    error_set(&error, "%s: not saved: with the library's test, this run would go differently",
              records->record);
    records->record_failed = !repeatable || !replay_save(&run->replay, records->record, &error);
    if (records->record_failed) {
        report(records, &error);
    }
}

void records_finish_run(Records *records, Run *run) {
    if (!run->is_unsaved) {
        return;
    }
    run->is_unsaved = false;
    records->is_new_best = save_best(records, run);
    bool repeatable = is_repeatable(run);
    Error error;
    if (repeatable && has_folder(records) &&
        !replay_save(&run->replay, records_last_replay(records).text, &error)) {
        report_once(records, &error);
    }
    if (records->record) {
        save_record(records, run, repeatable);
    }
}
