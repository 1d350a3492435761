// What a set of constants means for the player: how high a flap goes, how exact the timing must
// be, whether a step can jump a pipe, and whether the course can be flown at all.
#ifndef SIM_ANALYSIS_H
#define SIM_ANALYSIS_H

#include "settings/settings.h"

typedef struct {
    // These are known as soon as an Analyzer has started.
    double flap_height;           // px
    double flap_seconds;          // until the bird is back at the height where it flapped
    double seconds_between_pipes; // at the starting speed
    double step_length;           // px scrolled in one tick, at the starting speed
    bool can_tunnel;              // a step can jump a pipe; collision.method = swept is the cure

    // These are known once it has finished.
    bool passable;
    Phrase reason;         // when not passable: one short sentence
    double passable_up_to; // px/s; pipes.speed if the course does not speed up, 0 if not passable
    double slack_ms;       // how long a time there is for each flap; 0 if not passable
} Analysis;

// All at once.
Analysis analysis_of(const Settings *settings);

// The same a little at a time, for use between frames. It holds no pointers.
typedef struct {
    Analysis result;
    Settings settings; // private from here on
} Analyzer;

void analyzer_start(Analyzer *analyzer, const Settings *settings);

// Works for about a millisecond. Returns true once the result is complete.
bool analyzer_work(Analyzer *analyzer);

#endif
