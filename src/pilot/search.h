// The search for safe flaps, which the autopilot and the rescue share. For each step ahead it finds
// the heights from which a flap is safe.
//
// A flap sets the bird's speed, so what follows is always the same arc, only moved up or down. A
// flap is safe if its arc hits nothing until it reaches a place where another flap is safe, or
// until the last step. So the steps are filled in from the last one backward, and since each test
// moves or trims whole ranges of heights, they cover every way to fly without trying each.
//
// Its users say what is in the way: chart.c quickly and on the safe side, rescue/onward.c exactly.
#ifndef PILOT_SEARCH_H
#define PILOT_SEARCH_H

#include "sim/bird.h"
#include "sim/spans.h"

enum { SEARCH_MAX_STEPS = 4096, SEARCH_NO_WAY = -1 };

typedef struct {
    Spans *safe; // for each step
    int steps;
    int rest; // the fewest steps from one flap to the next

    // Flies the bird through one step with no flap. False if it hits something.
    bool (*glide)(void *user, int step, Bird *bird);
    // Whether a person would flap from here. May be NULL, for as late as possible.
    bool (*is_low)(void *user, int step, Bird bird);
    void *user;
    double step_price; // the pixels of room that are worth flapping one step off that moment
    double extra_room; // pixels that it values, beyond the usual few
} FlapSearch;

// The arc of the flap in one step, followed from every height at once.
typedef struct {
    int flap;
    int step;     // that it has come to
    Span heights; // of the flaps that have hit nothing so far
} FlapArc;

// All later steps must have been filled in.
FlapArc search_start_arc(FlapSearch *search, int flap);

// Takes the arc through its step, which it ends `drop` below the flap, and which the flaps from
// `heights` survive. False once the arc has ended, and its flap's step is filled in. It is inline
// because the search spends most of its time here.
static inline bool search_follow_arc(FlapSearch *search, FlapArc *arc, double drop, Span heights) {
    Spans *safe = &search->safe[arc->flap];
    arc->heights = heights;
    if (++arc->step == search->steps) {
        spans_add(safe, heights);
        return false;
    }
    const Spans *later = &search->safe[arc->step];
    for (int i = 0; arc->step >= arc->flap + search->rest && i < later->count; i++) {
        Span moved = {later->items[i].top - drop, later->items[i].bottom - drop};
        spans_add(safe, span_shared(heights, moved));
    }
    return !span_is_empty(heights);
}

// The bird is at the start of `step`, and may flap from `rested` on. Returns the step of its next
// flap, which is `steps` if it needs none. It prefers one with room to spare.
int search_choose_flap(const FlapSearch *search, Bird bird, int step, int rested);

#endif
