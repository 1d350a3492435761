// The panel that opens beside the running game: a slider for each of its rows, and what the values
// add up to.
#ifndef GAME_TUNER_TUNER_H
#define GAME_TUNER_TUNER_H

#include "game/tuner/difficulty.h"
#include "game/tuner/prompt.h"
#include "game/tuner/readout.h"
#include "ui/list.h"

// Starts as {0}.
typedef struct {
    bool is_open;
    List list;
    RowChange change;
    Difficulty difficulty;
    Readout readout;
    Prompt prompt;
    bool shows_figures; // in place of the sliders, in a window with no room for both
    Scroll figures;
} Tuner;

// Call it before the screen's frame, so that the tuner has first use of the arrows and of Esc.
void tuner_update(Tuner *tuner, Tuning *tuning, Match *match, Ui *ui);
void tuner_draw(Tuner *tuner, const Tuning *tuning, const Match *match, const Viewport *port,
                Ui *ui);

#endif
