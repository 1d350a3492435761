// What comes into the window from outside: pasted or dropped text, a dropped file, or a typed seed.
#ifndef GAME_RECEIVE_H
#define GAME_RECEIVE_H

#include "game/screens/screens.h"
#include "store/challenge.h"

typedef enum {
    RECEIVED_NOTHING,   // or nothing that can be used, and then the news says why
    RECEIVED_CHALLENGE, // the challenge is filled
    RECEIVED_SEED,      // only its replay's seed is
    RECEIVED_NO_SEED,   // the field was left empty, to ask for a new course each time
} Received;

// replay_init must have made the challenge's replay.
Received receive(Challenge *challenge, CodeScreen *entry, Notice *news, Ui *ui);

#endif
