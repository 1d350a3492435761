#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SPACES[] = " \t\r\n\v\f";

// What comes along unseen when text is pasted from a page or saved by an editor: the no-break,
// figure, thin, narrow, zero-width and ideographic spaces, and the byte-order mark.
static const char *const WIDE_SPACES[] = {
    "\xC2\xA0",     "\xE2\x80\x87", "\xE2\x80\x89", "\xE2\x80\xAF",
    "\xE2\x80\x8B", "\xE3\x80\x80", "\xEF\xBB\xBF", NULL};

Phrase text_format(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

void text_append(Phrase *phrase, const char *format, ...) {
    size_t used = strlen(phrase->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase->text + used, sizeof phrase->text - used, format, arguments);
    va_end(arguments);
}

Phrase text_number(double value) {
    value += 0.0; // turns -0 into 0
    for (int digits = DBL_DIG;; digits++) {
        Phrase number = text_format("%.*g", digits, value);
        if (digits == DBL_DECIMAL_DIG || strtod(number.text, NULL) == value) {
            return number;
        }
    }
}

Phrase text_rounded(double value, int decimals) {
    return text_number(strtod(text_format("%.*f", decimals, value).text, NULL));
}

bool text_to_number(const char *text, double *value) {
    char *end;
    *value = strtod(text, &end) + 0.0;
    return end != text && *end == '\0' && isfinite(*value) &&
           text[strspn(text, "0123456789+-.eE")] == '\0';
}

bool text_to_whole(const char *text, uint64_t limit, uint64_t *value) {
    char *end;
    errno = 0;
    *value = strtoull(text, &end, 10);
    return isdigit((unsigned char)text[0]) && *end == '\0' && errno == 0 && *value <= limit;
}

bool text_to_choice(const char *text, const char *const *words, int *index) {
    Phrase word = text_format("%s", text);
    text_lower(word.text);
    for (int i = 0; words[i]; i++) {
        if (strcmp(word.text, words[i]) == 0) {
            *index = i;
            return true;
        }
    }
    return false;
}

Phrase text_choices(const char *const *words) {
    Phrase list = text_format("%s", words[0]);
    for (int i = 1; words[i]; i++) {
        text_append(&list, "%s%s", words[i + 1] ? ", " : " or ", words[i]);
    }
    return list;
}

// The bytes in the space that the text starts with; 0 if it starts with none.
static size_t space_length(const char *text) {
    if ((unsigned char)text[0] < 0x80) {
        return text[0] && strchr(SPACES, text[0]);
    }
    for (const char *const *space = WIDE_SPACES; *space; space++) {
        if (strncmp(text, *space, strlen(*space)) == 0) {
            return strlen(*space);
        }
    }
    return 0;
}

static char *skip_spaces(char *text) {
    for (size_t length; (length = space_length(text));) {
        text += length;
    }
    return text;
}

char *text_trim(char *text) {
    text = skip_spaces(text);
    char *end = text;
    for (char *letter = text; *letter; letter = skip_spaces(end)) {
        end = letter + 1;
    }
    *end = '\0';
    return text;
}

char *text_lower(char *text) {
    for (char *letter = text; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return text;
}

char *text_next_word(char **rest) {
    char *word = skip_spaces(*rest);
    char *end = word;
    while (*end && !space_length(end)) {
        end++;
    }
    *rest = end + space_length(end);
    *end = '\0';
    return *word ? word : NULL;
}

char *text_next_line(char **rest) {
    char *line = *rest;
    if (*line == '\0') {
        return NULL;
    }
    char *end = line + strcspn(line, "\r\n");
    *rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    return text_trim(line);
}

static int least(int a, int b) {
    return a < b ? a : b;
}

// Levenshtein's distance, keeping one row of the table. Only the start of a long `b` counts.
int text_distance(const char *a, const char *b) {
    enum { LONGEST = 63 };
    int length = (int)strnlen(b, LONGEST);
    int row[LONGEST + 1];
    for (int j = 0; j <= LONGEST; j++) {
        row[j] = j;
    }
    for (; *a; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (*a != b[j - 1]);
            diagonal = row[j];
            row[j] = least(changed, least(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}
