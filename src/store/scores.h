// What the player has achieved: a best for each set of settings, a best for each daily course, and
// a table of the best runs, all with their replays. It is read once and kept in memory, so asking
// costs nothing, and whatever could not be saved is tried again at the next save.
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "store/bests.h"
#include "store/daily.h"
#include "store/replay_queue.h"
#include "store/top_runs.h"

typedef struct {
    Path folder; // empty if there is none to save in
    Bests bests;
    DailyBests daily; // for daily_best and daily_streak
    TopRuns top;      // for the table of best runs
    Error warning;    // about what was found on opening, or empty
    struct {
        bool bests, daily, top;
        QueuedReplay *replays;
    } unsaved;
} Scores;

// Reads the folder's lists, and adds what they lack from the replays beside them. NULL only if
// memory runs out.
Scores *scores_open(const char *folder);

// Frees it without saving. It may be NULL.
void scores_close(Scores *scores);

// 0 when there is none.
int scores_best(const Scores *scores, const Settings *settings);

// Whether the run is on today's daily course or on one that was played before, however the player
// came to it.
bool scores_is_daily(const Scores *scores, const Replay *run);

// These take every run that counts, not only a new best, and save what it changes. `mode` is the
// name for the table. A run on a daily course has the date as its seed, and counts toward that
// day's best instead of the settings'. It is also one more attempt, even if it scored nothing.
SaveResult scores_submit(Scores *scores, const Replay *run, const char *mode, Error *error);
SaveResult scores_submit_daily(Scores *scores, const Replay *run, Error *error);

// Saves whatever is not saved yet, merged with what other copies of the game have saved. Call it
// at the start, which rescues a damaged file and says so, and before quitting.
SaveResult scores_save(Scores *scores, Error *error);

// These fill a replay that replay_init has made, to watch or to race. `place` counts from 0.
bool scores_load_best(const Scores *scores, const Settings *settings, Replay *run, Error *error);
bool scores_load_daily(const Scores *scores, int date, Replay *run, Error *error);
bool scores_load_top_run(const Scores *scores, int place, Replay *run, Error *error);

// ---- For the other files of the scores ----

// Returns whether the run got in.
bool scores_add_to_table(Scores *scores, const Replay *run, const char *mode, int date);

// Deleting a list resets it. So before it is written anew, the replays that would bring the old
// one back are renamed to old-NAME.replay.
void scores_set_old_replays_aside(Scores *scores, const ListFormat *deleted);

#endif
