// A track with a knob, for the tuner's settings and for timelines. Places run from 0 to 1.
#ifndef GAME_SLIDER_H
#define GAME_SLIDER_H

#include "ui/shell.h"

// `box` is what the mouse can grab; the track runs along its middle.
void slider_draw(Canvas *canvas, Rect box, double place, Color color);

// True while the mouse drags it, with the new place. `dragging` remembers between frames.
bool slider_drag(const Shell *shell, Rect box, bool *dragging, double *place);

#endif
