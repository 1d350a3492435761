#include "store/options.h"

#include "settings/ini_line.h"
#include "store/mode_name.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char FILE_NAME[] = "options.ini";

// The first of these are the sections of the kinds of binding.
static const char *const SECTIONS[] = {"keys", "buttons", "options", NULL};
enum { SECTION_OPTIONS = BOUND_KINDS, SECTION_UNKNOWN };

enum { MAX_VOLUME = 100, MIN_SIDE = 64, MAX_SIDE = 8192 };

PlayerOptions options_default(void) {
    return (PlayerOptions){.volume = MAX_VOLUME};
}

// The count, if the action has none.
static int find_binding(const BindingTexts *bindings, const char *action) {
    int i = 0;
    while (i < bindings->count && strcmp(bindings->list[i].action, action) != 0) {
        i++;
    }
    return i;
}

const char *options_binding(const PlayerOptions *options, BindingKind kind, const char *action) {
    const BindingTexts *bindings = &options->bindings[kind];
    int i = find_binding(bindings, action);
    return i < bindings->count ? bindings->list[i].text : NULL;
}

bool options_bind(PlayerOptions *options, BindingKind kind, const char *action, const char *text) {
    BindingTexts *bindings = &options->bindings[kind];
    int i = find_binding(bindings, action);
    if (!text) {
        if (i < bindings->count) {
            bindings->list[i] = bindings->list[--bindings->count];
        }
        return true;
    }
    BindingText binding;
    size_t length = strspn(action, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    if (i == MAX_BINDING_TEXTS || length == 0 || action[length] ||
        length >= sizeof binding.action || strlen(text) >= sizeof binding.text ||
        strpbrk(text, "\r\n")) {
        return false;
    }
    snprintf(binding.action, sizeof binding.action, "%s", action);
    snprintf(binding.text, sizeof binding.text, "%s", text);
    bindings->list[i] = binding;
    if (i == bindings->count) {
        bindings->count++;
    }
    return true;
}

static bool read_switch(const IniLine *line, bool *is_on, Error *error) {
    static const char *const ON[] = {"on", "yes", "true", "1", NULL};
    static const char *const OFF[] = {"off", "no", "false", "0", NULL};
    int index;
    if (text_to_choice(line->value, ON, &index)) {
        *is_on = true;
    } else if (text_to_choice(line->value, OFF, &index)) {
        *is_on = false;
    } else {
        return error_set(error, "%s must be on or off, not '%.60s'", line->key, line->value);
    }
    return true;
}

static bool read_volume(const char *text, PlayerOptions *options, Error *error) {
    double volume;
    if (!text_to_number(text, &volume) || volume < 0 || volume > MAX_VOLUME ||
        volume != (int)volume) {
        return error_set(error, "volume must be a whole number from 0 to %d, not '%.60s'",
                         MAX_VOLUME, text);
    }
    options->volume = (int)volume;
    return true;
}

static bool is_side(char *text, uint64_t *side) {
    return text_to_whole(text_trim(text), MAX_SIDE, side) && *side >= MIN_SIDE;
}

static bool read_window(const char *text, PlayerOptions *options, Error *error) {
    Phrase size = text_format("%s", text);
    char *cross = strpbrk(size.text, "xX");
    uint64_t width, height;
    if (cross) {
        *cross = '\0';
    }
    if (!cross || !is_side(size.text, &width) || !is_side(cross + 1, &height)) {
        return error_set(error, "window must be like 1024x640, %d to %d a side, not '%.60s'",
                         MIN_SIDE, MAX_SIDE, text);
    }
    options->window_width = (int)width;
    options->window_height = (int)height;
    return true;
}

static bool read_option(const IniLine *line, PlayerOptions *options, Error *error) {
    if (strcmp(line->key, "volume") == 0) {
        return read_volume(line->value, options, error);
    }
    if (strcmp(line->key, "muted") == 0) {
        return read_switch(line, &options->muted, error);
    }
    if (strcmp(line->key, "fullscreen") == 0) {
        return read_switch(line, &options->fullscreen, error);
    }
    if (strcmp(line->key, "reduced_motion") == 0) {
        return read_switch(line, &options->reduced_motion, error);
    }
    if (strcmp(line->key, "window") == 0) {
        return read_window(line->value, options, error);
    }
    if (strcmp(line->key, "mode") == 0) {
        options->mode = mode_name_tidy(line->value);
        return true;
    }
    return error_set(error, "unknown option '%.60s'", line->key);
}

static bool read_line(char *text, int *section, PlayerOptions *options, Error *error) {
    IniLine line;
    if (!ini_line_parse(text, &line, error)) {
        return false;
    }
    if (line.section) {
        *section = SECTION_UNKNOWN;
        if (!text_to_choice(line.section, SECTIONS, section)) {
            return error_set(error, "unknown section [%.60s]; choose %s", line.section,
                             text_choices(SECTIONS).text);
        }
        return true;
    }
    if (!line.key || *section == SECTION_UNKNOWN) {
        return true;
    }
    if (*section == SECTION_OPTIONS) {
        return read_option(&line, options, error);
    }
    if (!options_bind(options, (BindingKind)*section, line.key, line.value)) {
        return error_set(error, "'%.60s' is no action's name, or its value is too long", line.key);
    }
    return true;
}

static time_t time_written(const char *folder, const char *name) {
    FileStamp stamp = {0};
    file_may_have_changed(path_join(folder, name).text, &stamp);
    return stamp.modified;
}

// Changes only the options that the file gives.
static FileHealth read_file(PlayerOptions *options, const char *folder, Error *error) {
    FileHealth health;
    char *text = user_file_read(folder, FILE_NAME, &health, error);
    int section = SECTION_OPTIONS;
    int number = 0;
    for (char *rest = text, *line; text && (line = text_next_line(&rest));) {
        Error problem;
        number++;
        if (!read_line(line, &section, options, &problem) && health == HEALTH_GOOD) {
            health = HEALTH_DAMAGED;
            error_set(error, "%s:%d: %s", path_join(folder, FILE_NAME).text, number,
                      problem.message);
        }
    }
    free(text);
    if (time_written(folder, "flappy.ini") > time_written(folder, FILE_NAME)) {
        options->mode = (Phrase){""}; // settings that were saved or edited since are a later choice
    }
    return health;
}

bool options_load(PlayerOptions *options, const char *folder, Error *error) {
    *options = options_default();
    return read_file(options, folder, error) == HEALTH_GOOD;
}

static int nearest_within(int value, int low, int high) {
    return (int)fmin(fmax(value, low), high);
}

// Whatever the options hold, it writes a file that reads back whole.
static void write_options(FILE *out, const void *data) {
    const PlayerOptions *options = data;
    fprintf(out, "; Flappy's options. The game writes this file anew, without your comments.\n");
    fprintf(out, "\n[options]\nvolume = %d\n", nearest_within(options->volume, 0, MAX_VOLUME));
    ini_line_print(out, "muted", options->muted ? "on" : "off");
    ini_line_print(out, "fullscreen", options->fullscreen ? "on" : "off");
    ini_line_print(out, "reduced_motion", options->reduced_motion ? "on" : "off");
    if (options->window_width > 0 && options->window_height > 0) {
        fprintf(out, "window = %dx%d\n", nearest_within(options->window_width, MIN_SIDE, MAX_SIDE),
                nearest_within(options->window_height, MIN_SIDE, MAX_SIDE));
    }
    ini_line_print(out, "mode", mode_name_tidy(options->mode.text).text);
    for (int kind = 0; kind < BOUND_KINDS; kind++) {
        const BindingTexts *bindings = &options->bindings[kind];
        fprintf(out, "\n[%s]\n", SECTIONS[kind]);
        for (int i = 0; i < bindings->count; i++) {
            ini_line_print(out, bindings->list[i].action, bindings->list[i].text);
        }
    }
}

static void copy_binding_changes(PlayerOptions *to, const PlayerOptions *now,
                                 const PlayerOptions *before, BindingKind kind) {
    for (int i = 0; i < before->bindings[kind].count; i++) {
        const char *action = before->bindings[kind].list[i].action;
        if (!options_binding(now, kind, action)) {
            options_bind(to, kind, action, NULL);
        }
    }
    for (int i = 0; i < now->bindings[kind].count; i++) {
        const BindingText *binding = &now->bindings[kind].list[i];
        const char *old = options_binding(before, kind, binding->action);
        if (!old || strcmp(old, binding->text) != 0) {
            options_bind(to, kind, binding->action, binding->text);
        }
    }
}

static void copy_changes(PlayerOptions *to, const PlayerOptions *now, const PlayerOptions *before) {
    if (now->volume != before->volume) {
        to->volume = now->volume;
    }
    if (now->muted != before->muted) {
        to->muted = now->muted;
    }
    if (now->fullscreen != before->fullscreen) {
        to->fullscreen = now->fullscreen;
    }
    if (now->reduced_motion != before->reduced_motion) {
        to->reduced_motion = now->reduced_motion;
    }
    if (now->window_width != before->window_width || now->window_height != before->window_height) {
        to->window_width = now->window_width;
        to->window_height = now->window_height;
    }
    if (strcmp(now->mode.text, before->mode.text) != 0) {
        to->mode = now->mode;
    }
    for (BindingKind kind = 0; kind < BOUND_KINDS; kind++) {
        copy_binding_changes(to, now, before, kind);
    }
}

SaveResult options_save(const PlayerOptions *options, const PlayerOptions *before,
                        const char *folder, Error *error) {
    FILE *lock = user_folder_lock(folder, FILE_NAME, error);
    if (!lock) {
        return SAVE_FAILED;
    }
    PlayerOptions merged = options_default();
    FileHealth health = read_file(&merged, folder, error);
    if (health == HEALTH_DAMAGED) { // what the damage took is still known here
        merged = *before;
        read_file(&merged, folder, error);
    }
    copy_changes(&merged, options, before);
    if (health == HEALTH_GOOD && before->has_unknown_key) {
        health = HEALTH_DAMAGED;
    }
    SaveResult result = user_file_save(folder, FILE_NAME, health, write_options, &merged, error);
    fclose(lock);
    return result;
}
