// Graph paper for a diagram: a grid, with x numbered along the top and y down the left.
#ifndef LESSONS_AXES_H
#define LESSONS_AXES_H

#include "classroom/lessons/kit/page.h"

// Draw it first, under the shapes. A small diagram has none.
void axes_draw(Page *page);

#endif
