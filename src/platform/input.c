#include "platform/input.h"

void input_drop(Input *input, char *text, bool is_file) {
    SDL_free(input->dropped);
    input->dropped = text;
    input->dropped_is_file = is_file;
}

void input_clear(Input *input) {
    input_drop(input, NULL, false);
    input->any = input->lost_focus = input->lost_textures = input->shift = false;
    input->key_count = input->wheel = 0;
    input->typed[0] = '\0';
    for (int i = 0; i < MAX_KEYS; i++) {
        input->shift |= input->held[i] == SDLK_LSHIFT || input->held[i] == SDLK_RSHIFT;
    }
    for (Pointer *pointer = input->pointers; pointer < input->pointers + MAX_POINTERS; pointer++) {
        pointer->pressed = pointer->moved = pointer->released = false;
    }
}

static void replace_held(Input *input, Key old, Key replacement) {
    for (int i = 0; i < MAX_KEYS; i++) {
        if (input->held[i] == old) {
            input->held[i] = replacement;
            return;
        }
    }
}

static void add_key(Input *input, Key key, int flags, bool is_down) {
    replace_held(input, key, 0);
    if (is_down && key && input->key_count < MAX_KEYS) {
        replace_held(input, 0, key);
        input->keys[input->key_count++] = key | flags;
        input->device = key & KEY_PAD ? DEVICE_CONTROLLER : DEVICE_KEYBOARD;
    }
}

// On a layout that has no W, such as Russian or Greek, W is the key where an English one has it.
static Key latin_key(SDL_Keysym key) {
    Key letter = 'a' + (int)key.scancode - SDL_SCANCODE_A;
    bool is_latin = key.sym >= 'a' && key.sym <= 'z';
    if (!is_latin && letter >= 'a' && letter <= 'z' && !SDL_GetScancodeFromKey(letter)) {
        return letter;
    }
    return key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
}

static void add_keyboard(Input *input, const SDL_KeyboardEvent *key) {
    bool is_down = key->type == SDL_KEYDOWN;
    Uint16 mod = key->keysym.mod;
    if (is_down && (mod & KMOD_LALT)) {
        return; // Alt+Tab and its like are meant for the desktop
    }
    input->shift = is_down ? mod & KMOD_SHIFT : input->shift;
    int flags = (mod & KMOD_SHIFT ? KEY_SHIFT : 0) | (mod & (KMOD_CTRL | KMOD_GUI) ? KEY_CTRL : 0) |
                (key->repeat ? KEY_REPEAT : 0);
    add_key(input, latin_key(key->keysym), flags, is_down);
}

// 0 or 1.
static int player_of(SDL_JoystickID controller) {
    int index = SDL_GameControllerGetPlayerIndex(SDL_GameControllerFromInstanceID(controller));
    return SDL_max(index, 0) % 2;
}

static void add_button(Input *input, int player, Key button, bool is_down) {
    add_key(input, button, player == 1 ? KEY_SECOND_PAD : KEY_FIRST_PAD, is_down);
}

static Key pad_button_toward(Uint8 axis, int value) {
    if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
        return KEY_PAD |
               (value < 0 ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    }
    return KEY_PAD | (value < 0 ? SDL_CONTROLLER_BUTTON_DPAD_UP : SDL_CONTROLLER_BUTTON_DPAD_DOWN);
}

// The left stick presses the pad's buttons. It lets go nearer the middle than it presses, so that a
// trembling thumb is one press. Returns whether a button changed.
static bool add_stick(Input *input, const SDL_ControllerAxisEvent *stick) {
    enum { PRESSES_AT = 20000, LETS_GO_AT = 12000 };
    if (stick->axis != SDL_CONTROLLER_AXIS_LEFTX && stick->axis != SDL_CONTROLLER_AXIS_LEFTY) {
        return false;
    }
    int player = player_of(stick->which);
    Key *held = &input->stick_buttons[player][stick->axis];
    Key toward = pad_button_toward(stick->axis, stick->value);
    int needed = toward == *held ? LETS_GO_AT : PRESSES_AT;
    Key pressed = SDL_abs(stick->value) > needed ? toward : 0;
    if (pressed == *held) {
        return false;
    }
    add_button(input, player, *held, false);
    add_button(input, player, pressed, true);
    *held = pressed;
    return true;
}

