// Buttons and sliders, drawn in the Ui's look. They work by key, controller, mouse and touch.
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "ui/draw.h"
#include "ui/label.h"
#include "ui/ui.h"

// Lists of buttons end with {0}.
typedef struct {
    Action action;
    const char *label; // NULL for the action's own
    bool is_lit;       // chosen, or switched on
} Button;

// Its key stands beside its label.
void button_draw(Ui *ui, Rect box, Button button);

// Only the picture of one, for a row of a list.
void button_paint(Ui *ui, Rect box, Button button);

// The least that it needs.
double button_width(Ui *ui, Button button);

// Draws buttons along the foot of `*area`, with their keys under their labels, in as many rows as
// they need, and takes those rows off the area.
void button_bar(Ui *ui, Rect *area, const Button *buttons);

// A track along the middle of the box, with its knob at `place`, from 0 to 1. With an owner, it
// can be dragged.
void slider_draw(Ui *ui, Rect box, double place, Color color, const void *owner);

// True while it is held, with the place that it is held at.
bool slider_held(const Ui *ui, const void *owner, double *place);

#endif
