// Every way to move, add or leave out one flap before a crash, and which of them makes the best
// advice.
#ifndef PILOT_RESCUE_CHANGE_H
#define PILOT_RESCUE_CHANGE_H

#include "pilot/rescue/rescue.h"

// Each is a tick or NO_FLAP.
typedef struct {
    int removed, added;
    int flipped; // the tick of the crash is free, so its flap may be changed as well
} FlapChange;

typedef struct {
    FlapChange change; // the present one
    const Replay *replay;
    int first_tick, crash_tick;
    int stride; // flaps are added only every so many ticks
    bool may_flip;
    int first_event, event; // of the replay: the flaps between these are still to be removed
} ChangeList;

// The changes from the `window`'s next tick to `crash_tick`. Call change_next for the first.
ChangeList change_list(const Playback *window, int crash_tick, int stride, bool may_flip);

// Returns false after the last.
bool change_next(ChangeList *list);

// The best advice costs least: a small move, and a flap near the crash.
double change_cost(FlapChange change, int crash_tick, double tick_rate);

// Whether the changed run flaps at this tick, given whether the recorded run did.
bool change_flaps(FlapChange change, int tick, bool recorded);

#endif
