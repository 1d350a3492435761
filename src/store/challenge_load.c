#include "store/challenge.h"

#include "platform/files.h"
#include "store/code.h"
#include "store/mode_name.h"
#include "store/presets.h"
#include "store/replay_file.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

// A long word with no dot or slash in it is most likely a code whose start is damaged.
bool challenge_is_code(const char *word) {
    const size_t shortest_code = 15;
    bool could_be = strlen(word) >= shortest_code && !strpbrk(word, "./\\ ");
    return (code_is_in(word) || could_be) && !file_exists(word);
}

Phrase challenge_name_of_file(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    int length = (int)(dot ? (size_t)(dot - name) : strlen(name));
    Phrase tidy = mode_name_tidy(text_format("%.*s", length, name).text);
    Error ignored;
    return mode_name_check(tidy.text, &ignored) ? tidy : (Phrase){""};
}

// What the file leaves out has its default, so that it is the same mode for everyone.
static bool load_ini(Challenge *challenge, const char *path, Error *error) {
    SettingsLayer layer;
    if (!preset_load(path, &layer, error)) {
        return false;
    }
    settings_fill_layer(&layer);
    challenge->kind = CHALLENGE_MODE;
    challenge->name = challenge_name_of_file(path);
    replay_restart(&challenge->replay, &layer.values, 0);
    return true;
}

bool challenge_load(Challenge *challenge, const char *source, Error *error) {
    if (challenge_is_code(source)) {
        if (!code_is_in(source)) {
            return error_set(
                error, "%.60s: no such file; if it is a code, its start is cut off or mistyped",
                source);
        }
        return challenge_from_code(challenge, source, error);
    }
    const char *ending = strrchr(source, '.');
    if (ending && SDL_strcasecmp(ending, ".ini") == 0) {
        return load_ini(challenge, source, error);
    }
    char *text = file_read_text(source, REPLAY_FILE_MAX_BYTES, error);
    bool loaded = false;
    if (text && code_is_in(text)) {
        loaded = challenge_from_code(challenge, text, error) || error_prefix(error, "%s: ", source);
    } else if (text) {
        challenge->kind = CHALLENGE_RUN;
        challenge->name = (Phrase){""};
        loaded = replay_parse(&challenge->replay, text, source, error);
    }
    free(text);
    return loaded;
}

bool challenge_load_run(Challenge *challenge, const char *source, Error *error) {
    if (!challenge_load(challenge, source, error)) {
        return false;
    }
    return challenge->kind == CHALLENGE_RUN ||
           error_set(error, "that is a %s, not a replay of a run; 'flappy play' opens it",
                     challenge->kind == CHALLENGE_MODE ? "mode" : "course");
}
