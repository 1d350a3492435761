// Keeps a new best on the disk while the run is still going, in case the game is ended without
// warning. A disk can take longer than a frame, so another thread does the writing.
#ifndef STORE_UNFINISHED_RUN_H
#define STORE_UNFINISHED_RUN_H

#include "platform/files.h"
#include "store/replay_queue.h"

#include <SDL.h>

// Starts as {0}. While `is_writing`, the folder and the copy belong to the thread.
typedef struct {
    SDL_Thread *thread;
    SDL_atomic_t is_writing;
    Path folder;
    QueuedReplay *copy;
} UnfinishedRun;

// `best_file` is the name that the run will have when it ends. False if the last save is still
// under way, so try again. A failure is not reported: the save at the run's end meets it too.
bool unfinished_run_save(UnfinishedRun *unfinished, const char *folder, const char *best_file,
                         const Replay *run);

// Returns once no save is under way.
void unfinished_run_wait(UnfinishedRun *unfinished);

#endif
