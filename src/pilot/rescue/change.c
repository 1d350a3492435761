#include "pilot/rescue/change.h"

#include <stdlib.h>

// Costs are counted in seconds that a flap is moved by.
static const double ADD_OR_REMOVE_COST = 0.35;
static const double AGE_COST = 0.2;    // for each second from the change to the crash
static const double TAKE_OFF_COST = 5; // the first flap starts the run, so a player cannot move it
static const double FLIP_COST = 10;    // more than any change that works alone

ChangeList change_list(const Playback *window, int crash_tick, int stride, bool may_flip) {
    return (ChangeList){.change = {NO_FLAP, NO_FLAP, may_flip ? crash_tick : NO_FLAP},
                        .replay = window->replay,
                        .first_tick = window->world.tick,
                        .crash_tick = crash_tick,
                        .stride = stride,
                        .may_flip = may_flip,
                        .first_event = window->next_event,
                        .event = window->replay->event_count};
}

static bool remove_next(ChangeList *list) {
    while (list->event > list->first_event) {
        ReplayEvent event = list->replay->events[--list->event];
        if (event.setting == EVENT_FLAP && event.tick <= list->crash_tick) {
            list->change.removed = event.tick;
            list->change.added = NO_FLAP;
            return true;
        }
    }
    return false;
}

// Like three nested loops, with `flipped` innermost. Both `added` and `removed` start at NO_FLAP
// and then go back in time.
bool change_next(ChangeList *list) {
    FlapChange *change = &list->change;
    if (list->may_flip && change->flipped == NO_FLAP) {
        change->flipped = list->crash_tick;
        return true;
    }
    change->flipped = NO_FLAP;
    change->added = change->added == NO_FLAP ? list->crash_tick : change->added - list->stride;
    return change->added >= list->first_tick || remove_next(list);
}

double change_cost(FlapChange change, int crash_tick, double tick_rate) {
    bool is_moved = change.removed != NO_FLAP && change.added != NO_FLAP;
    int latest = change.removed > change.added ? change.removed : change.added;
    double cost = is_moved ? abs(change.added - change.removed) / tick_rate : ADD_OR_REMOVE_COST;
    cost += AGE_COST * (crash_tick - latest) / tick_rate;
    if (change.removed == 0) {
        cost += TAKE_OFF_COST;
    }
    if (change.flipped != NO_FLAP) {
        cost += FLIP_COST;
    }
    return cost;
}

bool change_flaps(FlapChange change, int tick, bool recorded) {
    bool flaps = tick == change.added || (recorded && tick != change.removed);
    return flaps != (tick == change.flipped);
}
