// Opening what a friend has sent. Their mode can be played at once, under its name. It joins the
// player's own modes when a run has been flown in it, and never takes the place of one.
#ifndef GAME_OFFER_H
#define GAME_OFFER_H

#include "game/screens/names.h"
#include "game/tuning.h"
#include "store/challenge.h"
#include "ui/canvas.h"

// Makes the mode's name known, and says so in the news. The canvas tells if the name can be drawn.
void offer_mode(Tuning *tuning, Match *match, Mode mode, const Canvas *canvas);

// Sets up a race against a run, or else puts the mode and the course in force. Returns the screen
// to show.
ScreenName offer_open(Tuning *tuning, Match *match, const Challenge *challenge,
                      const Canvas *canvas);

// Call it when a flight stops. If that was in the offered mode, the mode is saved.
void offer_accept_if_flown(Tuning *tuning, Match *match);

#endif
