#include "store/scores.h"

#include "store/mode_name.h"

#include <inttypes.h>
#include <limits.h>

int scores_best(const Scores *scores, const Settings *settings) {
    return bests_score(&scores->bests, settings);
}

bool scores_is_daily(const Scores *scores, const Replay *run) {
    Settings defaults = settings_default();
    if (!daily_is_seed(run->seed) || !settings_equal(&run->settings, &defaults)) {
        return false;
    }
    int date = (int)run->seed;
    return date == date_today_utc() || daily_best(&scores->daily, date) > 0;
}

static bool load(const Scores *scores, Phrase file, Replay *run, Error *error) {
    return replay_queue_load(scores->unsaved.replays, scores->folder.text, file.text, run, error);
}

bool scores_load_best(const Scores *scores, const Settings *settings, Replay *run, Error *error) {
    return load(scores, bests_file(settings), run, error);
}

bool scores_load_daily(const Scores *scores, int date, Replay *run, Error *error) {
    return load(scores, daily_file(date), run, error);
}

bool scores_load_top_run(const Scores *scores, int place, Replay *run, Error *error) {
    return load(scores, top_run_file(scores->top.runs[place].course), run, error);
}

// A run that is too long for a replay stays out, since it could not be watched.
bool scores_add_to_table(Scores *scores, const Replay *run, const char *mode, int date) {
    TopRun entry = {run->outcome.score, date, run->seed, top_run_course(run),
                    text_format("%s", mode)};
    TopRuns before = scores->top;
    Error ignored;
    if (top_runs_add(&scores->top, entry) &&
        replay_queue_add(&scores->unsaved.replays, top_run_file(entry.course).text, run,
                         &ignored)) {
        scores->unsaved.top = true;
        for (int i = 0; i < before.count; i++) {
            uint64_t course = before.runs[i].course;
            if (top_runs_find(&scores->top, course) < 0) {
                replay_queue_remove(&scores->unsaved.replays, top_run_file(course).text);
            }
        }
        return true;
    }
    scores->top = before;
    return false;
}

// `problem` is what went wrong before the save, or NULL.
static SaveResult finish_submit(Scores *scores, const Replay *run, const char *mode,
                                const Error *problem, Error *error) {
    if (run->outcome.score > 0) {
        scores_add_to_table(scores, run, mode, date_today_local());
    }
    SaveResult result = scores_save(scores, error);
    if (problem && result != SAVE_FAILED) {
        *error = *problem;
        return SAVE_FAILED;
    }
    return result;
}

static bool add_best(Scores *scores, const Replay *run, Error *error) {
    if (run->outcome.score <= scores_best(scores, &run->settings)) {
        return true;
    }
    if (!bests_add(&scores->bests, (Best){run->outcome.score, run->settings})) {
        return error_set(error, "scores.txt is full; the limit is %d bests", MAX_BESTS);
    }
    scores->unsaved.bests = true;
    return replay_queue_add(&scores->unsaved.replays, bests_file(&run->settings).text, run, error);
}

static bool add_daily_best(Scores *scores, const Replay *run, Error *error) {
    if (!daily_is_seed(run->seed)) {
        return error_set(error, "seed %" PRIu64 " is not a daily course", run->seed);
    }
    DailyBests *daily = &scores->daily;
    int date = (int)run->seed;
    Error ignored; // saving reads it again, and tells of any damage
    list_file_read(scores->folder.text, &DAILY_FORMAT, daily, &ignored); // another copy's attempts
    bool is_best = run->outcome.score > daily_best(daily, date);
    int attempts = daily_attempts(daily, date);
    daily_add(daily,
              (DailyBest){date, run->outcome.score, attempts < INT_MAX ? attempts + 1 : attempts});
    scores->unsaved.daily = true;
    return !is_best ||
           replay_queue_add(&scores->unsaved.replays, daily_file(date).text, run, error);
}

SaveResult scores_submit(Scores *scores, const Replay *run, const char *mode, Error *error) {
    Error problem;
    bool added = add_best(scores, run, &problem);
    return finish_submit(scores, run, mode, added ? NULL : &problem, error);
}

SaveResult scores_submit_daily(Scores *scores, const Replay *run, Error *error) {
    Error problem;
    bool added = add_daily_best(scores, run, &problem);
    return finish_submit(scores, run, MODE_NAME_DAILY, added ? NULL : &problem, error);
}
