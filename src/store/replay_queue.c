#include "store/replay_queue.h"

#include "platform/files.h"
#include "platform/os.h"
#include "store/replay_file.h"

#include <stdlib.h>
#include <string.h>

// `events` must have room for those of `from`.
static Replay copy_of(const Replay *from, ReplayEvent *events) {
    Replay copy = *from;
    copy.events = events;
    for (int i = 0; i < from->event_count; i++) {
        events[i] = from->events[i];
    }
    return copy;
}

static void remove_first(QueuedReplay **queue) {
    QueuedReplay *first = *queue;
    *queue = first->next;
    free(first->replay.events);
    free(first);
}

void replay_queue_remove(QueuedReplay **queue, const char *file_name) {
    while (*queue && strcmp((*queue)->file_name.text, file_name) != 0) {
        queue = &(*queue)->next;
    }
    if (*queue) {
        remove_first(queue);
    }
}

void replay_queue_clear(QueuedReplay **queue) {
    while (*queue) {
        remove_first(queue);
    }
}

bool replay_queue_add(QueuedReplay **queue, const char *file_name, const Replay *run,
                      Error *error) {
    if (!replay_check_length(run, error)) {
        return error_prefix(error, "%s: not saved: ", file_name);
    }
    QueuedReplay *added = malloc(sizeof *added);
    ReplayEvent *events = calloc((size_t)run->event_count + 1, sizeof *events);
    if (!added || !events) {
        free(added);
        free(events);
        return error_set(error, "%s: not saved: out of memory", file_name);
    }
    replay_queue_remove(queue, file_name);
    *added = (QueuedReplay){text_format("%s", file_name), copy_of(run, events), *queue};
    *queue = added;
    return true;
}

static bool is_better(Outcome a, Outcome b) {
    return a.score == b.score ? a.ticks > b.ticks : a.score > b.score;
}

// Another copy of the game may have saved a better run, or more of this one.
static bool is_beaten(const Replay *run, const char *path) {
    Replay old;
    Error ignored;
    bool beaten = replay_init(&old, &ignored) && replay_load(&old, path, &ignored) &&
                  is_better(old.outcome, run->outcome);
    replay_free(&old);
    return beaten;
}

bool replay_queue_save(QueuedReplay **queue, const char *folder, Error *error) {
    while (*queue) {
        const Replay *run = &(*queue)->replay;
        Path path = path_join(folder, (*queue)->file_name.text);
        if (!is_beaten(run, path.text) && !replay_save(run, path.text, error)) {
            return false;
        }
        Phrase unfinished = text_format(REPLAY_UNFINISHED "%s", (*queue)->file_name.text);
        path = path_join(folder, unfinished.text);
        if (!is_beaten(run, path.text)) {
            os_remove(path.text);
        }
        remove_first(queue);
    }
    return true;
}

bool replay_queue_load(const QueuedReplay *queue, const char *folder, const char *file_name,
                       Replay *replay, Error *error) {
    for (; queue; queue = queue->next) {
        if (strcmp(queue->file_name.text, file_name) == 0) {
            *replay = copy_of(&queue->replay, replay->events);
            return true;
        }
    }
    Path path = path_join(folder, file_name);
    if (!folder[0] || !file_exists(path.text)) {
        return error_set(error, "there is no replay of that run");
    }
    return replay_load(replay, path.text, error);
}
