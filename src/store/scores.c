#include "store/scores.h"

#include "base/random.h"
#include "platform/os.h"
#include "store/replay_file.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

// So many lines stay within the file's size limit.
enum { MAX_BESTS = 2000 };

typedef struct {
    int score;
    Settings settings;
} Best;

typedef struct {
    Best bests[MAX_BESTS];
    int count;
    bool damaged; // some of it could not be read; `bests` holds the rest
    bool newer;   // a later version wrote it, and it must be left alone
} Table;

static Best *find_best(Table *table, const Settings *settings) {
    for (int i = 0; i < table->count; i++) {
        if (settings_equal(&table->bests[i].settings, settings)) {
            return &table->bests[i];
        }
    }
    return NULL;
}

static bool add_best(Table *table, Best best) {
    Best *old = find_best(table, &best.settings);
    if (old) {
        old->score = best.score > old->score ? best.score : old->score;
    } else if (table->count < MAX_BESTS) {
        table->bests[table->count++] = best;
    } else {
        return false;
    }
    return true;
}

static bool parse_heading(char **line, const char *expected, uint64_t *number) {
    const char *word = text_next_word(line);
    const char *digits = text_next_word(line);
    return digits && strcmp(word, expected) == 0 && text_to_whole(digits, INT_MAX, number);
}

// "best 12 bird.gravity=1045 ... end". Without the last word, a line that was cut short would pass
// for a score at other settings.
static bool parse_best(char *line, Table *table) {
    uint64_t score;
    if (!parse_heading(&line, "best", &score)) {
        return false;
    }
    Best best = {(int)score, settings_default()};
    for (const char *word; (word = text_next_word(&line));) {
        if (strcmp(word, "end") == 0) {
            return !text_next_word(&line) && add_best(table, best);
        }
        int index;
        double value;
        Error ignored;
        if (!setting_parse_pair(word, &index, &value, &ignored)) {
            return false;
        }
        settings_put(&best.settings, index, value);
    }
    return false;
}

static void parse_table(char *text, Table *table) {
    uint64_t version = 0;
    for (char *line; !table->newer && (line = text_next_line(&text));) {
        if (strncmp(text_lower(line), "flappy-scores", strlen("flappy-scores")) == 0) {
            table->damaged |= !parse_heading(&line, "flappy-scores", &version);
            table->newer = !table->damaged && version > SCORES_FILE_VERSION;
        } else if (line[0]) {
            table->damaged |= !parse_best(line, table);
        }
    }
    table->damaged |= version == 0;
}

static Table *load_table(const char *path) {
    Table *table = calloc(1, sizeof *table);
    if (table && file_exists(path)) {
        Error ignored;
        char *text = file_read_text(path, SCORES_FILE_MAX_BYTES, &ignored);
        table->damaged = !text;
        if (text) {
            parse_table(text, table);
        }
        free(text);
    }
    return table;
}

static void write_table(FILE *out, const void *data) {
    const Table *table = data;
    fprintf(out, "flappy-scores %d\n", SCORES_FILE_VERSION);
    for (const Best *best = table->bests; best < table->bests + table->count; best++) {
        fprintf(out, "best %d", best->score);
        for (int i = 0; i < SETTING_COUNT; i++) {
            fprintf(out, " %s", setting_pair(i, settings_get(&best->settings, i)).text);
        }
        fprintf(out, " end\n");
    }
}

int scores_best(const char *folder, const Settings *settings) {
    Table *table = folder[0] ? load_table(path_join(folder, "scores.txt").text) : NULL;
    const Best *best = table ? find_best(table, settings) : NULL;
    int score = best ? best->score : 0;
    free(table);
    return score;
}

// Named for the settings that differ from the defaults, so that a new setting renames nothing.
Path scores_replay_path(const char *folder, const Settings *settings) {
    uint64_t hash = 0;
    for (int i = 0; i < SETTING_COUNT; i++) {
        double value = settings_get(settings, i);
        hash ^= value == SETTINGS[i].initial ? 0 : hash_text(0, setting_pair(i, value).text);
    }
    return path_join(folder,
                     hash ? text_format("best-%016" PRIx64 ".replay", hash).text : "best.replay");
}

// The new file is written beside the damaged one first, so that a full disk loses nothing.
static ScoresResult rescue(const char *folder, const char *path, const Table *table, Error *error) {
    Path fresh = path_join(folder, "scores.new");
    Path aside;
    int number = 1;
    do {
        aside = path_join(folder, text_format("scores-damaged-%d.txt", number++).text);
    } while (file_exists(aside.text));
    if (!file_save(fresh.text, write_table, table, error)) {
        return SCORES_FAILED;
    }
    if (!os_replace(path, aside.text) || !os_replace(fresh.text, path)) {
        error_set(error, "%s: cannot replace it: %s", path, strerror(errno));
        return SCORES_FAILED;
    }
    error_set(error, "the scores file was damaged, and is kept as %s", aside.text);
    return SCORES_RESCUED;
}

// A best that a damaged file has lost lives on in its replay, which a lesser run must not replace.
static bool save_replay(const char *folder, const Replay *run, Error *error) {
    Path path = scores_replay_path(folder, &run->settings);
    Replay old;
    Error ignored;
    bool is_beaten = replay_init(&old, &ignored) && replay_load(&old, path.text, &ignored) &&
                     old.outcome.score > run->outcome.score;
    replay_free(&old);
    return is_beaten || replay_save(run, path.text, error);
}

static ScoresResult submit_locked(const char *folder, Table *table, const char *path,
                                  const Replay *run, Error *error) {
    const Best *old = find_best(table, &run->settings);
    if (table->newer) {
        error_set(error, "%s is from a newer Flappy, and is left as it is", path);
        return SCORES_FAILED;
    }
    if (run->outcome.score <= (old ? old->score : 0)) {
        return SCORES_DONE;
    }
    if (!add_best(table, (Best){run->outcome.score, run->settings})) {
        error_set(error, "%s is full; the limit is %d bests", path, MAX_BESTS);
        return SCORES_FAILED;
    }
    ScoresResult result = SCORES_DONE;
    if (table->damaged) {
        result = rescue(folder, path, table, error);
    } else if (!file_save(path, write_table, table, error)) {
        result = SCORES_FAILED;
    }
    return result != SCORES_FAILED && save_replay(folder, run, error) ? result : SCORES_FAILED;
}

ScoresResult scores_submit(const char *folder, const Replay *run, Error *error) {
    Path path = path_join(folder, "scores.txt");
    FILE *lock = os_open(path_join(folder, "scores.lock").text, "ab");
    Table *table = lock && os_lock(lock) ? load_table(path.text) : NULL;
    ScoresResult result = SCORES_FAILED;
    if (table) {
        result = submit_locked(folder, table, path.text, run, error);
    } else {
        error_set(error, "%s: cannot save it: %s", path.text, strerror(errno));
    }
    free(table);
    if (lock) {
        fclose(lock);
    }
    return result;
}
