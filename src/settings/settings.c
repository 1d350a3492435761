#include "settings/settings.h"

#include <limits.h>
#include <string.h>

Settings settings_default(void) {
    Settings settings = {0};
    for (int i = 0; i < SETTING_COUNT; i++) {
        settings_put(&settings, i, SETTINGS[i].initial);
    }
    return settings;
}

bool settings_equal(const Settings *a, const Settings *b) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (settings_get(a, i) != settings_get(b, i)) {
            return false;
        }
    }
    return true;
}

double settings_get(const Settings *settings, int index) {
    const void *field = (const char *)settings + SETTINGS[index].offset;
    return SETTINGS[index].words ? *(const int *)field : *(const double *)field;
}

void settings_put(Settings *settings, int index, double value) {
    void *field = (char *)settings + SETTINGS[index].offset;
    if (SETTINGS[index].words) {
        *(int *)field = (int)value;
    } else {
        *(double *)field = value;
    }
}

void settings_apply(Settings *settings, const SettingsLayer *layer) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (layer->line[i]) {
            settings_put(settings, i, settings_get(&layer->values, i));
        }
    }
}

void settings_fill_layer(SettingsLayer *layer) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (!layer->line[i]) {
            settings_put(&layer->values, i, SETTINGS[i].initial);
            layer->line[i] = 1;
        }
    }
}

Phrase setting_section(int index) {
    const char *name = SETTINGS[index].name;
    return text_format("%.*s", (int)strcspn(name, "."), name);
}

const char *setting_key(int index) {
    return strchr(SETTINGS[index].name, '.') + 1;
}

// The key counts for more than the section, so that a right key in a wrong section is found.
static int nearest_setting(const char *name) {
    const char *dot = strrchr(name, '.');
    const char *key = dot ? dot + 1 : name;
    int nearest = 0;
    int least = INT_MAX;
    for (int i = 0; i < SETTING_COUNT; i++) {
        int key_distance = strstr(setting_key(i), key) ? 0 : text_distance(key, setting_key(i));
        int distance = 2 * key_distance + text_distance(name, SETTINGS[i].name);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

int setting_find(const char *name, Error *error) {
    Phrase copy = text_format("%s", name);
    const char *plain = text_lower(text_trim(copy.text));
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (strcmp(plain, SETTINGS[i].name) == 0) {
            return i;
        }
    }
    error_set(error, "unknown setting '%s'; did you mean '%s'?", plain,
              SETTINGS[nearest_setting(plain)].name);
    return -1;
}

// Some countries group digits with commas, and some with spaces that are hard to see.
static const char *number_hint(const char *text) {
    if (strchr(text, ',')) {
        return " (write it without commas, like 1234.5)";
    }
    Phrase copy = text_format("%s", text);
    char *rest = copy.text;
    text_next_word(&rest);
    return text_next_word(&rest) ? " (write it without spaces or a unit, like 1234.5)" : "";
}

// No value needs more than ASCII, and pasted text can bring along a character that does not show.
static const char *character_hint(const char *text) {
    while (*text && (unsigned char)*text < 0x80) {
        text++;
    }
    return *text ? " (it has an unusual character, which may be invisible; type it afresh)" : "";
}

bool setting_parse(const Setting *setting, const char *text, double *value, Error *error) {
    int choice;
    if (setting->words && text_to_choice(text, setting->words, &choice)) {
        *value = choice;
        return true;
    }
    if (!setting->words && text_to_number(text, value) && *value >= setting->min &&
        *value <= setting->max) {
        return true;
    }
    const char *hint = setting->words ? "" : number_hint(text);
    return error_set(error, "%s must be %s%s, not '%s'%s", setting->name,
                     setting->words ? "" : "a number from ", setting_allowed(setting).text, text,
                     hint[0] ? hint : character_hint(text));
}

bool setting_parse_pair(const char *text, int *index, double *value, Error *error) {
    Phrase pair = text_format("%s", text);
    char *equals = strchr(pair.text, '=');
    if (!equals || strlen(text) >= sizeof pair.text) {
        return error_set(error, "expected section.key=value, like bird.gravity=900, not '%.60s'",
                         text);
    }
    *equals = '\0';
    *index = setting_find(pair.text, error);
    return *index >= 0 && setting_parse(&SETTINGS[*index], text_trim(equals + 1), value, error);
}

Phrase setting_format(int index, double value) {
    const char *const *words = SETTINGS[index].words;
    return words ? text_format("%s", words[(int)value]) : text_number(value);
}

Phrase setting_pair(int index, double value) {
    return text_format("%s=%s", SETTINGS[index].name, setting_format(index, value).text);
}

Phrase setting_allowed(const Setting *setting) {
    return setting->words ? text_choices(setting->words)
                          : text_format("%g to %g %s", setting->min, setting->max, setting->unit);
}
