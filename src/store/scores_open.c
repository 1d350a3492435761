// Every score in a list has a replay beside it, so what a list has lost can be found again.
#include "store/scores.h"

#include "base/array.h"
#include "platform/os.h"
#include "platform/process.h"
#include "store/modes.h"
#include "store/replay_file.h"

#include <stdlib.h>
#include <string.h>

// A look through the replays in the folder.
typedef struct {
    Scores *scores;
    const Modes *modes;
    const ListFormat *list; // the one that is to be made whole, or that was deleted
    Replay run;             // the one that is being looked at
} ReplaySurvey;

static bool load_replay(ReplaySurvey *survey, const char *name, const char *prefix) {
    const char *ending = strrchr(name, '.');
    Error ignored;
    return strstr(name, prefix) == name && ending && strcmp(ending, ".replay") == 0 &&
           replay_load(&survey->run, path_join(survey->scores->folder.text, name).text, &ignored);
}

static void survey_folder(ReplaySurvey survey, FolderVisitor *visit) {
    Error ignored;
    if (replay_init(&survey.run, &ignored)) {
        folder_list(survey.scores->folder.text, visit, &survey);
    }
    replay_free(&survey.run);
}

// The list that should have the run that is saved under this name, and does not. NULL if none.
static const ListFormat *list_that_lacks(const Scores *scores, const char *name,
                                         const Replay *run) {
    int score = run->outcome.score;
    uint64_t course = top_run_course(run);
    if (strcmp(name, bests_file(&run->settings).text) == 0) {
        return score > scores_best(scores, &run->settings) ? &BESTS_FORMAT : NULL;
    }
    if (daily_is_seed(run->seed) && strcmp(name, daily_file((int)run->seed).text) == 0) {
        return score > daily_best(&scores->daily, (int)run->seed) ? &DAILY_FORMAT : NULL;
    }
    if (strcmp(name, top_run_file(course).text) == 0) {
        return top_runs_find(&scores->top, course) < 0 ? &TOP_RUNS_FORMAT : NULL;
    }
    return NULL;
}

static bool add_to_table(ReplaySurvey *survey, int date) {
    const Replay *run = &survey->run;
    const char *mode = scores_is_daily(survey->scores, run)
                           ? MODE_NAME_DAILY
                           : modes_name_of(survey->modes, &run->settings, NULL);
    return scores_add_to_table(survey->scores, run, mode, date);
}

// Returns whether there was room for the run.
static bool add_to_list(ReplaySurvey *survey, const ListFormat *list) {
    Scores *scores = survey->scores;
    const Replay *run = &survey->run;
    if (list == &BESTS_FORMAT) {
        scores->unsaved.bests = true;
        return bests_add(&scores->bests, (Best){run->outcome.score, run->settings});
    }
    if (list == &DAILY_FORMAT) {
        scores->unsaved.daily = true;
        daily_add(&scores->daily, (DailyBest){(int)run->seed, run->outcome.score, 1});
        return true;
    }
    return add_to_table(survey, 0);
}

static bool has_file(const Scores *scores, const ListFormat *list) {
    return file_exists(path_join(scores->folder.text, list->file_name).text);
}

static bool is_lacking(ReplaySurvey *survey, const char *name) {
    return load_replay(survey, name, survey->list->replay_prefix) &&
           list_that_lacks(survey->scores, name, &survey->run) == survey->list;
}

static void take_lost_score(void *context, const char *name, bool is_folder, time_t modified) {
    (void)is_folder, (void)modified;
    ReplaySurvey *survey = context;
    Error *warning = &survey->scores->warning;
    if (is_lacking(survey, name) && add_to_list(survey, survey->list) && !warning->message[0]) {
        error_set(warning, "%s had lost a score, which is back from its replay",
                  survey->list->file_name);
    }
}

