// Sounds, cheers and notices for what has just happened in a run.
#ifndef GAME_SCREENS_ANNOUNCE_H
#define GAME_SCREENS_ANNOUNCE_H

#include "game/match.h"
#include "game/view/viewport.h"

// Flaps, points and crashes since `before`.
void announce_sounds(const World *world, const World *before, Ui *ui);

// Those, and near misses, medals, passing the best, and a failure of a student's code.
void announce_run(Match *match, const World *before, Viewport *port, Ui *ui);

// True if a student's code has just begun to disagree with the library.
bool announce_dispute(Match *match, const Ui *ui);

#endif
