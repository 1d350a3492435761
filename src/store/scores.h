// Best scores, one for each set of settings, in scores.txt in the user's folder. The run that set
// each is kept beside it as a replay.
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "platform/files.h"
#include "store/replay.h"

enum { SCORES_FILE_VERSION = 1, SCORES_FILE_MAX_BYTES = 1024 * 1024 };

// 0 when there is none, or when the file can't be read.
int scores_best(const char *folder, const Settings *settings);

typedef enum {
    SCORES_DONE,    // saved, or there was a better one already
    SCORES_RESCUED, // saved, and the error says where a damaged file was put
    SCORES_FAILED,
} ScoresResult;

// Saves the run's score and its replay if it beats the best. Copies of the game take turns.
ScoresResult scores_submit(const char *folder, const Replay *run, Error *error);

Path scores_replay_path(const char *folder, const Settings *settings);

#endif
