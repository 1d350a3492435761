// The sky, hills and ground, which fill the canvas's clip.
#ifndef GAME_VIEW_SCENERY_H
#define GAME_VIEW_SCENERY_H

#include "ui/canvas.h"

// `scroll` is how far the ground has moved. `night` runs from 0, day, to 1.
void scenery_draw(Canvas *canvas, double scroll, double night);

#endif
