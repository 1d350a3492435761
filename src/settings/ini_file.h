// Settings as INI text. Line ends, a byte-order mark and empty lines make no difference, and
// ini_line.h says what a line may look like.
#ifndef SETTINGS_INI_FILE_H
#define SETTINGS_INI_FILE_H

#include "settings/settings.h"

#include <stdio.h>

enum { INI_FILE_MAX_BYTES = 64 * 1024 };

typedef struct {
    SettingsLayer layer;
    int section_line[MAX_SETTINGS]; // the heading of each setting's section; 0 if there is none
    size_t value_start[MAX_SETTINGS], value_length[MAX_SETTINGS]; // in bytes of the text
} IniFile;

// `name` is what an error calls the file.
bool ini_file_parse(const char *text, const char *name, IniFile *file, Error *error);

// Prints every setting, each under a comment that explains it.
void ini_file_print(FILE *out, const Settings *settings);

// Prints `text`, which parsed as `file`, with no more changes than it takes to give `settings`.
void ini_file_reprint(FILE *out, const char *text, const IniFile *file, const Settings *settings);

#endif