static void move_pointer(Pointer *pointer, Point at, bool goes_down, bool goes_up) {
    pointer->at = at;
    pointer->pressed_at = goes_down ? at : pointer->pressed_at;
    pointer->pressed |= goes_down;
    pointer->released |= goes_up;
    pointer->moved |= !goes_down && !goes_up;
    pointer->is_down = goes_down || (pointer->is_down && !goes_up);
}

// SDL also reports the first finger as a mouse, and the mouse and touchpads as fingers. Those
// copies are left out here and in add_finger.
static void add_mouse(Input *input, Uint32 type, Uint32 mouse, Point at) {
    if (mouse != SDL_TOUCH_MOUSEID) {
        move_pointer(&input->pointers[MOUSE], at, type == SDL_MOUSEBUTTONDOWN,
                     type == SDL_MOUSEBUTTONUP);
        input->device = type == SDL_MOUSEBUTTONDOWN ? DEVICE_KEYBOARD : input->device;
    }
}

static void add_finger(Input *input, const SDL_TouchFingerEvent *touch) {
    bool is_touchpad = SDL_GetNumTouchDevices() > 0 &&
                       SDL_GetTouchDeviceType(touch->touchId) > SDL_TOUCH_DEVICE_DIRECT;
    if (is_touchpad || touch->touchId == SDL_MOUSE_TOUCHID) {
        return;
    }
    bool is_new = touch->type == SDL_FINGERDOWN;
    for (int i = MOUSE + 1; i < MAX_POINTERS; i++) {
        Pointer *pointer = &input->pointers[i];
        bool is_free = !pointer->is_down && !pointer->released;
        if (is_new ? is_free : pointer->is_down && pointer->finger == touch->fingerId) {
            Point at = {touch->x * input->window_size.x, touch->y * input->window_size.y};
            move_pointer(pointer, at, is_new, touch->type == SDL_FINGERUP);
            pointer->finger = touch->fingerId;
            input->device = DEVICE_FINGER;
            return;
        }
    }
}

static void add_window(Input *input, Uint8 change) {
    if (change == SDL_WINDOWEVENT_MINIMIZED || change == SDL_WINDOWEVENT_HIDDEN) {
        input->hidden = input->lost_focus = true;
    } else if (change == SDL_WINDOWEVENT_FOCUS_LOST) {
        input->lost_focus = true;
    } else if (change == SDL_WINDOWEVENT_RESTORED || change == SDL_WINDOWEVENT_SHOWN ||
               change == SDL_WINDOWEVENT_MAXIMIZED || change == SDL_WINDOWEVENT_FOCUS_GAINED) {
        input->hidden = false;
    }
}

void input_add(Input *input, const SDL_Event *event, double density) {
    switch (event->type) {
    case SDL_QUIT:
        input->quit = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        add_keyboard(input, &event->key);
        break;
    case SDL_TEXTINPUT:
        SDL_strlcat(input->typed, event->text.text, sizeof input->typed);
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        input_drop(input, event->drop.file, event->type == SDL_DROPFILE);
        break;
    case SDL_MOUSEMOTION:
        add_mouse(input, event->type, event->motion.which,
                  (Point){event->motion.x * density, event->motion.y * density});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT) {
            add_mouse(input, event->type, event->button.which,
                      (Point){event->button.x * density, event->button.y * density});
        }
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        add_finger(input, &event->tfinger);
        break;
    case SDL_MOUSEWHEEL: // macOS and browsers turn Shift and the wheel into a sideways scroll
        input->wheel += event->wheel.y || !input->shift ? event->wheel.y : -event->wheel.x;
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        add_button(input, player_of(event->cbutton.which), KEY_PAD | event->cbutton.button,
                   event->cbutton.state);
        break;
    case SDL_CONTROLLERAXISMOTION:
        input->any |= add_stick(input, &event->caxis);
        return;
    case SDL_AUDIODEVICEADDED:
        input->found_speaker |= !event->adevice.iscapture;
        return;
    case SDL_CONTROLLERDEVICEADDED: // `which` is a place in SDL's list of devices
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED: // here it is an instance id
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        input->lost_focus = true;
        break;
    case SDL_WINDOWEVENT:
        add_window(input, event->window.event);
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        input->lost_textures = true;
        break;
    default:
        return;
    }
    input->any = true;
}
