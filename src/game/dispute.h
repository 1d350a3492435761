// A test on which a student's rects_hit and the library disagreed, and what lies behind it.
#ifndef GAME_DISPUTE_H
#define GAME_DISPUTE_H

#include "game/student_code.h"

typedef enum {
    DISPUTE_UNEXPLAINED,
    DISPUTE_NOT_TOUCHING, // the rects only touch, but it is as wrong when they overlap a little
    DISPUTE_BIRDS_CORNERS,
    DISPUTE_PIPES_CORNERS,
    DISPUTE_ALL_CORNERS,
} DisputeCause;

typedef struct {
    bool happened;
    bool student_said;
    Rect pipe;
    DisputeCause cause;
} Dispute;

// `said` is the wrong answer. The code is asked about more places around the pipe.
Dispute dispute_look_into(const StudentCode *code, Rect bird, Rect pipe, bool said);

// A sentence on the cause, or NULL if the rects' own numbers say all that is known.
const char *dispute_cause_words(const Dispute *dispute);

#endif
