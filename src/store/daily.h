// The best score and the attempts on each day's daily course: the list in daily.txt.
#ifndef STORE_DAILY_H
#define STORE_DAILY_H

#include "store/date.h"
#include "store/list_file.h"

// Twenty-seven years of playing every day. After that, the oldest day makes room.
enum { MAX_DAILY_BESTS = 10000 };

typedef struct {
    int date, score, attempts;
} DailyBest;

typedef struct {
    DailyBest days[MAX_DAILY_BESTS]; // oldest first
    int count;
} DailyBests;

extern const ListFormat DAILY_FORMAT;

// 0 when there is none.
int daily_best(const DailyBests *daily, int date);
int daily_attempts(const DailyBests *daily, int date);

// The days in a row with a score, up to today. Until today has one, yesterday's streak stands.
int daily_streak(const DailyBests *daily, int today);

// Keeps the higher of each number and the one that is there. A score took at least one attempt.
void daily_add(DailyBests *daily, DailyBest best);

// Whether the seed is a date, as a daily course's is.
bool daily_is_seed(uint64_t seed);

// The name of the replay of a day's best, which is in the same folder as the list.
Phrase daily_file(int date);

#endif
