// The things on a diagram that the user can move, by dragging them or with the arrows. The lesson
// lists them afresh in each frame, and is told where the chosen one should go.
#ifndef LESSONS_HANDLES_H
#define LESSONS_HANDLES_H

#include "classroom/lessons/kit/controls.h"

typedef struct {
    const char *name; // what moving it does, such as "Resize A"
    Point at;
    const CollideShape *body; // dragged by any part of this; NULL for a small grip at `at`
} Handle;

enum { STRIDE_ONE, STRIDE_TENTH, STRIDE_TEN, STRIDE_COUNT };

typedef struct {
    int chosen;
    bool dragging;
    Point offset; // from the mouse to the handle
    int stride;   // how many units an arrow moves by
    double unit;  // 0 stands for a pixel
} Hand;

// Adds the arrows, their stride and Tab to the controls. True if handles[hand->chosen] should
// move to `*to`, which is always on the diagram. Set the camera first.
bool hand_move(Hand *hand, Page *page, const Handle *handles, int count, Point *to);

// The same for a lesson's only handle, which comes to a press anywhere on the diagram.
// Returns the arrows, for a lesson that steers by them.
Arrows hand_lead(Hand *hand, Page *page, Point *at);

// How far one press of an arrow goes.
double hand_stride(const Hand *hand, const Page *page);

// Rounds away the noise of adding tenths.
double hand_tidy(const Hand *hand, double value);

void handles_draw(const Hand *hand, Page *page, const Handle *handles, int count);

#endif
