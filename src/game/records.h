// What is kept of a run when it ends or is left: the best score and the replays.
#ifndef GAME_RECORDS_H
#define GAME_RECORDS_H

#include "game/run.h"
#include "store/modes.h"
#include "store/scores.h"
#include "store/unfinished_run.h"
#include "ui/notice.h"

typedef struct {
    Path folder;        // empty to save nothing
    const char *record; // the file that --record names, or NULL
    Notice *news;       // where failures are shown

    const Modes *modes;      // for the name of a run's mode,
    const char *chosen_mode; // and which to prefer if several have its settings

    Scores *scores;
    bool is_daily; // the run counts toward its day's best instead of its settings'
    int best;
    bool is_new_best;
    UnfinishedRun unfinished;
    int saved_so_far;   // the score that it has
    bool saving_failed; // and the player has been told
    bool record_failed;
} Records;

// Rescues damaged scores, and saves any that could not be saved before.
void records_catch_up(Records *records);

// Looks up the best for a run that has just been set up.
void records_start_run(Records *records, const Run *run);

// Does nothing if the run is saved already.
void records_finish_run(Records *records, Run *run);

// Call it often. It saves each point of a new best as it is earned, and never waits for the disk.
void records_save_so_far(Records *records, const Run *run);

// From here on the run cannot set a best. What it has fairly scored so far still counts, and
// is kept as the last run.
void records_begin_practice(Records *records, Run *run, const char *why);

Path records_last_replay(const Records *records);

#endif
