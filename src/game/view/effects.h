// What makes a moment felt: the flash, shake and feathers of a crash, and the words that cheer a
// near miss, a medal or a new best. None of it touches the run. With reduced motion, the crash has
// none of its three, and the words stand still.
#ifndef GAME_VIEW_EFFECTS_H
#define GAME_VIEW_EFFECTS_H

#include "game/view/viewport.h"

// For this long after a crash, nothing moves but the shake.
#define CRASH_FREEZE_SECONDS 0.18

// Whether the scenery is to give way to a flash.
bool effects_flash(const Viewport *port, const Run *run);

// Moves the world's view.
void effects_shake(Viewport *port, const Run *run);

// In the world's view, around the place of the crash.
void effects_draw_feathers(const Viewport *port, Canvas *canvas, const Run *run, Point at);

// In the UI's view, for a run in flight.
void effects_draw_cheers(const Viewport *port, Canvas *canvas, const Run *run);

// From 1 to 0 in this many seconds, quickly at first. With reduced motion it is 0 at once.
double effects_ease(const Viewport *port, double seconds, double length);

#endif
