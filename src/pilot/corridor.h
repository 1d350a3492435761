// The pipes ahead as the bird will meet them: for each beat, the heights that are open.
#ifndef PILOT_CORRIDOR_H
#define PILOT_CORRIDOR_H

#include "pilot/leg.h"
#include "sim/spans.h"
#include "sim/world.h"

// What the analysis makes harder than it really is. For the real game it is {0}.
typedef struct {
    int stairs;           // as in CourseRecipe
    double wider, taller; // pixels added to each side of the hitbox
} Handicap;

typedef struct {
    Span heights;    // between the pipes that the bird meets in this beat, if any
    double from, to; // the part of the beat, from 0 to 1, in which they can be hit
    double aim;      // the middle of the gap that the bird is in or comes to next
} Opening;

typedef struct {
    Opening openings[BEATS_AHEAD];
    double ground;
} Corridor;

void corridor_build(Corridor *corridor, const World *world, const Settings *settings,
                    Handicap handicap);

// How far down the leg can be moved and still hit nothing in this beat. Up is below 0.
Span corridor_allows(const Corridor *corridor, int beat, Leg leg);

#endif
