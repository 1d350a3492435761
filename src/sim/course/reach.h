// Where the next gap may be, so that the bird can get there from the last one. These formulas run
// for every pipe in every tick, so they are cheap and err on the safe side; the analysis checks
// them by flying the worst courses that they allow.
#ifndef SIM_COURSE_REACH_H
#define SIM_COURSE_REACH_H

#include "sim/flight.h"
#include "sim/spans.h"

// In pixels, from one gap to the next.
typedef struct {
    double climb, drop;
} Reach;

typedef struct {
    Span tops; // that the gap may have
    Span band; // the tops that any gap may have
    Reach reach;
    bool sways_against; // there is room for it to sway up while the one before sways down
} GapChoice;

// Where the first gap may be, when the bird has `seconds` to get there from the start.
GapChoice reach_first_gap(const Settings *settings, Skill skill, double seconds);

// Where a gap may be after one at `gap_top`, when the pipes move at `speed`.
GapChoice reach_next_gap(const Settings *settings, Skill skill, double gap_top, double speed);

#endif
