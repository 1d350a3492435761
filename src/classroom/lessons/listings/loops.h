// The lessons' own code to copy, in the same plain C as src/collide: a loop
// over cars, three searches, and three ways of keeping time.
#ifndef LESSONS_LOOPS_H
#define LESSONS_LOOPS_H

#include "collide/plain.h"

// The place of the first car that the player hits, or -1.
int first_hit(Rect player, const Rect cars[], int count);

typedef struct Thing {
    const char *name;
    int id;
    Rect rect;
    int paint;
} Thing;

typedef struct Things {
    Thing boxes[10];
    int count;
} Things;

Thing *find_by_index(Things *all, int index);
Thing *find_by_name(Things *all, const char *name);
Thing *find_by_id(Things *all, int id);

typedef struct Flap {
    double y, speed, gravity; // y is 0 at the start, and less above it
    double top;               // the least y so far
    double flown;             // seconds
    double saved;             // seconds not yet spent on a tick
} Flap;

void frame_with_one_step(Flap *flap, double seconds);
void frame_with_scaled_step(Flap *flap, double seconds);
void frame_with_fixed_steps(Flap *flap, double seconds);

#endif
