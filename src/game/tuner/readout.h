// What the settings mean: the analysis in words, and the arc of a flap.
#ifndef GAME_TUNER_READOUT_H
#define GAME_TUNER_READOUT_H

#include "game/view/viewport.h"
#include "pilot/analysis.h"

// Starts as {0}.
typedef struct {
    Settings analyzed;
    Analyzer analyzer;
    bool has_verdict;
} Readout;

// Does a slice of the analysis, so that it never costs a frame. True while there is more to do.
bool readout_update(Readout *readout, const Settings *settings);

// The verdict in a few words, and its colour.
const char *readout_verdict(const Readout *readout, Color *color);

// Draws from the top of the box down, and returns where it ended.
double readout_draw(const Readout *readout, Canvas *canvas, Rect box);

// The path through the course if the bird flapped now.
void readout_draw_arc(const Readout *readout, Canvas *canvas, const Viewport *port, const Run *run);

#endif
