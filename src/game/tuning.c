#include "game/tuning.h"

#include "store/presets.h"

#include <string.h>

Tuning tuning_start(const Config *config, const char *preset) {
    int number = preset_count();
    while (number > 0 && !(preset && SDL_strcasecmp(preset, preset_name(number - 1).text) == 0)) {
        number--;
    }
    return (Tuning){*config, .preset = number};
}

// On screen a file goes by its name alone.
static const char *without_folder(const char *message, const char *path) {
    size_t folder = (size_t)(path_name(path) - path);
    return strncmp(message, path, folder) == 0 ? message + folder : message;
}

// Only what the edit changed is applied, so that unsaved work in the tuner survives it. An edited
// value also beats a preset or --set: it is the latest thing that the user said.
static void apply_edit(Config *config, Match *match, const SettingsLayer *old_file) {
    SettingsLayer edit = {0};
    for (int i = 0; i < SETTING_COUNT; i++) {
        bool is_given = config->file.line[i];
        edit.line[i] = is_given != (old_file->line[i] != 0) ||
                       settings_get(&old_file->values, i) != settings_get(&config->file.values, i);
        if (edit.line[i] && is_given) {
            config->preset.line[i] = config->overrides.line[i] = 0;
        }
    }
    edit.values = config_settings(config);
    Settings settings = match->own_settings;
    settings_apply(&settings, &edit);
    match->own_settings = settings;
    if (match->kind == MATCH_SOLO) {
        match_change_settings(match, &settings);
    }
}

bool tuning_follow_file(Tuning *tuning, Match *match) {
    Config *config = &tuning->config;
    if (!config_changed(config)) {
        return false;
    }
    SettingsLayer old_file = config->file;
    Error error;
    if (!config_read(config, &error)) {
        error_print(&error);
        Error shown;
        error_set(&shown, "%s\nThe last good values stay.",
                  without_folder(error.message, config->path.text));
        notice_hold(&tuning->problem, shown.message);
        return true;
    }
    apply_edit(config, match, &old_file);
    notice_clear(&tuning->problem);
    notice_tell(&match->news, text_format("Reloaded %s", path_name(config->path.text)).text);
    return true;
}

void tuning_change_preset(Tuning *tuning, Match *match, int by) {
    int choices = preset_count() + 1;
    Error error;
    tuning->preset = ((tuning->preset + by) % choices + choices) % choices;
    tuning->config.preset = (SettingsLayer){0};
    if (tuning->preset > 0 &&
        !preset_load(preset_name(tuning->preset - 1).text, &tuning->config.preset, &error)) {
        notice_warn(&match->news, error.message);
    }
    Settings settings = config_settings(&tuning->config);
    match_change_settings(match, &settings);
}

void tuning_save(Tuning *tuning, Match *match) {
    Config *config = &tuning->config;
    Error error;
    if (match->kind != MATCH_SOLO) {
        notice_warn(&match->news, "Not saved: these settings came with this course, and would "
                                  "replace yours. Choose Play from the menu, and tune there.");
    } else if (config_save(config, &match->run.settings, &error)) {
        tuning->preset = 0;
        notice_tell(&match->news, text_format("Saved %s", path_name(config->path.text)).text);
    } else {
        error_prefix(&error, "Not saved. ");
        notice_warn(&match->news, error.message);
    }
}
