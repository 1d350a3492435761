#include "store/scores.h"

#include "base/random.h"
#include "platform/process.h"
#include "store/modes.h"
#include "store/replay_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static Phrase best_file(const Settings *settings) {
    uint64_t key = bests_key(settings);
    return key ? text_format("best-%016" PRIx64 ".replay", key) : text_format("best.replay");
}

static uint64_t course_of(const Replay *run) {
    return hash_int(bests_key(&run->settings), run->seed);
}

int scores_best(const Scores *scores, const Settings *settings) {
    return bests_score(&scores->bests, settings);
}

static bool load(const Scores *scores, Phrase file, Replay *run, Error *error) {
    return replay_queue_load(scores->unsaved.replays, scores->folder.text, file.text, run, error);
}

bool scores_load_best(const Scores *scores, const Settings *settings, Replay *run, Error *error) {
    return load(scores, best_file(settings), run, error);
}

bool scores_load_top_run(const Scores *scores, int place, Replay *run, Error *error) {
    return load(scores, top_run_file(scores->top.runs[place].course), run, error);
}

// ---- Adding runs ----

// A run that is too long for a replay stays out, since it could not be watched.
static void add_to_table(Scores *scores, const Replay *run, const char *mode, int date) {
    TopRun entry = {run->outcome.score, date, run->seed, course_of(run), text_format("%s", mode)};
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
    } else {
        scores->top = before;
    }
}

// `problem` is what went wrong before the save, or NULL.
static SaveResult finish_submit(Scores *scores, const Replay *run, const char *mode,
                                const Error *problem, Error *error) {
    add_to_table(scores, run, mode, date_today_local());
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
    return replay_queue_add(&scores->unsaved.replays, best_file(&run->settings).text, run, error);
}

static bool is_daily_course(const Replay *run) {
    return run->seed <= MAX_DATE && date_is_valid((int)run->seed);
}

static bool add_daily_best(Scores *scores, const Replay *run, Error *error) {
    if (!is_daily_course(run)) {
        return error_set(error, "seed %" PRIu64 " is not a daily course", run->seed);
    }
    DailyBest best = {(int)run->seed, run->outcome.score};
    if (best.score <= daily_best(&scores->daily, best.date)) {
        return true;
    }
    daily_add(&scores->daily, best);
    scores->unsaved.daily = true;
    return replay_queue_add(&scores->unsaved.replays, daily_file(best.date).text, run, error);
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

// ---- Opening ----

// Version 1.0 kept bests but no table, so the table starts with their replays.
static void fill_table_from_bests(Scores *scores) {
    Modes modes;
    Replay run;
    Error ignored;
    modes_load(&modes, scores->folder.text, &ignored);
    bool has_room = replay_init(&run, &ignored);
    for (int i = 0; has_room && i < scores->bests.count; i++) {
        if (scores_load_best(scores, &scores->bests.bests[i].settings, &run, &ignored)) {
            add_to_table(scores, &run, modes_name_of(&modes, &run.settings, NULL), 0);
        }
    }
    replay_free(&run);
}

// Version 1.0, if it was killed while it rescued a damaged file, left the bests only in scores.new.
static void read_unfinished_rescue(Scores *scores) {
    ListFormat format = BESTS_FORMAT;
    Error ignored;
    format.file_name = "scores.new";
    list_file_read(scores->folder.text, &format, &scores->bests, &ignored);
    scores->unsaved.bests = scores->bests.count > 0;
}

// A best that damage has taken out of a list is still in its replay.
static void take_best_from_replay(void *context, const char *name, bool is_folder,
                                  time_t modified) {
    (void)modified;
    Scores *scores = context;
    bool is_best = scores->unsaved.bests && strstr(name, "best") == name;
    bool is_daily = scores->unsaved.daily && strstr(name, "daily-") == name;
    Replay run = {0};
    Error ignored;
    if (!is_folder && (is_best || is_daily) && replay_init(&run, &ignored) &&
        replay_load(&run, path_join(scores->folder.text, name).text, &ignored)) {
        if (strcmp(name, best_file(&run.settings).text) == 0) {
            bests_add(&scores->bests, (Best){run.outcome.score, run.settings});
        } else if (is_daily_course(&run) && strcmp(name, daily_file((int)run.seed).text) == 0) {
            daily_add(&scores->daily, (DailyBest){(int)run.seed, run.outcome.score});
        }
    }
    replay_free(&run);
}

static bool has_file(const char *folder, const ListFormat *format) {
    return file_exists(path_join(folder, format->file_name).text);
}

// Returns whether the file is damaged, and so needs saving again.
static bool read_list(Scores *scores, const ListFormat *format, void *list) {
    Error error;
    FileHealth health = list_file_read(scores->folder.text, format, list, &error);
    if (health == HEALTH_UNKNOWN) {
        scores->unread = error;
    }
    return health == HEALTH_DAMAGED;
}

Scores *scores_open(const char *folder) {
    Scores *scores = calloc(1, sizeof *scores);
    if (!scores) {
        return NULL;
    }
    scores->folder = path_join(folder, "");
    folder_remove_drafts(folder);
    scores->unsaved.bests = read_list(scores, &BESTS_FORMAT, &scores->bests);
    scores->unsaved.daily = read_list(scores, &DAILY_FORMAT, &scores->daily);
    scores->unsaved.top = read_list(scores, &TOP_RUNS_FORMAT, &scores->top);
    if (scores->unsaved.bests || scores->unsaved.daily) {
        folder_list(folder, take_best_from_replay, scores);
    }
    if (!has_file(folder, &BESTS_FORMAT)) {
        read_unfinished_rescue(scores);
    }
    if (scores->bests.count > 0 && !has_file(folder, &TOP_RUNS_FORMAT)) {
        fill_table_from_bests(scores);
    }
    return scores;
}

void scores_close(Scores *scores) {
    if (scores) {
        replay_queue_clear(&scores->unsaved.replays);
    }
    free(scores);
}
