#include "settings/ini_file.h"

#include "settings/ini_line.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *text; // the start of the copy that is being cut up
    int line;
    const char *section;
    IniFile *file;
} IniReader;

static bool read_heading(IniReader *reader, const char *name, Error *error) {
    Phrase nearest = setting_section(0);
    for (int i = 0; i < SETTING_COUNT; i++) {
        Phrase section = setting_section(i);
        if (text_distance(name, section.text) < text_distance(name, nearest.text)) {
            nearest = section;
        }
        if (strcmp(name, section.text) == 0) {
            reader->file->section_line[i] = reader->line;
        }
    }
    reader->section = name;
    return strcmp(name, nearest.text) == 0 ||
           error_set(error, "unknown section [%.200s]; did you mean [%s]?", name, nearest.text);
}

static bool read_value(IniReader *reader, const IniLine *line, Error *error) {
    bool is_whole_name = !reader->section || strchr(line->key, '.');
    Phrase name = is_whole_name ? text_format("%s", line->key)
                                : text_format("%s.%s", reader->section, line->key);
    int index = setting_find(name.text, error);
    double value;
    if (index < 0 || !setting_parse(&SETTINGS[index], line->value, &value, error)) {
        return false;
    }
    IniFile *file = reader->file;
    if (file->layer.line[index]) {
        return error_set(error, "%s is given twice, first on line %d; keep one (%s)",
                         SETTINGS[index].name, file->layer.line[index],
                         setting_allowed(&SETTINGS[index]).text);
    }
    file->layer.line[index] = reader->line;
    file->value_start[index] = (size_t)(line->value - reader->text);
    file->value_length[index] = line->written_length;
    settings_put(&file->layer.values, index, value);
    return true;
}

static bool read_line(IniReader *reader, char *text, Error *error) {
    IniLine line;
    if (!ini_line_parse(text, &line, error)) {
        return false;
    }
    if (line.section) {
        return read_heading(reader, line.section, error);
    }
    return !line.key || read_value(reader, &line, error);
}

bool ini_file_parse(const char *text, const char *name, IniFile *file, Error *error) {
    *file = (IniFile){0};
    char *copy = strdup(text);
    if (!copy) {
        return error_set(error, "%s: out of memory", name);
    }
    IniReader reader = {.text = copy, .file = file};
    bool is_good = true;
    for (char *rest = copy, *line; is_good && (line = text_next_line(&rest));) {
        reader.line++;
        is_good = read_line(&reader, line, error);
    }
    free(copy);
    return is_good || error_prefix(error, "%s:%d: ", name, reader.line);
}
