#include "game/watch.h"

#include <string.h>

// The playfield is narrow, so on screen a file goes by its name alone.
static const char *without_folder(const char *message, const char *path) {
    size_t folder = (size_t)(path_name(path) - path);
    return strncmp(message, path, folder) == 0 ? message + folder : message;
}

// Only what the edit changed is applied, so that unsaved work in the tuner survives it. An edited
// value also beats a preset or --set: it is the latest thing that the user said.
static void apply_edit(Game *game, const SettingsLayer *old_file) {
    Config *config = &game->setup.config;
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
    settings_apply(&game->own_settings, &edit);
    if (game->course == COURSE_OWN) {
        Settings settings = game->settings;
        settings_apply(&settings, &edit);
        game_change_settings(game, &settings);
    }
}

bool watch_config(Game *game) {
    Config *config = &game->setup.config;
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
        notice_hold(&game->config_problem, shown.message);
        return true;
    }
    apply_edit(game, &old_file);
    notice_clear(&game->config_problem);
    notice_tell(&game->news, text_format("Reloaded %s", path_name(config->path.text)).text);
    return true;
}

bool watch_student(Game *game) {
    Error error;
    StudentNews news =
        game->judge.student ? student_poll(game->judge.student, &error) : STUDENT_SAME;
    if (news == STUDENT_BROKEN) {
        error_print(&error);
        notice_hold(&game->student_problem, error.message);
    } else if (news == STUDENT_RELOADED) {
        notice_clear(&game->student_problem);
        notice_tell(&game->news, "Loaded your new rects_hit");
    }
    return news != STUDENT_SAME;
}
