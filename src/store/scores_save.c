#include "store/scores.h"

#include "platform/os.h"

// Scores only rise, so reading the file again merges in what other copies of the game have saved.
// `*result` and the error are left as the worst so far.
static void save_list(Scores *scores, const ListFormat *format, void *list, bool *unsaved,
                      SaveResult *result, Error *error) {
    const char *folder = scores->folder.text;
    if (*unsaved) {
        if (!file_exists(path_join(folder, format->file_name).text)) {
            scores_set_old_replays_aside(scores, format);
        }
        Error message;
        FileHealth health = list_file_read(folder, format, list, &message);
        SaveResult saved = list_file_save(folder, format, list, health, &message);
        *unsaved = saved == SAVE_FAILED;
        if (saved > *result) {
            *result = saved;
            *error = message;
        }
    }
}

// Removes the replays of the runs that have dropped out of the table since `before`.
static void forget_dropped(const Scores *scores, const TopRuns *before) {
    for (const TopRun *run = before->runs; run < before->runs + before->count; run++) {
        if (top_runs_find(&scores->top, run->course) < 0) {
            os_remove(path_join(scores->folder.text, top_run_file(run->course).text).text);
        }
    }
}

static void save_top_runs(Scores *scores, SaveResult *result, Error *error) {
    const char *folder = scores->folder.text;
    TopRuns in_memory = scores->top;
    TopRuns on_disk = {0};
    Error ignored;
    list_file_read(folder, &TOP_RUNS_FORMAT, &on_disk, &ignored);
    save_list(scores, &TOP_RUNS_FORMAT, &scores->top, &scores->unsaved.top, result, error);
    if (!scores->unsaved.top) {
        forget_dropped(scores, &on_disk);
        forget_dropped(scores, &in_memory);
    }
}

// Only the latest daily course's replay is kept, since only today's can be raced.
static void forget_earlier_dailies(Scores *scores) {
    enum { DAYS_TO_CHECK = 8 }; // more than one, in case the game was killed before it got here
    const DailyBests *daily = &scores->daily;
    for (int i = daily->count - 2; i >= 0 && i >= daily->count - DAYS_TO_CHECK; i--) {
        os_remove(path_join(scores->folder.text, daily_file(daily->days[i].date).text).text);
    }
}

// The scores matter most, so they go first. The table goes last, once its replays are there.
static SaveResult save_locked(Scores *scores, Error *error) {
    const char *folder = scores->folder.text;
    SaveResult result = SAVE_DONE;
    bool has_new_daily = scores->unsaved.daily;
    save_list(scores, &BESTS_FORMAT, &scores->bests, &scores->unsaved.bests, &result, error);
    save_list(scores, &DAILY_FORMAT, &scores->daily, &scores->unsaved.daily, &result, error);
    if (result == SAVE_FAILED || !replay_queue_save(&scores->unsaved.replays, folder, error)) {
        return SAVE_FAILED;
    }
    if (has_new_daily) {
        forget_earlier_dailies(scores);
    }
    if (scores->unsaved.top) {
        save_top_runs(scores, &result, error);
    }
    return result;
}

SaveResult scores_save(Scores *scores, Error *error) {
    if (!scores->unsaved.bests && !scores->unsaved.daily && !scores->unsaved.top &&
        !scores->unsaved.replays) {
        return SAVE_DONE;
    }
    FILE *lock = user_folder_lock(scores->folder.text, BESTS_FORMAT.file_name, error);
    if (!lock) {
        return SAVE_FAILED;
    }
    SaveResult result = save_locked(scores, error);
    fclose(lock);
    return result;
}
