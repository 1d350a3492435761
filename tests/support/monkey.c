#include "support/monkey.h"

#include "base/array.h"
#include "support/unit.h"

enum { EVENTS_A_FRAME = 4 };

static const SDL_Keycode KEYS[] = {
    SDLK_SPACE, SDLK_SPACE, SDLK_SPACE,  SDLK_UP,       SDLK_DOWN,      SDLK_LEFT, SDLK_RIGHT,
    SDLK_UP,    SDLK_DOWN,  SDLK_LEFT,   SDLK_RIGHT,    SDLK_RETURN,    SDLK_TAB,  SDLK_ESCAPE,
    SDLK_HOME,  SDLK_END,   SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_BACKSPACE, SDLK_F2,   SDLK_i,
};

static SDL_Event random_event(Random *random, const Canvas *canvas) {
    static const Uint8 CHANGES[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED,
                                    SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_RESTORED};
    int kind = random_int(random, 0, 99);
    int x = random_int(random, -10, canvas->width + 10);
    int y = random_int(random, -10, canvas->height + 10);
    SDL_Keysym key = {.sym = random_int(random, 0, 2)
                                 ? KEYS[random_int(random, 0, COUNT_OF(KEYS) - 1)]
                                 : random_int(random, 'a', 'z'),
                      .mod = kind % 5 == 0    ? KMOD_LSHIFT
                             : kind % 17 == 0 ? KMOD_LCTRL
                                              : 0};
    if (kind < 60) {
        return (SDL_Event){.key = {kind < 45 ? SDL_KEYDOWN : SDL_KEYUP, .keysym = key}};
    }
    if (kind < 66) {
        SDL_TouchFingerEvent finger = {SDL_FINGERDOWN + (Uint32)kind % 3, .touchId = 1,
                                       .fingerId = kind % 2, .x = (float)x / (float)canvas->width,
                                       .y = (float)y / (float)canvas->height};
        return (SDL_Event){.tfinger = finger};
    }
    if (kind < 78) {
        return (SDL_Event){.button = {kind % 2 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                      .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
    }
    if (kind < 95) {
        return (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = x, .y = y}};
    }
    if (kind < 98) {
        return (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = random_int(random, -3, 3)}};
    }
    return (SDL_Event){.window = {SDL_WINDOWEVENT, .event = CHANGES[random_int(random, 0, 3)]}};
}

static void resize(Shell *shell, int width, int height) {
    Error error;
    canvas_close(&shell->canvas);
    window_close(&shell->window);
    WindowOptions options = {width, height, .offscreen = true};
    assert_true(window_open(&shell->window, &options, &error));
    assert_true(canvas_open(&shell->canvas, shell->window.renderer, NULL, &error));
}

void monkey_frame(Shell *shell, Scene scene, Random *random) {
    if (random_int(random, 0, 199) == 0) {
        resize(shell, random_int(random, 64, 300), random_int(random, 64, 300));
    }
    for (int i = 0; i < EVENTS_A_FRAME; i++) {
        SDL_Event event = random_event(random, &shell->canvas);
        input_add(&shell->input, &event, 1);
    }
    shell_draw(shell, scene, random_int(random, 0, 30) ? random_between(random, 0, 0.2) : 2);
}
