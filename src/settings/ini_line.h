// One line of an INI file. This is the only reader of INI, on every system and for every file.
// Letter case, indents, quotes around a value and comments (from ; or # to the end of the line)
// make no difference. Within quotes, ; and # are part of the value, and a quote is written twice.
#ifndef SETTINGS_INI_LINE_H
#define SETTINGS_INI_LINE_H

#include "base/error.h"

#include <stdio.h>

// An empty line or a comment has neither a section nor a key. Both come in lower case.
typedef struct {
    const char *section; // NULL unless it is a [heading]
    const char *key;     // NULL unless it is key = value
    const char *value;
    size_t written_length; // of the value as it stood in the line, quotes and all
} IniLine;

// Cuts up a line that text_next_line gave. The result points into it.
bool ini_line_parse(char *text, IniLine *line, Error *error);

// Prints "key = value" so that it reads back the same. The value must be a single line.
void ini_line_print(FILE *out, const char *key, const char *value);

#endif
