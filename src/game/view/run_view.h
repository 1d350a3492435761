// A run as it should look right now, for the screens that show it.
#ifndef GAME_VIEW_RUN_VIEW_H
#define GAME_VIEW_RUN_VIEW_H

#include "game/match.h"
#include "game/view/viewport.h"

// The world to draw: between two ticks while it moves, and at the contact once it has crashed.
World run_view_world(const Run *run);

// The scenery, the pipes, the birds, and the hitboxes if they are wanted.
void run_view_draw(Viewport *port, Canvas *canvas, const Match *match);

// The same for a moment of the past, with its hitboxes.
void run_view_draw_moment(Viewport *port, Canvas *canvas, const History *history, int index);

// Only the scenery.
void run_view_draw_empty(Viewport *port, Canvas *canvas);

// The rise and fall of a bird that is waiting.
double run_view_bob(const Viewport *port);

#endif
