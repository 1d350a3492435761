// Presets are the INI files of assets/presets, or any INI file of the user's.
#ifndef STORE_PRESETS_H
#define STORE_PRESETS_H

#include "settings/settings.h"

// The built-in presets, numbered from 0.
int preset_count(void);
Phrase preset_name(int index);

// The comment on its first line.
Phrase preset_summary(int index);

// `name` is a built-in preset's, in any letter case, or the path of a file.
bool preset_load(const char *name, SettingsLayer *layer, Error *error);

#endif
