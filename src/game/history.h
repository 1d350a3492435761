// The last half minute of a run, tick by tick: a ring of copies of the world.
#ifndef GAME_HISTORY_H
#define GAME_HISTORY_H

#include "game/dispute.h"
#include "sim/world.h"

enum { HISTORY_SECONDS = 30 };

// The world after a step, with the settings that the step used.
typedef struct {
    World world;
    Settings settings;
    Dispute dispute;
} Moment;

// Starts as {0}.
typedef struct {
    Moment *ring;
    int capacity, first, count;
} History;

// Grows only when the tick rate does. Without the memory to grow, it just reaches back less far.
void history_push(History *history, const Moment *moment);

// 0 is the oldest.
const Moment *history_at(const History *history, int index);

void history_free(History *history);

#endif
