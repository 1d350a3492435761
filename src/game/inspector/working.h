// The inspector's words and numbers. Each part is drawn at the top of `*column`, and moves it down.
#ifndef GAME_INSPECTOR_WORKING_H
#define GAME_INSPECTOR_WORKING_H

#include "game/inspector/explain.h"
#include "ui/canvas.h"

void working_draw_heading(Canvas *canvas, Rect *column, const World *world,
                          const Explanation *explanation);

// The sentence, and the comparisons that decided.
void working_draw_test(Canvas *canvas, Rect *column, const Explanation *explanation);

// What each shape of hitbox would have said.
void working_draw_opinions(Canvas *canvas, Rect *column, const Explanation *explanation);

#endif
