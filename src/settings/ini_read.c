// inih splits a line into section, key and value. It is fed whole, trimmed lines without their
// comments, because by itself it joins indented lines and reads a long comment's tail as a key.
#include "settings/ini_file.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char *rest;
    int line;
    IniFile *file;
    Error *error;
    bool failed;
} Reader;

// inih says nothing of a section that holds no key, nor of text after the bracket.
static bool read_heading(Reader *reader, const char *line) {
    size_t length = strcspn(line, "]");
    if (strcmp(line + length, "]") != 0) {
        return error_set(reader->error, "expected a [section] alone on its line, not '%s'", line);
    }
    Phrase inside = text_format("%.*s", (int)length - 1, line + 1);
    const char *name = text_lower(text_trim(inside.text));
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
    return strcmp(name, nearest.text) == 0 ||
           error_set(reader->error, "unknown section [%s]; did you mean [%s]?", name, nearest.text);
}

static bool check_line(Reader *reader, const char *line, int room) {
    if (strlen(line) >= (size_t)room) {
        return error_set(reader->error,
                         "the line is too long; the limit is %d bytes before a comment", room - 1);
    }
    if (line[0] == '[') {
        return read_heading(reader, line);
    }
    return !line[0] || strpbrk(line, "=:") ||
           error_set(reader->error, "expected 'key = value' or '[section]', not '%s'", line);
}

static char *feed_line(char *buffer, int room, void *context) {
    Reader *reader = context;
    char *line = reader->failed ? NULL : text_next_line(&reader->rest);
    if (!line) {
        return NULL;
    }
    reader->line++;
    line[strcspn(line, ";#")] = '\0';
    line = text_trim(line);
    reader->failed = !check_line(reader, line, room);
    snprintf(buffer, (size_t)room, "%s", line);
    return reader->failed ? NULL : buffer;
}

static Phrase unquoted(const char *text) {
    int length = (int)strlen(text);
    bool quoted = length >= 2 && strchr("\"'", text[0]) && text[length - 1] == text[0];
    return quoted ? text_format("%.*s", length - 2, text + 1) : text_format("%s", text);
}

static bool read_value(Reader *reader, const char *section, const char *key, const char *text) {
    Phrase heading = text_format("%s", section);
    bool is_whole_name = !section[0] || strchr(key, '.');
    Phrase name =
        is_whole_name ? text_format("%s", key) : text_format("%s.%s", text_trim(heading.text), key);
    int index = setting_find(name.text, reader->error);
    double value;
    if (index < 0 || !setting_parse(index, unquoted(text).text, &value, reader->error)) {
        return false;
    }
    SettingsLayer *layer = &reader->file->layer;
    if (layer->line[index]) {
        return error_set(reader->error, "%s is given twice, first on line %d; keep one (%s)",
                         SETTINGS[index].name, layer->line[index], setting_allowed(index).text);
    }
    layer->line[index] = reader->line;
    settings_put(&layer->values, index, value);
    return true;
}

static int take_value(void *context, const char *section, const char *key, const char *text) {
    Reader *reader = context;
    reader->failed = !read_value(reader, section, key, text);
    return !reader->failed;
}

bool ini_file_parse(const char *text, const char *name, IniFile *file, Error *error) {
    *file = (IniFile){0};
    char *copy = strdup(text);
    if (!copy) {
        return error_set(error, "%s: out of memory", name);
    }
    Reader reader = {.rest = copy, .file = file, .error = error};
    int bad_line = ini_parse_stream(feed_line, &reader, take_value, &reader);
    free(copy);
    if (reader.failed) {
        return error_prefix(error, "%s:%d: ", name, reader.line);
    }
    return bad_line == 0 || error_set(error, "%s:%d: expected 'key = value'", name, bad_line);
}
