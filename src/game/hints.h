// The keys that a screen shows. Each is also a button: a click or a touch on it presses the key.
#ifndef GAME_HINTS_H
#define GAME_HINTS_H

#include "platform/input.h"
#include "ui/canvas.h"

// Lists of hints end with {0}.
typedef struct {
    const char *key;
    const char *action;
    SDL_Keycode code; // what a click presses; 0 for nothing
    bool shift;
} Hint;

enum { MAX_BUTTONS = 32 };

// Where the hints were drawn in the last frame.
typedef struct {
    struct {
        SDL_Rect pixels;
        Hint hint;
    } list[MAX_BUTTONS];
    int count;
} Buttons;

// Draws centred rows from the top of `area`. With NULL for `buttons` they can't be clicked.
void hints_draw(Canvas *canvas, Buttons *buttons, Rect area, const Hint *hints);

// The same, in their usual place on the ground.
void hints_draw_on_ground(Canvas *canvas, Buttons *buttons, const Hint *hints);

void buttons_add(Buttons *buttons, const Canvas *canvas, Rect box, Hint hint);

// Turns a click on a button into its key, and forgets the buttons.
void buttons_press(Buttons *buttons, Input *input);

#endif