// The game was ended without warning in the middle of a new best.
static void take_unfinished_run(void *context, const char *name, bool is_folder, time_t modified) {
    (void)is_folder, (void)modified;
    ReplaySurvey *survey = context;
    if (!load_replay(survey, name, REPLAY_UNFINISHED)) {
        return;
    }
    const char *meant_name = name + strlen(REPLAY_UNFINISHED);
    const ListFormat *list = list_that_lacks(survey->scores, meant_name, &survey->run);
    if (list) {
        add_to_list(survey, list);
    }
    Error ignored;
    replay_queue_add(&survey->scores->unsaved.replays, meant_name, &survey->run, &ignored);
    add_to_table(survey, date_today_local());
}

static void set_aside_if_old(void *context, const char *name, bool is_folder, time_t modified) {
    (void)is_folder, (void)modified;
    ReplaySurvey *survey = context;
    const char *folder = survey->scores->folder.text;
    if (is_lacking(survey, name)) {
        os_replace(path_join(folder, name).text,
                   path_join(folder, text_format("old-%s", name).text).text);
    }
}

void scores_set_old_replays_aside(Scores *scores, const ListFormat *deleted) {
    survey_folder((ReplaySurvey){scores, .list = deleted}, set_aside_if_old);
}

// Version 1.0 kept bests but no table, so the table starts with their replays.
static void fill_table_from_bests(Scores *scores, const Modes *modes) {
    ReplaySurvey survey = {scores, .modes = modes};
    Error ignored;
    bool has_room = replay_init(&survey.run, &ignored);
    for (int i = 0; has_room && i < scores->bests.count; i++) {
        if (scores_load_best(scores, &scores->bests.bests[i].settings, &survey.run, &ignored)) {
            add_to_table(&survey, 0);
        }
    }
    replay_free(&survey.run);
}

// Version 1.0, if it was killed while it rescued a damaged file, left the bests only in scores.new.
static void read_unfinished_rescue(Scores *scores) {
    ListFormat format = BESTS_FORMAT;
    Error ignored;
    format.file_name = "scores.new";
    list_file_read(scores->folder.text, &format, &scores->bests, &ignored);
    scores->unsaved.bests = scores->bests.count > 0;
}

// Returns whether the file is damaged, and so needs saving again.
static bool read_list(Scores *scores, const ListFormat *format, void *list) {
    Error error;
    FileHealth health = list_file_read(scores->folder.text, format, list, &error);
    if (health == HEALTH_UNKNOWN) {
        scores->warning = error;
    }
    return health == HEALTH_DAMAGED;
}

Scores *scores_open(const char *folder) {
    Scores *scores = calloc(1, sizeof *scores);
    if (!scores) {
        return NULL;
    }
    Modes modes;
    Error ignored;
    modes_load(&modes, folder, &ignored);
    scores->folder = path_join(folder, "");
    folder_remove_drafts(folder);
    scores->unsaved.bests = read_list(scores, &BESTS_FORMAT, &scores->bests);
    scores->unsaved.daily = read_list(scores, &DAILY_FORMAT, &scores->daily);
    scores->unsaved.top = read_list(scores, &TOP_RUNS_FORMAT, &scores->top);
    if (!has_file(scores, &BESTS_FORMAT)) {
        read_unfinished_rescue(scores);
    }
    const ListFormat *const lists[] = {&BESTS_FORMAT, &DAILY_FORMAT, &TOP_RUNS_FORMAT};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        if (has_file(scores, lists[i])) {
            survey_folder((ReplaySurvey){scores, &modes, .list = lists[i]}, take_lost_score);
        }
    }
    if (!has_file(scores, &TOP_RUNS_FORMAT)) {
        fill_table_from_bests(scores, &modes);
    }
    survey_folder((ReplaySurvey){scores, .modes = &modes}, take_unfinished_run);
    return scores;
}

void scores_close(Scores *scores) {
    if (scores) {
        replay_queue_clear(&scores->unsaved.replays);
    }
    free(scores);
}
