#include "store/replay_file.h"

#include "base/array.h"
#include "platform/files.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void write_replay(FILE *out, const void *data) {
    const Replay *replay = data;
    fprintf(out, "flappy-replay %d\nphysics %d\nseed %" PRIu64 "\n", REPLAY_FILE_VERSION,
            replay->physics, replay->seed);
    for (int i = 0; i < SETTING_COUNT; i++) {
        fprintf(out, "set %s\n", setting_pair(i, settings_get(&replay->settings, i)).text);
    }
    for (int i = 0; i < replay->event_count; i++) {
        ReplayEvent event = replay->events[i];
        if (event.setting == EVENT_FLAP) {
            fprintf(out, "flap %d\n", event.tick);
        } else {
            fprintf(out, "change %d %s\n", event.tick,
                    setting_pair(event.setting, event.value).text);
        }
    }
    Outcome outcome = replay->outcome;
    fprintf(out, "ticks %d\nscore %d\nhit %s\nhash %016" PRIx64 "\n", outcome.ticks, outcome.score,
            HIT_NAMES[outcome.hit], outcome.hash);
}

bool replay_save(const Replay *replay, const char *path, Error *error) {
    if (!replay_check_length(replay, error)) {
        return error_prefix(error, "%s: not saved: ", path);
    }
    return file_save(path, write_replay, replay, error);
}

typedef struct {
    Replay *replay;
    bool is_set[MAX_SETTINGS];
    Error *error;
} Reader;

static bool read_count(Reader *reader, const char *text, int *count) {
    uint64_t value;
    if (!text || !text_to_whole(text, INT_MAX, &value)) {
        return error_set(reader->error, "expected a whole number, not '%.40s'", text ? text : "");
    }
    *count = (int)value;
    return true;
}

// Versions count from 1, and every one up to the `latest` is read.
static bool read_version(Reader *reader, const char *text, const char *what, int latest,
                         int *version) {
    if (!read_count(reader, text, version)) {
        return false;
    }
    return (*version >= 1 && *version <= latest) ||
           error_set(reader->error, "%s version %d is %s; this Flappy reads up to version %d", what,
                     *version, *version > latest ? "from a newer Flappy" : "unknown", latest);
}

static bool read_format(Reader *reader, char *text) {
    int version = 0;
    return read_version(reader, text, "replay", REPLAY_FILE_VERSION, &version);
}

static bool read_physics(Reader *reader, char *text) {
    return read_version(reader, text, "physics", PHYSICS_VERSION, &reader->replay->physics);
}

static bool read_seed(Reader *reader, char *text) {
    return text_to_whole(text, UINT64_MAX, &reader->replay->seed) ||
           error_set(reader->error, "the seed must be a whole number, not '%.40s'", text);
}

static bool read_setting(Reader *reader, char *text) {
    int index;
    double value;
    if (!setting_parse_pair(text, &index, &value, reader->error)) {
        return false;
    }
    if (reader->is_set[index]) {
        return error_set(reader->error, "%s is given twice", SETTINGS[index].name);
    }
    reader->is_set[index] = true;
    settings_put(&reader->replay->settings, index, value);
    return true;
}

static int last_event_tick(const Replay *replay) {
    return replay->event_count ? replay->events[replay->event_count - 1].tick : -1;
}

static bool add_event(Reader *reader, ReplayEvent event) {
    if (event.tick < last_event_tick(reader->replay)) {
        return error_set(reader->error, "tick %d is out of order", event.tick);
    }
    replay_add(reader->replay, event);
    return !reader->replay->overflowed || replay_check_length(reader->replay, reader->error);
}

static bool read_flap(Reader *reader, char *text) {
    ReplayEvent event = {.setting = EVENT_FLAP};
    return read_count(reader, text, &event.tick) && add_event(reader, event);
}

static bool read_change(Reader *reader, char *text) {
    ReplayEvent event = {0};
    return read_count(reader, text_next_word(&text), &event.tick) &&
           setting_parse_pair(text, &event.setting, &event.value, reader->error) &&
           add_event(reader, event);
}

static bool read_ticks(Reader *reader, char *text) {
    return read_count(reader, text, &reader->replay->outcome.ticks);
}

static bool read_score(Reader *reader, char *text) {
    return read_count(reader, text, &reader->replay->outcome.score);
}

static bool read_hit(Reader *reader, char *text) {
    int hit;
    if (!text_to_choice(text, HIT_NAMES, &hit)) {
        return error_set(reader->error, "expected %s, not '%.40s'", text_choices(HIT_NAMES).text,
                         text);
    }
    reader->replay->outcome.hit = (Hit)hit;
    return true;
}

static bool read_hash(Reader *reader, char *text) {
    enum { DIGITS = 16 };
    reader->replay->outcome.hash = strtoull(text, NULL, 16);
    return (strspn(text, "0123456789abcdef") == DIGITS && text[DIGITS] == '\0') ||
           error_set(reader->error, "the hash must be %d hex digits; is the file cut short?",
                     DIGITS);
}

// The kinds of line, in the order that a file has them. Each comes once unless it `repeats`.
static const struct {
    const char *word;
    bool (*read)(Reader *reader, char *text);
    bool repeats;
} LINES[] = {
    {"flappy-replay", read_format, false},
    {"physics", read_physics, false},
    {"seed", read_seed, false},
    {"set", read_setting, true},
    {"flap", read_flap, true},
    {"change", read_change, true},
    {"ticks", read_ticks, false},
    {"score", read_score, false},
    {"hit", read_hit, false},
    {"hash", read_hash, false},
};

// `*due` is the first kind of line that may still come.
static bool read_line(Reader *reader, char *line, int *due) {
    const char *word = text_next_word(&line);
    for (int kind = *due; kind < COUNT_OF(LINES); kind++) {
        if (strcmp(word, LINES[kind].word) == 0) {
            *due = LINES[kind].repeats ? *due : kind + 1;
            return LINES[kind].read(reader, text_trim(line));
        }
        if (!LINES[kind].repeats) {
            return error_set(reader->error, "%sexpected '%s', not '%.40s'",
                             kind == 0 ? "not a replay: " : "", LINES[kind].word, word);
        }
    }
    return error_set(reader->error, "unexpected '%.40s' after the end", word);
}

bool replay_parse(Replay *replay, char *text, const char *name, Error *error) {
    Settings defaults = settings_default();
    replay_restart(replay, &defaults, 0);
    Reader reader = {.replay = replay, .error = error};
    int due = 0;
    int number = 0;
    for (char *line; (line = text_next_line(&text));) {
        number++;
        if (line[0] && !read_line(&reader, text_lower(line), &due)) {
            return error_prefix(error, "%s:%d: ", name, number);
        }
    }
    if (due < COUNT_OF(LINES)) {
        return error_set(error, "%s:%d: the replay is cut short; it must end with a 'hash' line",
                         name, number);
    }
    return replay_check_length(replay, error) || error_prefix(error, "%s: ", name);
}

bool replay_load(Replay *replay, const char *path, Error *error) {
    char *text = file_read_text(path, REPLAY_FILE_MAX_BYTES, error);
    bool loaded = text && replay_parse(replay, text, path, error);
    free(text);
    return loaded;
}
