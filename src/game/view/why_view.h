// Draws a crash's explanation over the world.
#ifndef GAME_VIEW_WHY_VIEW_H
#define GAME_VIEW_WHY_VIEW_H

#include "game/view/viewport.h"
#include "game/why.h"

// In a narrow window, slides the world to the right, so that more of the bird's trail is seen.
// Call it before drawing the world. `share` runs from 0 to 1 as the slide goes on.
void why_view_make_room(Viewport *port, double share);

// The bird's trail, how far off it was, and the path that would have saved it.
void why_view_draw_paths(const Why *why, const Run *run, const Viewport *port, Canvas *canvas);

// The same in words, at the foot of the viewport's room. If they would cover the bird there, they
// go at the top of the other place.
void why_view_draw_words(const Match *match, Rect other_place, Viewport *port, Canvas *canvas);

#endif
