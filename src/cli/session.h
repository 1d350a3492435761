// The game's window, from opening to closing. It goes back and forth between the game and the
// lessons, which know nothing of each other.
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "cli/args.h"
#include "game/game.h"

// Reads the game's and the window's options from `args`, and starts a match of this kind. `source`
// is a code or a file to open, or NULL; the ghost and replay kinds need a run. `student` may be
// NULL.
Status session_run(const Args *args, MatchKind kind, const char *source, const StudentCode *student,
                   Error *error);

#endif
