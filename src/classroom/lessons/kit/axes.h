// Graph paper for a diagram: a grid, with x numbered along the top and y down the left.
#ifndef LESSONS_AXES_H
#define LESSONS_AXES_H

#include "classroom/lessons/kit/page.h"

// Draw it first, under the shapes. A small diagram has none.
// The numbers down the side stop above that many lines of footnotes.
void axes_draw(Page *page, int footnotes);

#endif
