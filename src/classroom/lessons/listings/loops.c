#include "classroom/lessons/listings/loops.h"

#include <math.h>
#include <string.h>

int first_hit(Rect player, const Rect cars[], int count) {
    for (int i = 0; i < count; i++) {
        if (aabb_hit(player, cars[i])) {
            return i; // one is enough: stop looking
        }
    }
    return -1; // every car was tested, and missed
}

Thing *find_by_index(Things *all, int index) {
    if (index >= 0 && index < all->count) {
        return &all->boxes[index]; // found, with no search at all
    }
    return NULL; // nothing: it is past the end
}

Thing *find_by_name(Things *all, const char *name) {
    for (int i = 0; i < all->count; i++) {
        if (strcmp(all->boxes[i].name, name) == 0) {
            return &all->boxes[i]; // found: the first with this name
        }
    }
    return NULL; // nothing: no box has it
}

Thing *find_by_id(Things *all, int id) {
    for (int i = 0; i < all->count; i++) {
        if (all->boxes[i].id == id) {
            return &all->boxes[i]; // found: the only one with this id
        }
    }
    return NULL; // nothing: it has been deleted
}

static const double TICK = 1.0 / 60;

// The sums that most games start with. Flappy's own bird uses an exact
// formula instead.
static void fly(Flap *flap, double seconds) {
    if (flap->y > 0) {
        return; // it has landed
    }
    flap->speed += flap->gravity * seconds;
    flap->y += flap->speed * seconds;
    flap->top = fmin(flap->top, flap->y);
    flap->flown += seconds;
}

void frame_with_one_step(Flap *flap, double seconds) {
    (void)seconds;   // the clock is ignored,
    fly(flap, TICK); // so more frames make a faster game
}

void frame_with_scaled_step(Flap *flap, double seconds) {
    fly(flap, seconds); // a different sum on every screen
}

void frame_with_fixed_steps(Flap *flap, double seconds) {
    flap->saved += seconds;
    while (flap->saved >= TICK) { // perhaps twice, perhaps not at all
        fly(flap, TICK);          // the same sum on every screen
        flap->saved -= TICK;
    }
}
