#include "settings/ini_line.h"

#include "base/text.h"

#include <string.h>

static const char COMMENT_MARKS[] = ";#";

static char *without_comment(char *text) {
    text[strcspn(text, COMMENT_MARKS)] = '\0';
    return text_trim(text);
}

static bool is_quote(char letter) {
    return letter == '"' || letter == '\'';
}

// NULL unless the whole value is in quotes.
static char *closing_quote(char *value) {
    char *quote = is_quote(value[0]) ? strchr(value + 1, value[0]) : NULL;
    while (quote && quote[1] == value[0]) {
        quote = strchr(quote + 2, value[0]);
    }
    if (!quote) {
        return NULL;
    }
    const char *after = text_trim(quote + 1);
    return !after[0] || strchr(COMMENT_MARKS, after[0]) ? quote : NULL;
}

static void read_value(char *value, IniLine *line) {
    const char *end = closing_quote(value);
    line->value = value;
    if (!end) {
        line->written_length = strlen(without_comment(value));
        return;
    }
    line->written_length = (size_t)(end + 1 - value);
    char quote = value[0];
    for (const char *letter = value + 1; letter < end; letter += 1 + (*letter == quote)) {
        *value++ = *letter;
    }
    *value = '\0';
}

static bool read_heading(char *text, IniLine *line, Error *error) {
    char *bracket = text + strcspn(text, "]");
    if (strcmp(bracket, "]") != 0) {
        return error_set(error, "expected a [section] alone on its line, not '%.200s'", text);
    }
    *bracket = '\0';
    line->section = text_lower(text_trim(text + 1));
    return true;
}

bool ini_line_parse(char *text, IniLine *line, Error *error) {
    *line = (IniLine){0};
    if (text[0] == '[') {
        return read_heading(without_comment(text), line, error);
    }
    char *mark = text + strcspn(text, "=:;#");
    if (*mark != '=' && *mark != ':') {
        text = without_comment(text);
        return !text[0] ||
               error_set(error, "expected 'key = value' or '[section]', not '%.200s'", text);
    }
    *mark = '\0';
    line->key = text_lower(text_trim(text));
    read_value(text_trim(mark + 1), line);
    return true;
}

void ini_line_print(FILE *out, const char *key, const char *value) {
    Phrase copy = text_format("%s", value);
    if (value[0] && !is_quote(value[0]) && strcmp(without_comment(copy.text), value) == 0) {
        fprintf(out, "%s = %s\n", key, value);
        return;
    }
    fprintf(out, "%s = \"", key);
    for (; *value; value++) {
        fprintf(out, *value == '"' ? "\"%c" : "%c", *value);
    }
    fputs("\"\n", out);
}
