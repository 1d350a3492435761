// The UI kit's state, and the way that screens ask for actions. As a widget is drawn, it notes its
// place as a target. At the start of the next frame each click or touch is matched to a target, so
// a screen can ask for an action before it draws, and need not know how it was asked for.
#ifndef UI_UI_H
#define UI_UI_H

#include "platform/audio.h"
#include "ui/actions.h"
#include "ui/canvas.h"

// The colours and sizes that widgets are drawn in.
typedef struct {
    Color face, lit; // a button, at rest and when chosen or held
    Color edge, ink;
    Color cap, cap_ink; // the key that is printed on it
    double text_size, key_size;
    bool names_keys; // to a finger too, where the words speak of them
} Look;

typedef struct {
    Action action;     // what a press sends
    const void *owner; // or else the list, slider or panel that it belongs to
    int item;          // which part of the owner
    Rect pixels;
} Target;

typedef enum { GESTURE_TAP, GESTURE_UP_DOWN, GESTURE_SIDEWAYS } Gesture;

// What a pointer went down on, and how it has moved since.
typedef struct {
    Target target; // all zeros for the background
    Gesture gesture;
    bool is_unused;   // it went down in this frame, and nobody has acted on that yet
    double held;      // seconds that it has been down on a button
    bool repeats;     // in this frame, as a held key does
    Point last, move; // in pixels: where it was, and how far it went in this frame
} Grip;

enum { MAX_TARGETS = 96, TOUCH_SIZE = 44 };

typedef struct {
    Canvas *canvas;
    Input *input;
    Audio *audio;
    Look look;
    Binding bindings[ACTION_COUNT];
    double density; // pixels to a unit of TOUCH_SIZE

    double elapsed;   // seconds since the last frame; 0 in the first frame after a still one
    double seconds;   // since the screen changed
    bool is_typing;   // a text field is open
    bool catches_key; // the next key sends no action, and is put in `caught_key`
    Key caught_key;
    bool is_moving; // set by whatever needs another frame soon

    Target targets[MAX_TARGETS];
    int target_count;
    Grip grips[MAX_POINTERS];
    Target hovered; // by the mouse
    Key last_key;   // the latest press that was used: this key or, if it is 0, a tap at last_tap
    Point last_tap;
    double guard_seconds; // for this long, that press is ignored if it comes again
} Ui;

void ui_begin_frame(Ui *ui, double elapsed);

// Call it on turning to another screen. What is left of this frame's input is dropped. If
// `is_guarded`, so is the second half of a double tap or a double key press.
void ui_change_screen(Ui *ui, bool is_guarded);

// How many times the action was asked for in this frame. Asking uses the presses up, so a key that
// is bound to two actions goes to the one that is asked for first.
int ui_pressed(Ui *ui, Action action);

// Presses of `more` less presses of `less`, counting the repeats of a held key or button. A press
// with Shift counts `shifted` times.
int ui_steps(Ui *ui, Action less, Action more, int shifted);

bool ui_held(const Ui *ui, Action action);

// Uses up a click or a touch in this box that was on no target.
bool ui_tapped(Ui *ui, Rect box);

// Notes a target, as much of it as is not clipped. One with an owner and item -1 only keeps taps
// from reaching the background.
void ui_add_target(Ui *ui, Rect box, Target target);

// The pointer that went down on something of this owner's and was still down as this frame began,
// as a place in `grips` and in the input's `pointers`; -1 if there is none.
int ui_pointer_on(const Ui *ui, const void *owner);

// `size`, or as much more as it takes to be TOUCH_SIZE on the screen.
double ui_touchable(const Ui *ui, double size);

// The action's key or button, for the device in use; empty for a finger.
Phrase ui_key_name(const Ui *ui, Action action);

#endif
