#include "store/daily.h"

#include <SDL.h>
#include <limits.h>
#include <string.h>

// Where this date is in the list, or where it belongs.
static int place_of(const DailyBests *daily, int date) {
    int low = 0;
    int high = daily->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (daily->days[middle].date < date) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static DailyBest day_of(const DailyBests *daily, int date) {
    int i = place_of(daily, date);
    return i < daily->count && daily->days[i].date == date ? daily->days[i] : (DailyBest){0};
}

int daily_best(const DailyBests *daily, int date) {
    return day_of(daily, date).score;
}

int daily_attempts(const DailyBests *daily, int date) {
    return day_of(daily, date).attempts;
}

int daily_streak(const DailyBests *daily, int today) {
    int streak = daily_best(daily, today) > 0;
    for (int date = date_before(today); daily_best(daily, date) > 0; date = date_before(date)) {
        streak++;
    }
    return streak;
}

void daily_add(DailyBests *daily, DailyBest best) {
    DailyBest old = day_of(daily, best.date);
    int i = place_of(daily, best.date);
    DailyBest *days = daily->days;
    best.score = SDL_max(best.score, old.score);
    best.attempts = SDL_max(best.attempts, old.attempts);
    if (best.attempts == 0 && best.score == 0) {
        return;
    }
    best.attempts = SDL_max(best.attempts, 1);
    if (old.date) {
        days[i] = best;
    } else if (daily->count < MAX_DAILY_BESTS) {
        memmove(days + i + 1, days + i, (size_t)(daily->count++ - i) * sizeof *days);
        days[i] = best;
    } else if (i > 0) {
        memmove(days, days + 1, (size_t)(i - 1) * sizeof *days);
        days[i - 1] = best;
    }
}

bool daily_is_seed(uint64_t seed) {
    return seed <= MAX_DATE && date_is_valid((int)seed);
}

Phrase daily_file(int date) {
    return text_format("daily-%d.replay", date);
}

// Version 1 did not count the attempts.
static bool read_day(void *list, char *words) {
    uint64_t date, score;
    uint64_t attempts = 0;
    if (!list_read_number(&words, MAX_DATE, &date) || !date_is_valid((int)date) ||
        !list_read_number(&words, INT_MAX, &score)) {
        return false;
    }
    const char *count = text_next_word(&words);
    if ((count && !text_to_whole(count, INT_MAX, &attempts)) || text_next_word(&words)) {
        return false;
    }
    daily_add(list, (DailyBest){(int)date, (int)score, (int)attempts});
    return true;
}

static void write_day(const void *list, int index, FILE *out) {
    DailyBest best = ((const DailyBests *)list)->days[index];
    fprintf(out, " %d %d %d", best.date, best.score, best.attempts);
}

static int count_days(const void *list) {
    return ((const DailyBests *)list)->count;
}

const ListFormat DAILY_FORMAT = {
    "daily.txt", "flappy-daily", 2, "day", read_day, write_day, count_days, "daily-",
};
