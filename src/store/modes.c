#include "store/modes.h"

#include "store/presets.h"

#include <SDL.h>
#include <string.h>

static int find_from(const Modes *modes, int first, const char *name) {
    Phrase tidy = mode_name_tidy(name);
    for (int i = first; i < modes->count; i++) {
        if (mode_names_equal(modes->modes[i].name.text, tidy.text)) {
            return i;
        }
    }
    return -1;
}

int modes_find(const Modes *modes, const char *name) {
    return find_from(modes, 0, name);
}

int modes_match(const Modes *modes, const Settings *settings, const char *preferred) {
    int named = preferred ? modes_find(modes, preferred) : -1;
    if (named >= 0 && settings_equal(&modes->modes[named].settings, settings)) {
        return named;
    }
    for (int i = 0; i < modes->count; i++) {
        if (settings_equal(&modes->modes[i].settings, settings)) {
            return i;
        }
    }
    return -1;
}

const char *modes_name_of(const Modes *modes, const Settings *settings, const char *preferred) {
    int index = modes_match(modes, settings, preferred);
    return index < 0 ? MODE_NAME_CUSTOM : modes->modes[index].name.text;
}

Phrase modes_free_name(const Modes *modes, const char *stem) {
    int number = 1;
    while (modes_find(modes, text_format("%s %d", stem, number).text) >= 0) {
        number++;
    }
    return text_format("%s %d", stem, number);
}

static bool is_reserved(const char *name) {
    return mode_names_equal(name, MODE_NAME_DAILY) || mode_names_equal(name, MODE_NAME_CUSTOM);
}

Phrase modes_unused_name(const Modes *modes, const char *name) {
    Phrase stem = text_format("%s", name);
    if (modes_find(modes, name) < 0 && !is_reserved(name)) {
        return stem;
    }
    for (size_t size = strlen(name);
         SDL_utf8strlen(stem.text) + strlen(" 200") > MODE_NAME_MAX_LETTERS; size--) {
        SDL_utf8strlcpy(stem.text, name, size);
    }
    return modes_free_name(modes, text_trim(stem.text));
}

bool modes_is_for_lesson(const Modes *modes, int index) {
    return index == modes_find(modes, "tunnel");
}

Phrase mode_differences(const Settings *settings, const Settings *from) {
    Phrase words = {""};
    for (int i = 0; i < SETTING_COUNT; i++) {
        double value = settings_get(settings, i);
        if (value != settings_get(from, i)) {
            text_append(&words, "%s%s %s", words.text[0] ? ", " : "", setting_key(i),
                        setting_format(i, value).text);
        }
    }
    return words;
}

Phrase modes_summary(const Modes *modes, int index) {
    if (index < modes->built_in_count) {
        return preset_summary(index);
    }
    Settings defaults = settings_default();
    Phrase summary = mode_differences(&modes->modes[index].settings, &defaults);
    return summary.text[0] ? summary : text_format("The default settings");
}

SettingsLayer mode_layer(const Mode *mode) {
    SettingsLayer layer = {.values = mode->settings};
    for (int i = 0; i < SETTING_COUNT; i++) {
        layer.line[i] = 1;
    }
    return layer;
}

// A saved mode may have a built-in one's name, if a later version brought the built-in one.
static bool read_mode(void *list, char *words) {
    Modes *modes = list;
    Mode mode;
    Error ignored;
    const char *word = list_read_settings(&words, &mode.settings);
    mode.name = mode_name_tidy(words);
    if (!word || strcmp(word, "name") != 0 || !mode_name_check(mode.name.text, &ignored) ||
        modes->count == MAX_MODES || find_from(modes, modes->built_in_count, words) >= 0) {
        return false;
    }
    modes->modes[modes->count++] = mode;
    return true;
}

static void write_mode(const void *list, int index, FILE *out) {
    const Modes *modes = list;
    const Mode *mode = &modes->modes[modes->built_in_count + index];
    list_write_settings(out, &mode->settings);
    fprintf(out, " name %s", mode->name.text);
}

static int count_saved(const void *list) {
    const Modes *modes = list;
    return modes->count - modes->built_in_count;
}

static const ListFormat FORMAT = {
    "modes.txt", "flappy-modes", 1, "mode", read_mode, write_mode, count_saved, NULL,
};

