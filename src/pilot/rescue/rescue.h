// The rescue: the one change of flap, in the last moments before a crash, that would have saved the
// run. One flap is moved, added or left out. From the tick of the crash on, the bird may flap as it
// likes, and it must score more than the run did.
#ifndef PILOT_RESCUE_RESCUE_H
#define PILOT_RESCUE_RESCUE_H

#include "store/replay.h"

// How far back from the crash a flap may be changed.
#define RESCUE_SECONDS 1.5

// Work is counted, not timed, so a search always ends the same way. This is about a millisecond.
enum { RESCUE_WORK_PER_MS = 10000 };

enum { RESCUE_MAX_FLAPS = 16384, RESCUE_MAX_POINTS = 360, NO_FLAP = -1 };

typedef enum {
    RESCUE_SEARCHING,
    RESCUE_FOUND,
    RESCUE_NONE,     // no one change would have scored more
    RESCUE_NO_CRASH, // the replay has no crash, or a rerun does not end as it says
    RESCUE_GAVE_UP,  // it is past the search's limits, so there may be a rescue or not
} RescueState;

// The bird's centre at the start of a tick. On the screen it is at x - world.distance.
typedef struct {
    double x, y;
    bool flaps;      // here
    bool is_changed; // this is the flap that was moved or added
} RescuePoint;

// All but `state` hold only when that is RESCUE_FOUND.
typedef struct {
    RescueState state;
    int removed,
        added;      // the ticks of the change; a moved flap has both, and otherwise one is NO_FLAP
    double seconds; // how much later a moved flap comes; otherwise, how long before the crash

    // A person could fly it: no flap is hurried, and it leaves the pipe with room to spare.
    bool is_gentle;

    // The run keeps its flaps before `first_tick`. These take the place of all the later ones.
    int first_tick;
    int flaps[RESCUE_MAX_FLAPS];
    int flap_count;

    // The saved flight from where it parts from the real one, at most 60 points a second.
    RescuePoint path[RESCUE_MAX_POINTS];
    int point_count;
} Rescue;

typedef struct RescueSearch RescueSearch;

// Reserves all the room that any search needs, so that searching never allocates. NULL if there is
// no memory. One RescueSearch serves for crash after crash.
RescueSearch *rescue_search_new(void);
void rescue_search_free(RescueSearch *search);

// The replay must stay as it is until the search has ended or is started again.
void rescue_start(RescueSearch *search, const Replay *replay);

// Does about this much `work`, and returns the result so far, which lasts until the next start.
const Rescue *rescue_work(RescueSearch *search, int work);

// "Flap 0.2 s sooner", or why there is no rescue, with no full stop. Empty while it is searching,
// and when there was no crash.
Phrase rescue_words(const Rescue *rescue);

#endif
