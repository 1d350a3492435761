#include "store/list_file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char END[] = "end";

bool list_read_number(char **words, uint64_t limit, uint64_t *number) {
    const char *word = text_next_word(words);
    return word && text_to_whole(word, limit, number);
}

void list_write_settings(FILE *out, const Settings *settings) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        double value = settings_get(settings, i);
        if (value != SETTINGS[i].initial) {
            fprintf(out, " %s", setting_pair(i, value).text);
        }
    }
}

const char *list_read_settings(char **words, Settings *settings) {
    *settings = settings_default();
    for (char *word; (word = text_next_word(words));) {
        int index;
        double value;
        Error ignored;
        if (!setting_parse_pair(word, &index, &value, &ignored)) {
            return text_lower(word);
        }
        settings_put(settings, index, value);
    }
    return NULL;
}

// Returns whether the last word was "end".
static bool cut_end(char *words) {
    size_t length = strlen(words);
    if (length <= strlen(END)) {
        return false;
    }
    char *end = words + length - strlen(END);
    bool is_end = strcmp(text_lower(end), END) == 0;
    *end = '\0';
    words = text_trim(words);
    return is_end && words + strlen(words) < end; // or it was only the end of a longer word
}

static FileHealth read_lines(char *text, const ListFormat *format, void *list, int *bad_line) {
    uint64_t version = 0;
    int number = 0;
    for (char *line; (line = text_next_line(&text));) {
        char *word = text_next_word(&line);
        number++;
        if (!word) {
            continue;
        }
        bool is_good = strcmp(text_lower(word), format->heading) == 0
                           ? list_read_number(&line, INT_MAX, &version)
                           : strcmp(word, format->item_word) == 0 && cut_end(line) &&
                                 format->read_item(list, line);
        if (is_good && version > (uint64_t)format->version) {
            return HEALTH_UNKNOWN;
        }
        if (!*bad_line && (!is_good || version == 0)) {
            *bad_line = number;
        }
    }
    return *bad_line || version == 0 ? HEALTH_DAMAGED : HEALTH_GOOD;
}

FileHealth list_file_read(const char *folder, const ListFormat *format, void *list, Error *error) {
    FileHealth health;
    char *text = user_file_read(folder, format->file_name, &health, error);
    int bad_line = 0;
    FileHealth of_lines = text ? read_lines(text, format, list, &bad_line) : HEALTH_GOOD;
    free(text);
    if (of_lines <= health) {
        return health;
    }
    Path path = path_join(folder, format->file_name);
    if (of_lines == HEALTH_UNKNOWN) {
        error_set(error, "%s is from a newer Flappy, and is left as it is", path.text);
    } else {
        error_set(error, "%s:%d: this line is damaged", path.text, bad_line ? bad_line : 1);
    }
    return of_lines;
}

typedef struct {
    const ListFormat *format;
    const void *list;
} FormattedList;

static void write_lines(FILE *out, const void *data) {
    const FormattedList *formatted = data;
    const ListFormat *format = formatted->format;
    fprintf(out, "%s %d\n", format->heading, format->version);
    for (int i = 0; i < format->count(formatted->list); i++) {
        fputs(format->item_word, out);
        format->write_item(formatted->list, i, out);
        fprintf(out, " %s\n", END);
    }
}

SaveResult list_file_save(const char *folder, const ListFormat *format, const void *list,
                          FileHealth health, Error *error) {
    FormattedList formatted = {format, list};
    return user_file_save(folder, format->file_name, health, write_lines, &formatted, error);
}
