#include "pilot/search.h"

#include <math.h>
#include <stdlib.h>

// More room than this, in pixels, makes a flap no better.
static const double COMFORT = 10;

// A height can be out by this much, which is far less than the users keep clear of everything.
static const double ROUNDING = 1e-10;

FlapArc search_start_arc(FlapSearch *search, int flap) {
    search->safe[flap].count = 0;
    return (FlapArc){flap, flap, {CEILING_Y, GROUND_Y}};
}

int search_choose_flap(const FlapSearch *search, Bird bird, int step, int rested) {
    double room[SEARCH_MAX_STEPS + 1];
    double comfort = COMFORT + search->extra_room;
    int first = step, natural = SEARCH_NO_WAY;
    for (bool clear = true; clear; step++) {
        if (step == search->steps) {
            room[step++] = comfort;
            break;
        }
        room[step] = step >= rested ? spans_depth(&search->safe[step], bird.y) : -1;
        if (natural == SEARCH_NO_WAY && step >= rested && search->is_low &&
            search->is_low(search->user, step, bird)) {
            natural = step;
        }
        clear = search->glide(search->user, step, &bird);
    }
    natural = natural == SEARCH_NO_WAY ? step : natural;
    int best = SEARCH_NO_WAY;
    double best_worth = -INFINITY;
    for (int i = first; i < step; i++) {
        double worth = fmin(room[i], comfort) - search->step_price * abs(i - natural);
        if (room[i] >= -ROUNDING && worth > best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    return best;
}
