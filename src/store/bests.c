#include "store/bests.h"

#include "base/random.h"

#include <inttypes.h>
#include <limits.h>

// The count, if there is none for these settings.
static int find(const Bests *bests, const Settings *settings) {
    int i = 0;
    while (i < bests->count && !settings_equal(&bests->bests[i].settings, settings)) {
        i++;
    }
    return i;
}

int bests_score(const Bests *bests, const Settings *settings) {
    int i = find(bests, settings);
    return i < bests->count ? bests->bests[i].score : 0;
}

bool bests_add(Bests *bests, Best best) {
    int i = find(bests, &best.settings);
    if (i == MAX_BESTS) {
        return false;
    }
    if (i == bests->count) {
        bests->bests[bests->count++] = best;
    } else if (best.score > bests->bests[i].score) {
        bests->bests[i] = best;
    }
    return true;
}

uint64_t bests_key(const Settings *settings) {
    uint64_t hash = 0;
    for (int i = 0; i < SETTING_COUNT; i++) {
        double value = settings_get(settings, i);
        hash ^= value == SETTINGS[i].initial ? 0 : hash_text(0, setting_pair(i, value).text);
    }
    return hash;
}

Phrase bests_file(const Settings *settings) {
    uint64_t key = bests_key(settings);
    return key ? text_format("best-%016" PRIx64 ".replay", key) : text_format("best.replay");
}

static bool read_best(void *list, char *words) {
    uint64_t score;
    Settings settings;
    return list_read_number(&words, INT_MAX, &score) && !list_read_settings(&words, &settings) &&
           bests_add(list, (Best){(int)score, settings});
}

static void write_best(const void *list, int index, FILE *out) {
    const Best *best = &((const Bests *)list)->bests[index];
    fprintf(out, " %d", best->score);
    list_write_settings(out, &best->settings);
}

static int count_bests(const void *list) {
    return ((const Bests *)list)->count;
}

const ListFormat BESTS_FORMAT = {
    "scores.txt", "flappy-scores", 1, "best", read_best, write_best, count_bests, "best",
};
