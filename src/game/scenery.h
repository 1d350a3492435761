// The sky, hills and ground. They scroll in the playfield, and stand dimmed and still around it.
#ifndef GAME_SCENERY_H
#define GAME_SCENERY_H

#include "ui/canvas.h"

// `scroll` is how far the ground has moved. `night` runs from 0, day, to 1.
void scenery_draw(Canvas *canvas, double scroll, double night);
void scenery_draw_surround(Canvas *canvas, double night);

#endif
