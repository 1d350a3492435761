// Where the next gap may be, so that the bird can get there from the last one. These formulas run
// for every pipe in every tick, so they are cheap and err on the safe side; the analysis checks
// them by flying the worst courses that they allow.
#ifndef SIM_REACH_H
#define SIM_REACH_H

#include "settings/settings.h"
#include "sim/spans.h"

// The tops that a gap may have, when the bird has `seconds` to get there from the start.
Span reach_first_gap(const Settings *settings, double seconds);

// The tops that a gap may have after one at `gap_top`, when the pipes move at `speed`.
Span reach_next_gap(const Settings *settings, double gap_top, double speed);

#endif
