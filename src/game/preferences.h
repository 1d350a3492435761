// Keeps the stored options and the running window, sound and keys in step with each other.
#ifndef GAME_PREFERENCES_H
#define GAME_PREFERENCES_H

#include "store/options.h"
#include "ui/notice.h"
#include "ui/shell.h"

typedef struct {
    PlayerOptions options;
    PlayerOptions as_saved; // as they were at the last load or save
    bool is_unsaved;
    bool is_applied;
    WindowShape seen; // the window at the last look
    bool was_muted;
} Preferences;

// As options_load. The next save mends a damaged file.
bool preferences_load(Preferences *preferences, const char *folder, Error *error);

// Call it in each frame. The first call sets the volume and the keys; later ones note any change
// that the player has made to the window, or to Mute.
void preferences_follow(Preferences *preferences, Shell *shell, Notice *news);

// Notes the Ui's bindings, after they have been changed.
void preferences_note_bindings(Preferences *preferences, const Ui *ui);

// Does nothing if nothing has changed.
void preferences_save(Preferences *preferences, const char *folder, Notice *news);

#endif
