// For each beat ahead, the heights from which a flap is safe.
//
// A flap sets the bird's speed, so what follows is always the same arc, only moved up or down. A
// flap is safe if its arc hits nothing until it reaches a place where another flap is safe, or
// until the chart ends. So the chart is filled in from its end backward, and since each test moves
// or trims whole ranges of heights, it covers every way to fly without trying them one by one.
#ifndef PILOT_CHART_H
#define PILOT_CHART_H

#include "pilot/corridor.h"

typedef struct {
    Settings settings;
    Flight flight;
    LegOutline outline;
    Corridor corridor;
    int beats; // how many are filled in
    Spans safe[BEATS_AHEAD];
    int effort; // legs and spans tried so far: a measure of time that needs no clock
} Chart;

void chart_start(Chart *chart, const World *world, const Settings *settings, Handicap handicap);

// Fills in the first `beats`, as if nothing came after them.
void chart_fill(Chart *chart, int beats);

#endif
