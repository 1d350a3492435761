// What the settings mean, shown while the tuner is open: the analysis on two cards, and the arc of
// a flap over the playfield.
#ifndef GAME_READOUT_H
#define GAME_READOUT_H

#include "game/game.h"

void readout_draw(const Game *game, Canvas *canvas);

#endif
