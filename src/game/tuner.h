// The panel that Tab opens beside the running game: a slider for each row of the settings table,
// and what the values add up to.
#ifndef GAME_TUNER_H
#define GAME_TUNER_H

#include "pilot/analysis.h"
#include "platform/input.h"
#include "settings/settings.h"
#include "ui/canvas.h"

struct Game;

// Starts as {0}.
typedef struct {
    bool is_open;
    int row;
    bool dragging[MAX_SETTINGS];
    Settings analyzed;
    Analyzer analyzer;
    bool has_verdict;
} Tuner;

// True while the analysis has work left for later frames.
bool tuner_update(struct Game *game, const Input *input);
void tuner_draw(struct Game *game, Canvas *canvas);

// The mouse is over one of its panels.
bool tuner_has_mouse(const struct Game *game);

#endif
