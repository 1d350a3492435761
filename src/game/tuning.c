#include "game/tuning.h"

#include "platform/os.h"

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
    if (match_uses_own_settings(match)) {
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
                  path_left_out(error.message, config->path.text));
        notice_hold(&tuning->problem, shown.message);
        return true;
    }
    apply_edit(config, match, &old_file);
    notice_clear(&tuning->problem);
    notice_tell(&match->news, text_format("Reloaded %s", path_name(config->path.text)).text);
    return true;
}

int tuning_mode_of(const Tuning *tuning, const Settings *settings) {
    return modes_match(&tuning->modes, settings, tuning->chosen.text);
}

static Settings file_settings(const Tuning *tuning) {
    return config_settings(&(Config){.file = tuning->config.file});
}

Settings tuning_settings_of(const Tuning *tuning, int mode) {
    return mode < 0 ? file_settings(tuning) : tuning->modes.modes[mode].settings;
}

bool tuning_is_offered(const Tuning *tuning, const Settings *settings) {
    return tuning->offered.name.text[0] && settings_equal(settings, &tuning->offered.settings) &&
           tuning_mode_of(tuning, settings) < 0;
}

const char *tuning_name_of(const Tuning *tuning, const Settings *settings) {
    Settings file = file_settings(tuning);
    int mode = tuning_mode_of(tuning, settings);
    if (mode >= 0) {
        return tuning->modes.modes[mode].name.text;
    }
    if (tuning_is_offered(tuning, settings)) {
        return tuning->offered.name.text;
    }
    return settings_equal(settings, &file) ? path_name(tuning->config.path.text) : "unsaved";
}

bool tuning_is_saved(const Tuning *tuning, const Settings *settings) {
    Settings file = file_settings(tuning);
    return tuning_mode_of(tuning, settings) >= 0 || tuning_is_offered(tuning, settings) ||
           settings_equal(settings, &file);
}

Phrase tuning_describe(const Tuning *tuning, const Settings *settings) {
    if (tuning_is_saved(tuning, settings)) {
        return text_format("%s", tuning_name_of(tuning, settings));
    }
    Settings start = tuning_settings_of(tuning, modes_find(&tuning->modes, tuning->chosen.text));
    return text_format("%s, %s", tuning_name_of(tuning, &start),
                       mode_differences(settings, &start).text);
}

static void note_choice(Tuning *tuning, int mode) {
    tuning->chosen = mode < 0 ? (Phrase){""} : tuning->modes.modes[mode].name;
    tuning->config.preset = mode < 0 ? (SettingsLayer){0} : mode_layer(&tuning->modes.modes[mode]);
    tuning->config.overrides = (SettingsLayer){0};
    tuning->is_new_choice = true;
}

void tuning_choose_mode(Tuning *tuning, Match *match, int mode) {
    note_choice(tuning, mode);
    match->own_settings = config_settings(&tuning->config);
    match_start(match, MATCH_SOLO);
}

// A lesson's preset is listed only for a player who has a best in it.
static bool is_listed(const Tuning *tuning, const Match *match, int mode) {
    return !modes_is_for_lesson(&tuning->modes, mode) ||
           scores_best(match->records.scores, &tuning->modes.modes[mode].settings) > 0;
}

// The file's settings have a place of their own, before the first mode, unless they are a mode's.
ModeMenu tuning_mode_menu(const Tuning *tuning, const Match *match) {
    Settings file = file_settings(tuning);
    int files_mode = modes_match(&tuning->modes, &file, NULL);
    int in_force = tuning_mode_of(tuning, &match->own_settings);
    ModeMenu menu = {.current = -1};
    for (int mode = files_mode < 0 ? -1 : 0; mode < tuning->modes.count; mode++) {
        if (mode == in_force) {
            menu.current = menu.count;
        }
        if (mode == files_mode || mode == in_force || is_listed(tuning, match, mode)) {
            menu.modes[menu.count++] = mode;
        }
    }
    return menu;
}

// Keeping reads the modes again, and another copy of the game may have moved this one.
void tuning_pick_mode(Tuning *tuning, Match *match, int mode) {
    Phrase name = mode < 0 ? (Phrase){""} : tuning->modes.modes[mode].name;
    if (tuning_keep(tuning, match, match->own_settings)) {
        mode = modes_find(&tuning->modes, name.text);
    }
    Settings file = file_settings(tuning);
    tuning_choose_mode(tuning, match, mode == modes_match(&tuning->modes, &file, NULL) ? -1 : mode);
}

