// The keys that several screens share.
#ifndef GAME_CONTROLS_H
#define GAME_CONTROLS_H

#include "game/game.h"

// Space, Up, W or a click. While the tuner is open, Up and clicks on it are its own.
bool controls_flap(const Game *game, const Input *input);

// P or Esc.
bool controls_pause(const Input *input);

// H for hitboxes, S for slow motion and A for the autopilot.
void controls_toggle_aids(Game *game, const Input *input);

#endif
