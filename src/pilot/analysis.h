// What a set of constants means for the player: how high a flap goes, how exact the timing must
// be, whether a step can jump a pipe, and whether the course can be flown at all. The figures come
// from formulas. The verdict comes from letting the autopilot fly the hardest courses that the
// settings can give; docs/fairness.md says how well that holds. A course that the autopilot fails
// is called impossible only if there is also a proof.
#ifndef PILOT_ANALYSIS_H
#define PILOT_ANALYSIS_H

#include "pilot/trial.h"

typedef struct {
    // These are known as soon as an Analyzer has started. All are for the starting speed and the
    // narrowest gap.
    double flap_height;  // px
    double flap_seconds; // until the bird is back at the height where it flapped
    double seconds_between_pipes;
    double max_climb, max_drop; // px from one gap to the next
    double step_length;         // px scrolled in one tick
    double tunnel_speed;        // px/s; above this a step is longer than a pipe and the bird
    bool can_tunnel;            // a step can jump a pipe; collision.method = swept is the cure
    bool will_tunnel;           // the same, at the speed that a long run reaches
    double slack_ms;            // the time within which a flap must come; 0 if not passable

    // These are known once it has finished.
    bool passable;   // for ever, through the gaps, and at every speed that the course will reach
    bool impossible; // proved so; if it is neither, no way was found, but there may be one
    Phrase reason;   // when not passable: one short sentence
    // The highest speed that was flown, in px/s; 0 if not even the start was. When passable, it
    // is the course's top speed.
    double passable_up_to;
} Analysis;

// All at once.
Analysis analysis_of(const Settings *settings);

// The same a little at a time, for use between frames. It holds no pointers.
typedef struct {
    Analysis result;
    Settings settings; // private from here on; the gaps are fully shrunk
    bool shrinks;
    bool finished;
    double speed;    // being tried
    bool close_call; // this speed needs more than the short series
    int trial_number;
    Trial trial;
} Analyzer;

void analyzer_start(Analyzer *analyzer, const Settings *settings);

// Works for about a millisecond. Returns true once the result is complete.
bool analyzer_work(Analyzer *analyzer);

#endif
