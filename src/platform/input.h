// What the user did since the last frame, as plain data: keys, controller buttons, the mouse and
// fingers. Screens do not read keys from here; they ask ui/ui.h for actions.
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include "collide/plain.h"

#include <SDL.h>
#include <stdbool.h>

// An SDL keycode, or KEY_PAD and a controller's button, together with any of the other flags.
typedef Sint32 Key;

enum {
    KEY_PAD = 1 << 29,
    KEY_FIRST_PAD = 1 << 28, // which controller it came from
    KEY_SECOND_PAD = 1 << 27,
    KEY_SHIFT = 1 << 26,
    KEY_CTRL = 1 << 25,   // or Cmd, on a Mac
    KEY_REPEAT = 1 << 24, // sent because the key is being held
    KEY_FLAGS = KEY_FIRST_PAD | KEY_SECOND_PAD | KEY_SHIFT | KEY_CTRL | KEY_REPEAT,
};

typedef enum { DEVICE_KEYBOARD, DEVICE_CONTROLLER, DEVICE_FINGER } Device;

// The mouse or a finger. Places are in pixels.
typedef struct {
    SDL_FingerID finger;
    Point at, pressed_at;
    bool is_down;
    bool pressed, moved, released; // in this frame
} Pointer;

enum { MAX_KEYS = 32, MOUSE = 0, MAX_POINTERS = 11 };

typedef struct {
    // These last for one frame.
    bool any; // there was an event, of whatever kind
    Key keys[MAX_KEYS];
    int key_count;
    char typed[64]; // UTF-8, while a text field is open
    int wheel;      // notches away from the user
    char *dropped;  // text, or a file's path, that was let go on the window or pasted; or NULL
    bool dropped_is_file;
    bool lost_focus, lost_textures;

    // These last until they change.
    Key held[MAX_KEYS];
    bool shift;                     // held, or held for a key press of this frame
    Pointer pointers[MAX_POINTERS]; // the mouse, then fingers
    Device device;                  // the one used last; the mouse counts as the keyboard
    Key stick_buttons[2][2];        // that each player's stick is pressing, across and down
    bool found_speaker;
    bool hidden, quit;
    Point window_size; // in pixels; the owner keeps it up to date, for placing fingers
} Input;

// Forgets the last frame's events.
void input_clear(Input *input);

// Takes over text that SDL has allocated, or NULL, in place of any that was dropped before.
void input_drop(Input *input, char *text, bool is_file);

// `density` is the window's pixels to a unit of mouse position.
void input_add(Input *input, const SDL_Event *event, double density);

#endif
