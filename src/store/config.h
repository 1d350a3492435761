// Where the settings in force come from. Later wins: the defaults, the INI file, a preset, --set.
#ifndef STORE_CONFIG_H
#define STORE_CONFIG_H

#include "platform/files.h"
#include "settings/settings.h"

typedef struct {
    Path path;     // of the INI file; empty when the user has no folder
    bool required; // the user named the file, so its absence is an error
    uint64_t seen; // a hash of what was there when it was last read
    FileStamp stamp;
    SettingsLayer file, preset, overrides;
} Config;

// The INI file: the one named, or if that is NULL the user's own.
Path config_path(const char *named);

Settings config_settings(const Config *config);

// Reads the INI file. On an error the last good values stay.
bool config_read(Config *config, Error *error);

// Whether the file differs from what config_read last saw.
bool config_changed(Config *config);

// Writes `settings` into the file, keeping its comments and layout. They are then the settings
// in force: the preset and --set no longer apply. A file that does not parse is left alone.
bool config_save(Config *config, const Settings *settings, Error *error);

#endif
