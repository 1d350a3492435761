// A lesson's row of buttons. A control is drawn and read in one call, and takes the next place in
// the page's two rows.
#ifndef LESSONS_CONTROLS_H
#define LESSONS_CONTROLS_H

#include "classroom/lessons/kit/page.h"

// Returns how many times it was pressed in this frame. The label may be "".
int control_button(Page *page, Action action, const char *label);
int control_button_at(Page *page, Rect box, Action action, const char *label);

// As wide as if it had the label `widest`, so that its row stays still when the label changes.
int control_wide_button(Page *page, Action action, const char *label, const char *widest);

// Puts the text on the clipboard, and says "Copied" for as long as the text is the same.
void control_copy(Page *page, const char *label, const char *text);

// The touching rule, which is the same in every lesson.
CollideEdges control_edges(Page *page);

// Each press moves on to the next of `labels`, which end with NULL. True if it was pressed.
bool control_choice(Page *page, Action action, const char *const *labels, int *chosen);

// A value between a minus and a plus button; returns the pluses less the minuses.
int control_stepper(Page *page, Action less, Action more, const char *label, double label_width);

// The four arrows.
typedef struct {
    Point pressed; // counting a held key's repeats
    Point held;    // each of x and y is -1, 0 or 1
} Arrows;

Arrows control_arrows(Page *page);

// Run, pause and step.
typedef struct {
    bool running;
    double spare; // seconds that have not yet made a whole step
} Animation;

// Returns how many steps to take in this frame.
int control_animation(Page *page, Animation *animation, double steps_a_second);

// Shift is down with this frame's key: an arrow then moves by a tenth, and Tab goes backward.
bool controls_shifted(const Page *page);

#endif
