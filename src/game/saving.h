// What is kept of a run when it ends or is left: the best score and the replays.
#ifndef GAME_SAVING_H
#define GAME_SAVING_H

#include "game/game.h"

// Does nothing if the run is saved already.
void saving_finish_run(Game *game);

// From here on the run cannot set a best. What it has fairly scored so far still counts.
void saving_begin_practice(Game *game, const char *why);

Path saving_last_replay(const Game *game);

// Rescues damaged scores, and saves any that could not be saved before.
void saving_catch_up(Game *game);

#endif
