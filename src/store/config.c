#include "store/config.h"

#include "base/random.h"
#include "settings/ini_file.h"

#include <stdlib.h>
#include <string.h>

Path config_path(const char *named) {
    if (named) {
        return path_join("", named);
    }
    Path folder = path_user_folder();
    return folder.text[0] ? path_join(folder.text, "flappy.ini") : folder;
}

Settings config_settings(const Config *config) {
    Settings settings = settings_default();
    settings_apply(&settings, &config->file);
    settings_apply(&settings, &config->preset);
    settings_apply(&settings, &config->overrides);
    return settings;
}

// A file that is absent and need not be there reads as an empty one.
static char *read_text(const Config *config, bool required, Error *error) {
    if (!required && !file_exists(config->path.text)) {
        error_set(error, "out of memory");
        return strdup("");
    }
    return file_read_text(config->path.text, INI_FILE_MAX_BYTES, error);
}

static uint64_t fingerprint(const char *text, const Error *error) {
    return hash_text(0, text ? text : error->message);
}

bool config_read(Config *config, Error *error) {
    char *text = read_text(config, config->required, error);
    config->seen = fingerprint(text, error);
    IniFile file;
    bool parsed = text && ini_file_parse(text, config->path.text, &file, error);
    free(text);
    if (parsed) {
        config->file = file.layer;
    }
    return parsed;
}

bool config_changed(Config *config) {
    if (!file_may_have_changed(config->path.text, &config->stamp)) {
        return false;
    }
    Error error;
    char *text = read_text(config, config->required, &error);
    bool changed = fingerprint(text, &error) != config->seen;
    free(text);
    return changed;
}

typedef struct {
    const char *text;
    IniFile file;
    const Settings *settings;
} IniEdit;

static void write_edit(FILE *out, const void *data) {
    const IniEdit *edit = data;
    if (edit->text[0]) {
        ini_file_reprint(out, edit->text, &edit->file, edit->settings);
    } else {
        ini_file_print(out, edit->settings);
    }
}

bool config_save(Config *config, const Settings *settings, Error *error) {
    const char *path = config->path.text;
    if (!path[0]) {
        return error_set(error, "there is no folder to save flappy.ini in");
    }
    char *text = read_text(config, false, error);
    IniEdit edit = {.text = text, .settings = settings};
    bool saved = text && ini_file_parse(text, path, &edit.file, error) &&
                 file_save(path, write_edit, &edit, error) && config_read(config, error);
    free(text);
    if (saved) {
        config->preset = config->overrides = (SettingsLayer){0};
    }
    return saved;
}
