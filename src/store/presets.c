#include "store/presets.h"

#include "base/embedded.h"
#include "platform/files.h"
#include "settings/ini_file.h"

#include <stdlib.h>
#include <string.h>

static const char FOLDER[] = "presets/";

static const Embedded *preset_file(int index) {
    for (const Embedded *file = EMBEDDED; file->name; file++) {
        if (strncmp(file->name, FOLDER, strlen(FOLDER)) == 0 && index-- == 0) {
            return file;
        }
    }
    return NULL;
}

int preset_count(void) {
    int count = 0;
    while (preset_file(count)) {
        count++;
    }
    return count;
}

Phrase preset_name(int index) {
    const char *name = preset_file(index)->name + strlen(FOLDER);
    return text_format("%.*s", (int)strcspn(name, "."), name);
}

Phrase preset_summary(int index) {
    const char *text = preset_file(index)->data;
    text += strspn(text, "; ");
    return text_format("%.*s", (int)strcspn(text, "\n"), text);
}

bool preset_load(const char *name, SettingsLayer *layer, Error *error) {
    Phrase file_name = text_format("%s%s.ini", FOLDER, name);
    const Embedded *built_in = embedded_find(text_lower(file_name.text));
    char *loaded = built_in ? NULL : file_read_text(name, INI_FILE_MAX_BYTES, error);
    const char *text = built_in ? built_in->data : loaded;
    IniFile file;
    bool parsed = text && ini_file_parse(text, name, &file, error);
    free(loaded);
    if (parsed) {
        *layer = file.layer;
    }
    if (parsed && built_in) {
        settings_fill_layer(layer);
    }
    return parsed;
}