static FileHealth read_all(Modes *modes, const char *folder, Error *error) {
    modes->count = modes->built_in_count = preset_count();
    for (int i = 0; i < modes->count; i++) {
        Mode *mode = &modes->modes[i];
        SettingsLayer layer = {0};
        *mode = (Mode){preset_name(i), settings_default()};
        preset_load(mode->name.text, &layer, error);
        settings_apply(&mode->settings, &layer);
    }
    return list_file_read(folder, &FORMAT, modes, error);
}

bool modes_load(Modes *modes, const char *folder, Error *error) {
    return read_all(modes, folder, error) == HEALTH_GOOD;
}

static bool put_mode(Modes *modes, const Mode *mode, Error *error) {
    const char *name = mode->name.text;
    if (!mode_name_check(name, error)) {
        return false;
    }
    int index = modes_find(modes, name);
    if ((index >= 0 && index < modes->built_in_count) || is_reserved(name)) {
        return error_set(error, "'%s' is one of the game's own names; choose another", name);
    }
    if (index < 0 && modes->count == MAX_MODES) {
        return error_set(error, "there is room for only %d modes; remove one first", MAX_MODES);
    }
    modes->modes[index < 0 ? modes->count++ : index] = *mode;
    return true;
}

static bool remove_mode(Modes *modes, const char *name, Error *error) {
    int index = find_from(modes, modes->built_in_count, name);
    if (index < 0) {
        return error_set(error, "you have no saved mode named '%s'", name);
    }
    Mode *mode = &modes->modes[index];
    memmove(mode, mode + 1, (size_t)(--modes->count - index) * sizeof *mode);
    return true;
}

static bool apply(Modes *modes, ModeChange change, Mode *mode, Error *error) {
    switch (change) {
    case MODE_ADD:
        if (modes_find(modes, mode->name.text) >= modes->built_in_count) {
            return error_set(error, "you have a mode named '%s' already", mode->name.text);
        }
        return put_mode(modes, mode, error);
    case MODE_ADD_NUMBERED:
        mode->name = modes_free_name(modes, mode->name.text);
        return put_mode(modes, mode, error);
    case MODE_ADD_BESIDE:
        mode->name = modes_unused_name(modes, mode->name.text);
        return put_mode(modes, mode, error);
    case MODE_REPLACE:
        return put_mode(modes, mode, error);
    case MODE_REMOVE:
        return remove_mode(modes, mode->name.text, error);
    }
    return false;
}

SaveResult modes_change(Modes *modes, const char *folder, ModeChange change, Mode *mode,
                        Error *error) {
    FILE *lock = user_folder_lock(folder, FORMAT.file_name, error);
    if (!lock) {
        return SAVE_FAILED;
    }
    mode->name = mode_name_tidy(mode->name.text);
    Modes latest;
    FileHealth health = read_all(&latest, folder, error);
    SaveResult result = SAVE_FAILED;
    if (health != HEALTH_UNKNOWN) {
        *modes = latest;
        if (apply(&latest, change, mode, error)) {
            result = list_file_save(folder, &FORMAT, &latest, health, error);
        }
    }
    fclose(lock);
    if (result != SAVE_FAILED) {
        *modes = latest;
    }
    return result;
}

SaveResult modes_repair(const char *folder, Error *error) {
    FILE *lock = user_folder_lock(folder, FORMAT.file_name, error);
    if (!lock) {
        return SAVE_FAILED;
    }
    Modes modes;
    FileHealth health = read_all(&modes, folder, error);
    SaveResult result = list_file_save(folder, &FORMAT, &modes, health, error);
    fclose(lock);
    return result;
}

bool mode_load(const char *name, SettingsLayer *layer, Error *error) {
    if (preset_load(name, layer, error)) {
        return true;
    }
    Modes modes;
    Error damage;
    bool is_whole = modes_load(&modes, path_user_folder().text, &damage);
    int index = modes_find(&modes, name);
    if (index >= 0) {
        *layer = mode_layer(&modes.modes[index]);
        return true;
    }
    if (file_exists(name)) {
        return false; // the error says what is wrong with it
    }
    Phrase names = {""};
    for (int i = 0; i < modes.count; i++) {
        const char *next = modes.modes[i].name.text;
        if (strlen(names.text) + strlen(next) + strlen(", ") < sizeof names.text) {
            text_append(&names, "%s, ", next);
        }
    }
    return error_set(error, "unknown preset '%s'; choose %sor the path of an INI file%s%s", name,
                     names.text, is_whole ? "" : ". ", is_whole ? "" : damage.message);
}
