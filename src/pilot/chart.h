// The autopilot's use of the search for safe flaps. A step is a beat, and the corridor says what
// is in the way. It errs on the safe side, and so misses some ways.
#ifndef PILOT_CHART_H
#define PILOT_CHART_H

#include "pilot/corridor.h"
#include "pilot/search.h"

typedef struct {
    Settings settings;
    Flight flight;
    LegOutline outline;
    Corridor corridor;
    FlapSearch search; // it points into the chart, which must not move
    Spans safe[BEATS_AHEAD];
    int effort; // legs and spans tried so far: a measure of time that needs no clock
} Chart;

void chart_start(Chart *chart, const World *world, const Settings *settings, Handicap handicap);

// Fills in the first `beats`, as if nothing came after them.
void chart_fill(Chart *chart, int beats);

#endif
