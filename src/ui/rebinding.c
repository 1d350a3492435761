#include "ui/rebinding.h"

#include <string.h>

static Device device_of(Key key) {
    return key & KEY_PAD ? DEVICE_CONTROLLER : DEVICE_KEYBOARD;
}

static bool add_key(Binding *binding, Key key) {
    int count = 0;
    while (count < MAX_BINDINGS && binding->keys[count]) {
        count++;
    }
    if (count < MAX_BINDINGS) {
        binding->keys[count] = key;
    }
    return count < MAX_BINDINGS;
}

// Removes all of a device's keys, or only this one.
static bool remove_keys(Binding *binding, Device device, Key only) {
    Binding before = *binding;
    memset(binding->keys, 0, sizeof binding->keys);
    for (int i = 0; i < MAX_BINDINGS && before.keys[i]; i++) {
        if (only ? before.keys[i] != only : device_of(before.keys[i]) != device) {
            add_key(binding, before.keys[i]);
        }
    }
    return memcmp(before.keys, binding->keys, sizeof before.keys) != 0;
}

static bool is_flap(Action action) {
    return action == ACTION_FLAP || action == ACTION_FLAP_ONE || action == ACTION_FLAP_TWO;
}

// Each of two players' buttons is on that player's own controller.
static Key for_action(Action action, Key key) {
    key &= ~(KEY_REPEAT | KEY_FIRST_PAD | KEY_SECOND_PAD);
    if (key & KEY_PAD && action == ACTION_FLAP_ONE) {
        return key | KEY_FIRST_PAD;
    }
    if (key & KEY_PAD && action == ACTION_FLAP_TWO) {
        return key | KEY_SECOND_PAD;
    }
    return key;
}

bool rebind(Binding bindings[ACTION_COUNT], Action action, Key key, Action *loser) {
    key = for_action(action, key);
    *loser = ACTION_NONE;
    for (Action menu = ACTION_UP; menu <= ACTION_SELECT && !is_flap(action); menu++) {
        if (binding_has(&bindings[menu], key)) {
            return false;
        }
    }
    for (Action other = 0; other < ACTION_COUNT; other++) {
        // One player's flap is never in use together with two players'.
        bool may_share =
            is_flap(action) && is_flap(other) && (action == ACTION_FLAP || other == ACTION_FLAP);
        if (other != action && bindings[other].name && !may_share &&
            remove_keys(&bindings[other], device_of(key), key)) {
            *loser = other;
        }
    }
    remove_keys(&bindings[action], device_of(key), 0);
    return add_key(&bindings[action], key);
}

// A key that types a mark goes by its number, because an INI file gives marks other meanings.
static Phrase key_to_text(Key key) {
    Key code = key & ~KEY_FLAGS;
    const char *name = code & KEY_PAD ? SDL_GameControllerGetStringForButton(code & ~KEY_PAD)
                                      : SDL_GetKeyName(code);
    bool is_plain = name && name[0] && !strpbrk(name, ",;#\"'=:");
    return text_format("%s%s%s", key & KEY_CTRL ? "Ctrl+" : "", key & KEY_SHIFT ? "Shift+" : "",
                       is_plain ? name : text_format("key %d", code).text);
}

Phrase binding_to_text(const Binding *binding, Device device) {
    Phrase text = {""};
    for (int i = 0; i < MAX_BINDINGS && binding->keys[i]; i++) {
        if (device_of(binding->keys[i]) == device) {
            text_append(&text, "%s%s", text.text[0] ? ", " : "",
                        key_to_text(binding->keys[i]).text);
        }
    }
    return text.text[0] ? text : text_format("none");
}

static bool skip(const char **text, const char *prefix) {
    bool has_it = SDL_strncasecmp(*text, prefix, strlen(prefix)) == 0;
    *text += has_it ? strlen(prefix) : 0;
    return has_it;
}

// 0 if it is no key.
static Key key_from_text(const char *text, Device device) {
    if (device == DEVICE_CONTROLLER) {
        int button = SDL_GameControllerGetButtonFromString(text);
        return button < 0 ? 0 : KEY_PAD | button;
    }
    int flags = skip(&text, "Ctrl+") ? KEY_CTRL : 0;
    flags |= skip(&text, "Shift+") ? KEY_SHIFT : 0;
    uint64_t number;
    bool is_numbered = skip(&text, "key ") && text_to_whole(text, SDL_MAX_SINT32, &number);
    Key code = is_numbered ? (Key)number & ~(KEY_FLAGS | KEY_PAD) : SDL_GetKeyFromName(text);
    return code ? code | flags : 0;
}

bool binding_from_text(Binding *binding, Device device, const char *text) {
    Binding changed = *binding;
    int pad = 0; // which controller the action's own button is on
    for (int i = 0; i < MAX_BINDINGS; i++) {
        pad |= binding->keys[i] & (KEY_FIRST_PAD | KEY_SECOND_PAD);
    }
    remove_keys(&changed, device, 0);
    while (text[0] && SDL_strcasecmp(text, "none") != 0) {
        int length = (int)strcspn(text, ",");
        Phrase word = text_format("%.*s", length, text);
        Key key = key_from_text(text_trim(word.text), device);
        if (!key || !add_key(&changed, key | (key & KEY_PAD ? pad : 0))) {
            return false;
        }
        text += length + (text[length] == ',');
    }
    *binding = changed;
    return true;
}
