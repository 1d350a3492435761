// What the player has chosen that is not physics, kept between launches in options.ini.
#ifndef STORE_OPTIONS_H
#define STORE_OPTIONS_H

#include "base/text.h"
#include "store/user_file.h"

typedef enum { BOUND_KEYS, BOUND_BUTTONS, BOUND_KINDS } BindingKind;

// What it means is up to the table of actions: flap = "Space, Up".
typedef struct {
    char action[32]; // lower-case letters, digits, - and _
    char text[128];
} BindingText;

enum { MAX_BINDING_TEXTS = 100 };

typedef struct {
    BindingText list[MAX_BINDING_TEXTS];
    int count;
} BindingTexts;

typedef struct {
    int volume; // 0 to 100
    bool muted;
    bool fullscreen;
    bool reduced_motion;
    int window_width, window_height;    // 64 to 8192; both are 0 until a size has been chosen
    Phrase mode;                        // the name of the last one played, or empty
    BindingTexts bindings[BOUND_KINDS]; // only those that the player has changed
    bool has_unknown_key;               // in a binding, which counts as damage to the file
} PlayerOptions;

PlayerOptions options_default(void);

// Always fills the options: whatever cannot be read has its default. Then it returns false, with a
// warning that names the first bad line. The mode is forgotten once flappy.ini is the newer file.
bool options_load(PlayerOptions *options, const char *folder, Error *error);

// Saves what differs from `before`, and so keeps what another copy of the game has changed. A
// damaged file is first copied to options-damaged-N.ini.
SaveResult options_save(const PlayerOptions *options, const PlayerOptions *before,
                        const char *folder, Error *error);

// NULL if the action has its default.
const char *options_binding(const PlayerOptions *options, BindingKind kind, const char *action);

// NULL text puts the default back. False if the action or the text does not fit a BindingText.
bool options_bind(PlayerOptions *options, BindingKind kind, const char *action, const char *text);

#endif
