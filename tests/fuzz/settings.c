// Whatever the bytes, an INI file is refused or can be saved over with any other settings.
#include "settings/ini_file.h"

#include <stdlib.h>
#include <string.h>

static void save_and_load(const char *text, const IniFile *file) {
    Settings wanted = settings_default();
    wanted.gravity = 7.5;
    wanted.shape = SHAPE_CIRCLE;
    char *saved;
    size_t size;
    FILE *out = open_memstream(&saved, &size);
    ini_file_reprint(out, text, file, &wanted);
    fclose(out);

    IniFile again;
    Error error = {""};
    Settings loaded = settings_default();
    if (ini_file_parse(saved, "fuzz", &again, &error)) {
        settings_apply(&loaded, &again.layer);
    }
    if (!settings_equal(&loaded, &wanted) && !strstr(error.message, "too long")) {
        abort();
    }
    free(saved);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = strndup((const char *)bytes, size);
    IniFile file;
    Error error;
    if (ini_file_parse(text, "fuzz", &file, &error)) {
        save_and_load(text, &file);
    }
    free(text);
    return 0;
}
