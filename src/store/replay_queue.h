// Copies of runs that are waiting to be saved, so that a save that fails can be tried again.
#ifndef STORE_REPLAY_QUEUE_H
#define STORE_REPLAY_QUEUE_H

#include "base/text.h"
#include "store/replay.h"

// In front of a best's name while that run is still going. Saving the best removes the file.
#define REPLAY_UNFINISHED "unfinished-"

// The queue is a pointer to the first of these, or NULL when it is empty.
typedef struct QueuedReplay {
    Phrase file_name;
    Replay replay;
    struct QueuedReplay *next;
} QueuedReplay;

// Replaces any run that is waiting under that name. Fails for a run that can never be saved.
bool replay_queue_add(QueuedReplay **queue, const char *file_name, const Replay *run, Error *error);
void replay_queue_remove(QueuedReplay **queue, const char *file_name);
void replay_queue_clear(QueuedReplay **queue);

// Saves the runs in the folder, and takes each off the queue. It stops at the first failure.
bool replay_queue_save(QueuedReplay **queue, const char *folder, Error *error);

// Fills a replay that replay_init has made, from the queue or else from the folder.
bool replay_queue_load(const QueuedReplay *queue, const char *folder, const char *file_name,
                       Replay *replay, Error *error);

#endif
