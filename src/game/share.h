// Share puts a line for a friend on the clipboard: a few words, and a code or a link to one.
// Each of these says in the news how it went.
#ifndef GAME_SHARE_H
#define GAME_SHARE_H

#include "game/tuning.h"

void share_run(Match *match, const Replay *run);

// The run that has just ended. One that does not count is no challenge, so its course is shared.
void share_result(Match *match);

// Today's best with its attempts and the streak, or the course if there is no best yet.
void share_daily(Match *match);

// The settings in force.
void share_mode(const Tuning *tuning, Match *match);

#endif
