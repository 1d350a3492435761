// What one player sends another: a mode, a course in a mode, or a whole run on a course.
#ifndef STORE_CHALLENGE_H
#define STORE_CHALLENGE_H

#include "store/replay.h"

// Codes hold these numbers.
typedef enum { CHALLENGE_MODE, CHALLENGE_COURSE, CHALLENGE_RUN } ChallengeKind;

typedef struct {
    ChallengeKind kind;
    Phrase name;   // the mode's; empty if it has none
    Replay replay; // a mode uses only its settings, and a course its seed and physics too
} Challenge;

// ---- challenge.c: as a code

// For the caller to free. NULL if the run is too long.
char *challenge_to_code(const Challenge *challenge, Error *error);

// Reads the code in a message. Here and below, replay_init must have made the challenge's replay.
bool challenge_from_code(Challenge *challenge, const char *message, Error *error);

// ---- challenge_load.c: as a user names it

// Whether a word of the command line is meant as a code, and not as a file.
bool challenge_is_code(const char *word);

// `source` is a code, or the path of a replay, of an INI file or of a text with a code in it.
bool challenge_load(Challenge *challenge, const char *source, Error *error);

// The same, but it must be a run.
bool challenge_load_run(Challenge *challenge, const char *source, Error *error);

// The name of the mode in an INI file: "floaty" for modes/floaty.ini. Empty if that is no name.
Phrase challenge_name_of_file(const char *path);

#endif
