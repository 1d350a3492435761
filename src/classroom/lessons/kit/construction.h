// Draws a pair test's working, as a geometry teacher would on the board: the nearest point, the
// distance, the ray and its crossings. The points come from the test's own log.
#ifndef LESSONS_CONSTRUCTION_H
#define LESSONS_CONSTRUCTION_H

#include "classroom/lessons/kit/page.h"

// Faint lines that go under the shapes, and the marks that go over them.
void construction_draw_guides(Page *page, const CollideShape shapes[2]);
void construction_draw_marks(Page *page, const CollideShape shapes[2], const CollideLog *log);

#endif
