#include "platform/input.h"

static const SDL_Keycode BUTTON_KEYS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = SDLK_SPACE,          [SDL_CONTROLLER_BUTTON_X] = SDLK_SPACE,
    [SDL_CONTROLLER_BUTTON_Y] = SDLK_SPACE,          [SDL_CONTROLLER_BUTTON_B] = SDLK_ESCAPE,
    [SDL_CONTROLLER_BUTTON_START] = SDLK_p,          [SDL_CONTROLLER_BUTTON_DPAD_UP] = SDLK_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = SDLK_DOWN,   [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = SDLK_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = SDLK_RIGHT,
};

void input_clear(Input *input) {
    input->any = input->mouse_moved = input->clicked = false;
    input->lost_focus = input->lost_textures = false;
    input->key_count = input->wheel = 0;
    input->shift = input_held(input, SDLK_LSHIFT) || input_held(input, SDLK_RSHIFT);
}

static void replace_held(Input *input, SDL_Keycode old, SDL_Keycode replacement) {
    for (int i = 0; i < MAX_KEYS; i++) {
        if (input->held[i] == old) {
            input->held[i] = replacement;
            return;
        }
    }
}

static void add_key(Input *input, SDL_Keycode code, bool is_down, bool is_repeat) {
    code = code == SDLK_KP_ENTER ? SDLK_RETURN : code;
    replace_held(input, code, SDLK_UNKNOWN);
    if (is_down && code != SDLK_UNKNOWN && input->key_count < MAX_KEYS) {
        replace_held(input, SDLK_UNKNOWN, code);
        input->keys[input->key_count++] = (Key){code, is_repeat};
    }
}

static void add_keyboard(Input *input, const SDL_KeyboardEvent *key) {
    bool is_down = key->type == SDL_KEYDOWN;
    if (is_down && (key->keysym.mod & (KMOD_LALT | KMOD_GUI))) {
        return; // Alt+Tab and its like are meant for the desktop
    }
    if (is_down) {
        input->shift = key->keysym.mod & KMOD_SHIFT;
        input->ctrl = key->keysym.mod & KMOD_CTRL;
    }
    add_key(input, key->keysym.sym, is_down, key->repeat);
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

static void add_mouse_button(Input *input, const SDL_MouseButtonEvent *button, double density) {
    if (button->button == SDL_BUTTON_LEFT) {
        input->mouse = (Point){button->x * density, button->y * density};
        input->mouse_down = button->type == SDL_MOUSEBUTTONDOWN;
        input->clicked |= input->mouse_down;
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
    case SDL_MOUSEMOTION:
        input->mouse = (Point){event->motion.x * density, event->motion.y * density};
        input->mouse_moved = true;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        add_mouse_button(input, &event->button, density);
        break;
    case SDL_MOUSEWHEEL:
        input->wheel += event->wheel.y;
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
            add_key(input, BUTTON_KEYS[event->cbutton.button], event->cbutton.state, false);
        }
        break;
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

bool input_pressed(const Input *input, SDL_Keycode code) {
    for (int i = 0; i < input->key_count; i++) {
        if (input->keys[i].code == code && !input->keys[i].is_repeat) {
            return true;
        }
    }
    return false;
}

int input_axis(const Input *input, SDL_Keycode less, SDL_Keycode more) {
    int sum = 0;
    for (int i = 0; i < input->key_count; i++) {
        sum += (input->keys[i].code == more) - (input->keys[i].code == less);
    }
    return sum;
}

bool input_held(const Input *input, SDL_Keycode code) {
    for (int i = 0; i < MAX_KEYS; i++) {
        if (input->held[i] == code) {
            return true;
        }
    }
    return false;
}
