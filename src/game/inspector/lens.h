// The inspector's close-up: the bird and what it is being tested against, with their shadows on
// the x and y axes.
#ifndef GAME_INSPECTOR_LENS_H
#define GAME_INSPECTOR_LENS_H

#include "game/inspector/explain.h"
#include "ui/canvas.h"

// `zoom` is how many times life size.
void lens_draw(Canvas *canvas, Rect box, double zoom, const Moment *moment,
               const Explanation *explanation);

#endif
