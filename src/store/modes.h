// A mode is a set of settings with a name: a built-in preset, or one that the player saved in
// modes.txt. Bests belong to settings, so each mode has its own.
#ifndef STORE_MODES_H
#define STORE_MODES_H

#include "store/list_file.h"
#include "store/mode_name.h"

enum { MAX_MODES = 200 };

typedef struct {
    Phrase name;
    Settings settings;
} Mode;

typedef struct {
    Mode modes[MAX_MODES]; // the built-in ones, then the player's in the order of saving
    int count;
    int built_in_count;
} Modes;

// Always fills the list. False, with a warning to show, if not all of modes.txt could be read.
bool modes_load(Modes *modes, const char *folder, Error *error);

// These return a mode's place in the list, or -1. Spaces and letter case in a name do not matter.
int modes_find(const Modes *modes, const char *name);

// The mode that has exactly these settings. If several do, it is the one named `preferred`, which
// may be NULL, or else the first.
int modes_match(const Modes *modes, const Settings *settings, const char *preferred);

// That mode's name, or MODE_NAME_CUSTOM.
const char *modes_name_of(const Modes *modes, const Settings *settings, const char *preferred);

// Whether it is a preset for a lesson, and not for playing.
bool modes_is_for_lesson(const Modes *modes, int index);

// A line for a menu: a built-in mode's own, or how a saved one differs from the defaults.
Phrase modes_summary(const Modes *modes, int index);

// "gravity 900, gap 80": the settings that are not as in `from`.
Phrase mode_differences(const Settings *settings, const Settings *from);

// The first of "STEM 1", "STEM 2" and so on that is no mode's name.
Phrase modes_free_name(const Modes *modes, const char *stem);

// The name itself if a new mode could have it, or else the first free one with a number.
Phrase modes_unused_name(const Modes *modes, const char *name);

typedef enum {
    MODE_ADD,          // fails if the name is taken
    MODE_ADD_NUMBERED, // the name is a stem, and becomes the first free one
    MODE_ADD_BESIDE,   // the name gets a number only if it is taken
    MODE_REPLACE,
    MODE_REMOVE,
} ModeChange;

// Another copy of the game may have saved modes, so the list is read again, and the name is checked
// and the file written, all under one lock. Built-in modes cannot be replaced or removed.
SaveResult modes_change(Modes *modes, const char *folder, ModeChange change, Mode *mode,
                        Error *error);

// Writes a damaged file again from the lines that can be read, and keeps a copy of it.
SaveResult modes_repair(const char *folder, Error *error);

// Every one of the mode's settings, for Config's `preset`.
SettingsLayer mode_layer(const Mode *mode);

// What --preset does: `name` is a built-in mode, or else an INI file, or else a saved mode.
bool mode_load(const char *name, SettingsLayer *layer, Error *error);

#endif
