#include "ui/actions.h"

#include "base/array.h"

#define PAD(button) (KEY_PAD | SDL_CONTROLLER_BUTTON_##button)

const Binding DEFAULT_BINDINGS[ACTION_COUNT] = {
    [ACTION_NONE] = {""},
    [ACTION_FLAP] = {"Flap", {SDLK_SPACE, SDLK_UP, 'w', PAD(A), PAD(X), PAD(Y)}},
    [ACTION_PAUSE] = {"Pause", {'p', PAD(START)}},
    [ACTION_TUNE] = {"Tune", {SDLK_TAB, PAD(BACK)}},
    [ACTION_INSPECT] = {"Inspect", {'i', PAD(RIGHTSHOULDER)}},
    [ACTION_HITBOXES] = {"Hitboxes", {'h'}},
    [ACTION_SLOW] = {"Slow motion", {KEY_SHIFT | 's'}}, // with Shift, because they lie beside W
    [ACTION_AUTOPILOT] = {"Autopilot", {KEY_SHIFT | 'a'}},
    [ACTION_STEP] = {"Step", {'n'}},
    [ACTION_FLAP_STEP] = {"Flap and step", {KEY_SHIFT | 'n'}},
    [ACTION_MUTE] = {"Mute", {'m'}},
    [ACTION_FULLSCREEN] = {"Fullscreen", {SDLK_F11}},
    [ACTION_QUIT] = {"Quit", {'q'}},

    [ACTION_UP] = {"Up", {SDLK_UP, PAD(DPAD_UP)}},
    [ACTION_DOWN] = {"Down", {SDLK_DOWN, PAD(DPAD_DOWN)}},
    [ACTION_LEFT] = {"Left", {SDLK_LEFT, PAD(DPAD_LEFT)}},
    [ACTION_RIGHT] = {"Right", {SDLK_RIGHT, PAD(DPAD_RIGHT)}},
    [ACTION_SELECT] = {"Select", {SDLK_RETURN, SDLK_SPACE, PAD(A)}},
    [ACTION_ENTER] = {"Enter", {SDLK_RETURN, PAD(START)}},
    [ACTION_BACK] = {"Back", {SDLK_ESCAPE, PAD(B)}},
    [ACTION_FIRST] = {"First", {SDLK_HOME}},
    [ACTION_LAST] = {"Last", {SDLK_END}},
    [ACTION_PAGE_UP] = {"Back", {SDLK_PAGEUP, PAD(LEFTSHOULDER)}},
    [ACTION_PAGE_DOWN] = {"Next", {SDLK_PAGEDOWN, PAD(RIGHTSHOULDER)}},
    [ACTION_RESET] = {"Reset", {'r'}},
    [ACTION_RESET_ALL] = {"Reset all", {KEY_SHIFT | 'r'}},
    [ACTION_SAVE] = {"Save", {SDLK_F2, KEY_CTRL | 's'}},
    [ACTION_FIGURES] = {"Figures", {'f'}},
    [ACTION_RUN] = {"Run", {SDLK_SPACE, PAD(A)}},

    [ACTION_THEME] = {"Theme", {'t'}},
    [ACTION_HANDLE] = {"Next handle", {SDLK_TAB}},
    [ACTION_STRIDE] = {"Step size", {'n'}},
    [ACTION_TICK] = {"Step", {'s'}},
    [ACTION_WAY] = {"Another way", {'w'}},
    [ACTION_LESS] = {"−", {'j'}},
    [ACTION_MORE] = {"+", {'k'}},
    [ACTION_FEWER_TICKS] = {"−", {'u'}},
    [ACTION_MORE_TICKS] = {"+", {'i'}},
    [ACTION_EDGES] = {"Touching rule", {'e'}},
    [ACTION_FLUSH] = {"Set flush", {'f'}},
    [ACTION_COPY] = {"Copy", {'c'}},
    [ACTION_SHAPE_A] = {"Shape A", {'a'}},
    [ACTION_SHAPE_B] = {"Shape B", {'b'}},
    [ACTION_SCATTER] = {"Scatter", {'g'}},
    [ACTION_RECOLOUR] = {"Recolour", {'c'}},
    [ACTION_DELETE] = {"Delete", {'d'}},
    [ACTION_SLANT_UP] = {"Slant up", {'e'}},
    [ACTION_SLANT_DOWN] = {"Slant down", {'d'}},
    [ACTION_LANGUAGE] = {"Language", {'l'}},
};

bool binding_has(const Binding *binding, Key pressed) {
    for (int i = 0; i < MAX_BINDINGS && binding->keys[i]; i++) {
        Key bound = binding->keys[i];
        int flags_to_ignore = KEY_FLAGS & ~KEY_CTRL & ~bound;
        if ((pressed & ~flags_to_ignore) == bound) {
            return true;
        }
    }
    return false;
}

Phrase binding_hint(const Binding *binding, Device device) {
    for (int i = 0; i < MAX_BINDINGS && binding->keys[i]; i++) {
        if (device == (binding->keys[i] & KEY_PAD ? DEVICE_CONTROLLER : DEVICE_KEYBOARD)) {
            return key_name(binding->keys[i]);
        }
    }
    return (Phrase){""};
}

Phrase key_name(Key key) {
    static const struct {
        Key key;
        const char *name;
    } NAMES[] = {
        {SDLK_LEFT, "←"},      {SDLK_RIGHT, "→"},       {SDLK_UP, "↑"},
        {SDLK_DOWN, "↓"},      {SDLK_ESCAPE, "Esc"},    {SDLK_RETURN, "Enter"},
        {SDLK_PAGEUP, "PgUp"}, {SDLK_PAGEDOWN, "PgDn"}, {PAD(LEFTSHOULDER), "LB"},
        {PAD(DPAD_LEFT), "←"}, {PAD(DPAD_RIGHT), "→"},  {PAD(RIGHTSHOULDER), "RB"},
        {PAD(DPAD_UP), "↑"},   {PAD(DPAD_DOWN), "↓"},
    };
    Key code = key & ~KEY_FLAGS;
    const char *name = code & KEY_PAD ? SDL_GameControllerGetStringForButton(code & ~KEY_PAD)
                                      : SDL_GetKeyName(code);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        name = NAMES[i].key == code ? NAMES[i].name : name;
    }
    Phrase text = text_format("%s%s%s", key & KEY_CTRL ? "Ctrl+" : "",
                              key & KEY_SHIFT ? "Shift+" : "", name ? name : "?");
    text.text[0] = (char)(code & KEY_PAD ? SDL_toupper(text.text[0]) : text.text[0]);
    return text;
}
