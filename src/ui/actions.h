// Everything that the user can ask for. Screens ask for an action, never for a key; the table in
// actions.c gives each its label and its default keys and controller buttons.
#ifndef UI_ACTIONS_H
#define UI_ACTIONS_H

#include "base/text.h"
#include "platform/input.h"

// clang-format off
typedef enum {
    ACTION_NONE,
    // Playing
    ACTION_FLAP, ACTION_FLAP_ONE, ACTION_FLAP_TWO,
    ACTION_PAUSE, ACTION_TUNE, ACTION_INSPECT, ACTION_HITBOXES, ACTION_SLOW,
    ACTION_AUTOPILOT, ACTION_STEP, ACTION_FLAP_STEP, ACTION_MUTE, ACTION_FULLSCREEN, ACTION_QUIT,
    // Menus and panels
    ACTION_UP, ACTION_DOWN, ACTION_LEFT, ACTION_RIGHT, ACTION_SELECT, ACTION_ENTER, ACTION_BACK,
    ACTION_FIRST, ACTION_LAST, ACTION_PAGE_UP, ACTION_PAGE_DOWN, ACTION_RESET, ACTION_RESET_ALL,
    ACTION_SAVE, ACTION_SAVE_AS, ACTION_FIGURES, ACTION_RUN, ACTION_OPTIONS, ACTION_WATCH,
    ACTION_RACE, ACTION_REMOVE, ACTION_ERASE, ACTION_SHOW_MISTAKE, ACTION_RESTART, ACTION_SHARE,
    ACTION_CODE, ACTION_PASTE,
    // Lessons
    ACTION_THEME, ACTION_HANDLE, ACTION_STRIDE, ACTION_TICK, ACTION_WAY, ACTION_LESS, ACTION_MORE,
    ACTION_FEWER_TICKS, ACTION_MORE_TICKS, ACTION_EDGES, ACTION_FLUSH, ACTION_COPY, ACTION_SHAPE_A,
    ACTION_SHAPE_B, ACTION_SCATTER, ACTION_RECOLOUR, ACTION_DELETE, ACTION_SLANT_UP,
    ACTION_SLANT_DOWN, ACTION_LANGUAGE,
    ACTION_COUNT
} Action;
// clang-format on

enum { MAX_BINDINGS = 8 };

typedef struct {
    const char *label;
    Key keys[MAX_BINDINGS]; // 0 after the last
    const char *name;       // in options.ini; NULL if the player cannot change its keys
} Binding;

extern const Binding DEFAULT_BINDINGS[ACTION_COUNT];

// Whether this key press is one of the binding's. A key that is bound without Shift works with it
// too, so ask for Shift+R before R.
bool binding_has(const Binding *binding, Key pressed);

// Its first key or button on this device, or 0.
Key binding_key(const Binding *binding, Device device);

// What to print on a button for someone using this device; empty if there is nothing to press.
Phrase binding_hint(const Binding *binding, Device device);

// All of its keys, or all of its buttons: "Space, ↑, W", or "none".
Phrase binding_names(const Binding *binding, Device device);

// "Shift+R", "←" or, for a controller's button, "Start".
Phrase key_name(Key key);

// The same with no arrows, for a sentence: "Up".
Phrase key_words(Key key);

#endif
