// What is kept of a run when it ends or is left: the best score and the replays.
#ifndef GAME_SAVING_H
#define GAME_SAVING_H

#include "game/game.h"

// Does nothing if the run is saved already.
void saving_finish_run(Game *game);

Path saving_last_replay(const Game *game);

#endif
