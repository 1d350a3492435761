#include "game/history.h"

#include <stdlib.h>

static void grow(History *history, int capacity) {
    Moment *ring = malloc((size_t)capacity * sizeof *ring);
    if (!ring) {
        return;
    }
    for (int i = 0; i < history->count; i++) {
        ring[i] = *history_at(history, i);
    }
    free(history->ring);
    *history = (History){.ring = ring, .capacity = capacity, .count = history->count};
}

void history_push(History *history, const Moment *moment) {
    int needed = (int)(HISTORY_SECONDS * moment->settings.tick_rate) + 1;
    if (history->capacity < needed) {
        grow(history, needed);
    }
    if (history->capacity == 0) {
        return;
    }
    if (history->count == history->capacity) {
        history->first = (history->first + 1) % history->capacity;
        history->count--;
    }
    history->ring[(history->first + history->count++) % history->capacity] = *moment;
}

const Moment *history_at(const History *history, int index) {
    return &history->ring[(history->first + index) % history->capacity];
}

void history_free(History *history) {
    free(history->ring);
    *history = (History){0};
}
