// The best score for each set of settings: the list in scores.txt.
#ifndef STORE_BESTS_H
#define STORE_BESTS_H

#include "store/list_file.h"

enum { MAX_BESTS = 2000 };

typedef struct {
    int score;
    Settings settings;
} Best;

typedef struct {
    Best bests[MAX_BESTS];
    int count;
} Bests;

extern const ListFormat BESTS_FORMAT;

// 0 when there is none.
int bests_score(const Bests *bests, const Settings *settings);

// Keeps the higher of this score and the one that is there. False if the list is full.
bool bests_add(Bests *bests, Best best);

// A hash of the settings that differ from the defaults, so that a new setting changes no key.
uint64_t bests_key(const Settings *settings);

// The name of the replay of these settings' best, which is in the same folder as the list.
Phrase bests_file(const Settings *settings);

#endif
