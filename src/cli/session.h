// The game's window, from opening to closing. It goes back and forth between the game and the
// lessons, which know nothing of each other.
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "cli/args.h"
#include "game/game.h"

// Reads the game's and the window's options from `args`, and starts on `course`. The ghost and
// replay courses take theirs from the file `replay`. `student` may be NULL.
Status session_run(const Args *args, MatchKind kind, const char *replay, const StudentCode *student,
                   Error *error);

#endif
