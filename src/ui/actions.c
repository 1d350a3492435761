#include "ui/actions.h"

#include "base/array.h"

#define PAD(button) (KEY_PAD | SDL_CONTROLLER_BUTTON_##button)

const Binding DEFAULT_BINDINGS[ACTION_COUNT] = {
    [ACTION_NONE] = {.label = ""},
    [ACTION_FLAP] = {"Flap", {SDLK_SPACE, SDLK_UP, 'w', PAD(A), PAD(X), PAD(Y)}, "flap"},
    [ACTION_FLAP_ONE] = {"Red flaps", {'w', SDLK_SPACE, KEY_FIRST_PAD | PAD(A)}, "red_flap"},
    [ACTION_FLAP_TWO] = {"Blue flaps",
                         {SDLK_UP, SDLK_RETURN, KEY_SECOND_PAD | PAD(A)},
                         "blue_flap"},
    [ACTION_PAUSE] = {"Pause", {'p', PAD(START)}, "pause"},
    [ACTION_TUNE] = {"Tune", {SDLK_TAB, PAD(BACK)}, "tune"},
    [ACTION_INSPECT] = {"Inspect", {'i', PAD(RIGHTSHOULDER)}, "inspect"},
    [ACTION_HITBOXES] = {"Hitboxes", {'h'}, "hitboxes"},
    // These two take Shift, because S and A lie beside W.
    [ACTION_SLOW] = {"Slow motion", {KEY_SHIFT | 's'}, "slow_motion"},
    [ACTION_AUTOPILOT] = {"Autopilot", {KEY_SHIFT | 'a'}, "autopilot"},
    [ACTION_STEP] = {"Step", {'n'}, "step"},
    [ACTION_FLAP_STEP] = {"Flap and step", {KEY_SHIFT | 'n'}, "flap_and_step"},
    [ACTION_MUTE] = {"Mute", {'m'}, "mute"},
    [ACTION_FULLSCREEN] = {"Fullscreen", {SDLK_F11}, "fullscreen"},
    [ACTION_QUIT] = {"Quit", {'q'}, "quit"},

    [ACTION_UP] = {"Up", .keys = {SDLK_UP, PAD(DPAD_UP)}},
    [ACTION_DOWN] = {"Down", .keys = {SDLK_DOWN, PAD(DPAD_DOWN)}},
    [ACTION_LEFT] = {"Left", .keys = {SDLK_LEFT, PAD(DPAD_LEFT)}},
    [ACTION_RIGHT] = {"Right", .keys = {SDLK_RIGHT, PAD(DPAD_RIGHT)}},
    [ACTION_SELECT] = {"Select", .keys = {SDLK_RETURN, SDLK_SPACE, PAD(A)}},
    [ACTION_ENTER] = {"Enter", .keys = {SDLK_RETURN, PAD(START)}},
    [ACTION_BACK] = {"Back", .keys = {SDLK_ESCAPE, PAD(B)}},
    [ACTION_FIRST] = {"First", .keys = {SDLK_HOME}},
    [ACTION_LAST] = {"Last", .keys = {SDLK_END}},
    [ACTION_PAGE_UP] = {"Back", .keys = {SDLK_PAGEUP, PAD(LEFTSHOULDER)}},
    [ACTION_PAGE_DOWN] = {"Next", .keys = {SDLK_PAGEDOWN, PAD(RIGHTSHOULDER)}},
    [ACTION_RESET] = {"Reset", .keys = {'r'}},
    [ACTION_RESET_ALL] = {"Reset all", .keys = {KEY_SHIFT | 'r'}},
    [ACTION_SAVE] = {"Save", .keys = {SDLK_F2, KEY_CTRL | 's'}},
    [ACTION_SAVE_AS] = {"Save as", .keys = {SDLK_F3, PAD(Y)}},
    [ACTION_OPTIONS] = {"Options", .keys = {'o', PAD(Y)}},
    [ACTION_WATCH] = {"Watch", .keys = {SDLK_RETURN, SDLK_SPACE, PAD(A)}},
    [ACTION_RACE] = {"Race", .keys = {'r', PAD(X)}},
    [ACTION_REMOVE] = {"Remove", .keys = {SDLK_DELETE}},
    [ACTION_ERASE] = {"Erase", .keys = {SDLK_BACKSPACE}},
    [ACTION_FIGURES] = {"Figures", .keys = {'f'}},
    [ACTION_SHOW_MISTAKE] = {"Show me where it goes wrong", .keys = {'g', PAD(RIGHTSHOULDER)}},
    [ACTION_RESTART] = {"Restart", .keys = {'r'}},
    [ACTION_SHARE] = {"Share", .keys = {'c', KEY_CTRL | 'c', PAD(LEFTSHOULDER)}},
    [ACTION_CODE] = {"Code or seed", .keys = {'c'}},
    [ACTION_PASTE] = {"Paste", .keys = {KEY_CTRL | 'v', KEY_SHIFT | SDLK_INSERT}},
    [ACTION_RUN] = {"Run", .keys = {SDLK_SPACE, PAD(A)}},

    [ACTION_THEME] = {"Theme", .keys = {'t'}},
    [ACTION_HANDLE] = {"Next handle", .keys = {SDLK_TAB}},
    [ACTION_STRIDE] = {"Step size", .keys = {'n'}},
    [ACTION_TICK] = {"Step", .keys = {'s'}},
    [ACTION_WAY] = {"Another way", .keys = {'w'}},
    [ACTION_LESS] = {"−", .keys = {'j'}},
    [ACTION_MORE] = {"+", .keys = {'k'}},
    [ACTION_FEWER_TICKS] = {"−", .keys = {'u'}},
    [ACTION_MORE_TICKS] = {"+", .keys = {'i'}},
    [ACTION_EDGES] = {"Touching rule", .keys = {'e'}},
    [ACTION_FLUSH] = {"Set flush", .keys = {'f'}},
    [ACTION_COPY] = {"Copy", .keys = {'c'}},
    [ACTION_SHAPE_A] = {"Shape A", .keys = {'a'}},
    [ACTION_SHAPE_B] = {"Shape B", .keys = {'b'}},
    [ACTION_SCATTER] = {"Scatter", .keys = {'g'}},
    [ACTION_RECOLOUR] = {"Recolour", .keys = {'c'}},
    [ACTION_DELETE] = {"Delete", .keys = {'d'}},
    [ACTION_SLANT_UP] = {"Slant up", .keys = {'e'}},
    [ACTION_SLANT_DOWN] = {"Slant down", .keys = {'d'}},
    [ACTION_LANGUAGE] = {"Language", .keys = {'l'}},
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

Key binding_key(const Binding *binding, Device device) {
    for (int i = 0; i < MAX_BINDINGS && binding->keys[i]; i++) {
        if (device == (binding->keys[i] & KEY_PAD ? DEVICE_CONTROLLER : DEVICE_KEYBOARD)) {
            return binding->keys[i];
        }
    }
    return 0;
}

Phrase binding_hint(const Binding *binding, Device device) {
    Key key = binding_key(binding, device);
    return key ? key_name(key) : (Phrase){""};
}

Phrase binding_names(const Binding *binding, Device device) {
    Phrase names = {""};
    for (int i = 0; i < MAX_BINDINGS; i++) {
        Phrase name = binding_hint(&(Binding){.keys = {binding->keys[i]}}, device);
        text_append(&names, "%s%s", names.text[0] && name.text[0] ? ", " : "", name.text);
    }
    return names.text[0] ? names : text_format("none");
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

Phrase key_words(Key key) {
    Phrase name = key_name(key);
    bool is_arrow = key >= SDLK_RIGHT && key <= SDLK_UP;
    return is_arrow ? text_format("%s", SDL_GetKeyName(key)) : name;
}
