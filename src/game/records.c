#include "game/records.h"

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

// A day that is over keeps its result, so its course now counts as any other does.
void records_start_run(Records *records, const Run *run) {
    records->is_daily = run->replay.seed == (uint64_t)date_today_utc() &&
                        scores_is_daily(records->scores, &run->replay);
    records->best = records->is_daily ? daily_best(&records->scores->daily, (int)run->replay.seed)
                                      : scores_best(records->scores, &run->settings);
    records->saved_so_far = records->best;
    records->is_new_best = false;
}

// Saves a run that the player flew with no aid, as it stands.
static void save_real_run(Records *records, const Run *run) {
    const Replay *replay = &run->replay;
    Error error;
    unfinished_run_wait(&records->unfinished);
    records->is_new_best = replay->outcome.score > records->best;
    records->best = SDL_max(records->best, replay->outcome.score);
    if (replay->outcome.score > 0 || records->is_daily) {
        const char *mode = modes_name_of(records->modes, &replay->settings, records->chosen_mode);
        report_result(records,
                      records->is_daily ? scores_submit_daily(records->scores, replay, &error)
                                        : scores_submit(records->scores, replay, mode, &error),
                      &error);
    }
    if (has_folder(records) && !replay_save(replay, records_last_replay(records).text, &error)) {
        report_once(records, &error);
    }
}

void records_save_so_far(Records *records, const Run *run) {
    const Replay *replay = &run->replay;
    if (!run->is_unsaved || run->practice || replay->outcome.score <= records->saved_so_far ||
        !records->folder.text[0]) {
        return;
    }
    Phrase file = records->is_daily ? daily_file((int)replay->seed) : bests_file(&replay->settings);
    if (unfinished_run_save(&records->unfinished, records->folder.text, file.text, replay)) {
        records->saved_so_far = replay->outcome.score;
    }
}

void records_begin_practice(Records *records, Run *run, const char *why) {
    if (run->is_unsaved && !run->practice) {
        save_real_run(records, run);
    }
    records->is_new_best = false;
    run->practice = why;
}

// A student's code can fly a run that the library would not repeat.
static bool is_repeatable(const Run *run) {
    World world;
    Error error;
    return !run->test.student || replay_verify(&run->replay, &world, &error);
}

static void save_record(Records *records, const Run *run) {
    Error error;
    error_set(&error, "%s: not saved: with the library's test, this run would go differently",
              records->record);
    records->record_failed =
        !is_repeatable(run) || !replay_save(&run->replay, records->record, &error);
    if (records->record_failed) {
        report(records, &error);
    }
}

void records_finish_run(Records *records, Run *run) {
    if (!run->is_unsaved) {
        return;
    }
    run->is_unsaved = false;
    if (!run->practice) {
        save_real_run(records, run);
    }
    if (records->record) {
        save_record(records, run);
    }
}