void tuning_change_mode(Tuning *tuning, Match *match, int by) {
    tuning_keep(tuning, match, match->own_settings);
    ModeMenu menu = tuning_mode_menu(tuning, match);
    int place = SDL_max(menu.current, 0);
    if (menu.current >= 0 || by < 0) { // from a mode that is not in the menu, the next is the first
        place += by;
    }
    int count = SDL_max(menu.count, 1);
    tuning_pick_mode(tuning, match, menu.modes[(place % count + count) % count]);
}

static void tell(Match *match, SaveResult result, Error *error, Phrase news) {
    if (result == SAVE_DONE) {
        notice_tell(&match->news, news.text);
    } else {
        error_print(error);
        notice_warn(&match->news, error->message);
    }
}

bool tuning_keep(Tuning *tuning, Match *match, Settings settings) {
    if (tuning_is_saved(tuning, &settings)) {
        return false;
    }
    Mode mode = {{"tuned"}, settings};
    Error error;
    SaveResult result =
        modes_change(&tuning->modes, match->records.folder.text, MODE_ADD_NUMBERED, &mode, &error);
    if (result == SAVE_FAILED) {
        error_prefix(&error, "Your unsaved settings could not be kept. ");
    }
    tell(match, result, &error,
         text_format("Your unsaved settings are kept as the mode “%s”.", mode.name.text));
    return result == SAVE_DONE;
}

void tuning_close(Tuning *tuning, Match *match) {
    Settings untuned = config_settings(&tuning->config);
    if (settings_equal(&match->own_settings, &untuned)) {
        return;
    }
    if (tuning_keep(tuning, match, match->own_settings)) {
        error_print(&match->news.text);
    }
    note_choice(tuning, tuning_mode_of(tuning, &match->own_settings));
}

void tuning_save(Tuning *tuning, Match *match) {
    Config *config = &tuning->config;
    Error error = {"these settings came with this course, and would replace yours. Save them as a "
                   "mode instead."};
    if (match_uses_own_settings(match) && config_save(config, &match->run.settings, &error)) {
        note_choice(tuning, -1);
        notice_tell(&match->news, text_format("Saved %s", path_name(config->path.text)).text);
    } else {
        error_prefix(&error, "Not saved: ");
        notice_warn(&match->news, error.message);
    }
}

bool tuning_save_as(Tuning *tuning, Match *match, ModeChange change, Phrase name, Error *error) {
    Mode mode = {name, match->run.settings};
    SaveResult result =
        modes_change(&tuning->modes, match->records.folder.text, change, &mode, error);
    if (result == SAVE_FAILED) {
        return false;
    }
    if (match_uses_own_settings(match)) {
        note_choice(tuning, modes_find(&tuning->modes, mode.name.text));
    }
    tell(match, result, error, text_format("Saved as the mode “%s”", mode.name.text));
    return true;
}

void tuning_remove_mode(Tuning *tuning, Match *match, Mode mode) {
    Error error;
    SaveResult result =
        modes_change(&tuning->modes, match->records.folder.text, MODE_REMOVE, &mode, &error);
    tell(match, result, &error, text_format("Removed the mode “%s”", mode.name.text));
    if (result != SAVE_FAILED) {
        tuning->offered = (Mode){0};
        tuning_choose_mode(tuning, match, -1);
    }
}

// A saved mode's name means nothing to anyone else, so its values are spelt out.
void tuning_show_in_address(const Tuning *tuning, const Settings *settings) {
    int mode = tuning_mode_of(tuning, settings);
    if (mode < 0) {
        mode = modes_find(&tuning->modes, tuning->chosen.text);
    }
    if (mode < 0 || mode >= tuning->modes.built_in_count) {
        mode = modes_find(&tuning->modes, "classic");
    }
    const Mode *preset = &tuning->modes.modes[mode];
    char query[MAX_SETTINGS * 64];
    SDL_snprintf(query, sizeof query, "preset=%s", preset->name.text);
    for (int i = 0; i < SETTING_COUNT; i++) {
        double value = settings_get(settings, i);
        if (value != settings_get(&preset->settings, i)) {
            SDL_strlcat(query, text_format("&set=%s", setting_pair(i, value).text).text,
                        sizeof query);
        }
    }
    os_set_mode(query);
}
