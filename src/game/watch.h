// Follows the files that the user edits while the game runs. Both return true if there is news.
#ifndef GAME_WATCH_H
#define GAME_WATCH_H

#include "game/game.h"

bool watch_config(Game *game);
bool watch_student(Game *game);

#endif
