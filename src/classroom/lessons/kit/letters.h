// The letters A and B beside two shapes.
#ifndef LESSONS_LETTERS_H
#define LESSONS_LETTERS_H

#include "classroom/lessons/kit/page.h"

// Each letter keeps off the other shape if it can, and has a line to its own.
void letters_draw(Page *page, const CollideShape shapes[2]);

#endif
