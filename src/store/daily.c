#include "store/daily.h"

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

int daily_best(const DailyBests *daily, int date) {
    int i = place_of(daily, date);
    return i < daily->count && daily->days[i].date == date ? daily->days[i].score : 0;
}

int daily_streak(const DailyBests *daily, int today) {
    int streak = daily_best(daily, today) > 0;
    for (int date = date_before(today); daily_best(daily, date) > 0; date = date_before(date)) {
        streak++;
    }
    return streak;
}

void daily_add(DailyBests *daily, DailyBest best) {
    int old = daily_best(daily, best.date);
    int i = place_of(daily, best.date);
    DailyBest *days = daily->days;
    if (best.score <= old) {
        return;
    }
    if (old > 0) {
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

static bool read_day(void *list, char *words) {
    uint64_t date, score;
    if (!list_read_number(&words, MAX_DATE, &date) || !date_is_valid((int)date) ||
        !list_read_number(&words, INT_MAX, &score) || text_next_word(&words)) {
        return false;
    }
    daily_add(list, (DailyBest){(int)date, (int)score});
    return true;
}

static void write_day(const void *list, int index, FILE *out) {
    DailyBest best = ((const DailyBests *)list)->days[index];
    fprintf(out, " %d %d", best.date, best.score);
}

static int count_days(const void *list) {
    return ((const DailyBests *)list)->count;
}

const ListFormat DAILY_FORMAT = {
    "daily.txt", "flappy-daily", 1, "day", read_day, write_day, count_days, "daily-",
};
