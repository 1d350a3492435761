// The crash inspector: the world frozen at any recent tick, with the test that was made there.
#ifndef GAME_INSPECTOR_INSPECTOR_H
#define GAME_INSPECTOR_INSPECTOR_H

#include "game/inspector/explain.h"
#include "game/screens/screens.h"

typedef struct {
    ScreenName opened_from;
    int index; // in the run's history
    int zoom;
    Explanation explanation;
    Scroll scroll;
} Inspector;

void inspector_open(Inspector *inspector, const History *history, ScreenName from);
ScreenName inspector_frame(Inspector *inspector, Match *match, Viewport *port, Ui *ui);

#endif
