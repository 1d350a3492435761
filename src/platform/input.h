// What the user did since the last frame, as plain data that a test can also fill in.
// A controller's buttons arrive as keys: the pad as arrows, A, X and Y as Space, B as Esc and
// Start as P. A touch arrives as the mouse.
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include "collide/plain.h"

#include <SDL.h>
#include <stdbool.h>

enum { MAX_KEYS = 32 };

typedef struct {
    SDL_Keycode code;
    bool is_repeat; // sent because the key is being held
} Key;

typedef struct {
    // These last for one frame.
    bool any; // there was an event, of whatever kind
    Key keys[MAX_KEYS];
    int key_count;
    bool mouse_moved, clicked;
    int wheel; // notches away from the user
    bool lost_focus, lost_textures;

    // These last until they change.
    SDL_Keycode held[MAX_KEYS];
    bool shift, ctrl; // held, or held for a key press of this frame
    Point mouse;      // in pixels
    bool mouse_down;
    bool hidden, quit;
} Input;

// Forgets the last frame's events.
void input_clear(Input *input);

// `density` is the window's pixels to a unit of mouse position.
void input_add(Input *input, const SDL_Event *event, double density);

// The key went down in this frame. Holding it does not count.
bool input_pressed(const Input *input, SDL_Keycode code);

// Presses of `more` less presses of `less`, repeats included: for moving through a list or a range.
int input_axis(const Input *input, SDL_Keycode less, SDL_Keycode more);

bool input_held(const Input *input, SDL_Keycode code);

#endif
