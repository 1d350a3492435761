// The search goes through the stages below, each in small pieces so that it can stop after any of
// them. Every change is tried with the game's own step, and so is the whole rescue at the end.
#include "pilot/rescue/rescue.h"

#include "pilot/rescue/change.h"
#include "pilot/rescue/onward.h"

#include <math.h>
#include <stdlib.h>

// The search gives up after a few minutes' work.
static const double MAX_WORK = 200000.0 * RESCUE_WORK_PER_MS;

// A person can aim a flap no finer than this, and the path needs no more points.
static const double MOMENTS_A_SECOND = 60;

// Pixels that a gentle rescue leaves to spare.
static const double GENTLE_CLEARANCE = 3;

// A person's flap comes a little early or late, so good advice works for this long either side of
// the moment that it names. Each second of that room which is missing has a cost.
static const double ROOM_SECONDS = 0.1;
static const double NO_ROOM_COST = 10;

// A change that only puts the crash off by less than this leaves the real saving to a later flap,
// so it is poor advice, and costs this much more.
static const double REPRIEVE_SECONDS = 0.1;
static const double REPRIEVE_COST = 1;

// Summing the steps' times can be out by this much.
static const double ROUNDING_SECONDS = 1e-6;

typedef enum { STAGE_RERUN, STAGE_FILL, STAGE_TRY, STAGE_FLY, STAGE_REFILL } RescueStage;

struct RescueSearch {
    Rescue result;
    RescueStage stage;
    Playback window; // the run where the first flap may be changed
    Playback last;   // the run just before the step that crashes
    ChangeList changes;
    FlapChange best;  // of those that work
    double best_cost; // INFINITY until one does
    int streak;       // how many changes in a row have worked, each a little sooner than the last
    Playback flight;  // with the change that is being tried, or with the best
    bool is_flying;
    int next_flap; // of the best's flight, once it is past the crash
    Onward onward;
};

RescueSearch *rescue_search_new(void) {
    return calloc(1, sizeof(RescueSearch));
}

void rescue_search_free(RescueSearch *search) {
    free(search);
}

void rescue_start(RescueSearch *search, const Replay *replay) {
    search->result.state = replay->outcome.hit ? RESCUE_SEARCHING : RESCUE_NO_CRASH;
    search->stage = STAGE_RERUN;
    search->window = search->last = playback_start(replay);
    search->onward.work = 0;
}

static void step(RescueSearch *search, Playback *playback, bool flap) {
    world_step(&playback->world, &playback->settings, flap, NULL);
    search->onward.work += replay_step_work(&playback->settings);
}

static int moment_ticks(const RescueSearch *search) {
    return (int)ceil(search->last.settings.tick_rate / MOMENTS_A_SECOND);
}

// The first search is for a gentle rescue. Only if there is none does a second take any at all.
static void start_search(RescueSearch *search, bool is_gentle) {
    Playback last = search->last;
    playback_take_events(&last);
    Demands gentle = {flight_of(&last.settings).rest_ticks, GENTLE_CLEARANCE, .is_tidy = true};
    World after = onward_scout_step(last.world, &last.settings);
    onward_start(&search->onward, &after, &last.settings, last.replay->outcome.score,
                 is_gentle ? gentle : (Demands){.rest_ticks = 1});
    search->changes = change_list(&search->window, last.world.tick,
                                  is_gentle ? moment_ticks(search) : 1, !is_gentle);
    search->result.is_gentle = is_gentle;
    search->is_flying = false;
    search->best_cost = INFINITY;
    search->streak = 0;
    search->stage = STAGE_FILL;
}

// `final` is the answer if even the second search has failed.
static void fail(RescueSearch *search, RescueState final) {
    if (search->result.is_gentle) {
        start_search(search, false);
    } else {
        search->result.state = final;
    }
}

static void rerun(RescueSearch *search) {
    Playback *last = &search->last, *window = &search->window;
    Outcome recorded = last->replay->outcome;
    if (last->world.seconds - window->world.seconds > RESCUE_SECONDS + ROUNDING_SECONDS) {
        step(search, window, playback_take_events(window));
        return;
    }
    Playback next = *last;
    step(search, &next, playback_take_events(&next));
    if (!playback_ended(&next)) {
        *last = next;
    } else if (next.world.hit && next.world.hash == recorded.hash) {
        start_search(search, true);
    } else {
        search->result.state = RESCUE_NO_CRASH;
    }
}

static void start_best_flight(RescueSearch *search) {
    Rescue *result = &search->result;
    result->removed = search->best.removed;
    result->added = search->best.added;
    result->first_tick = search->window.world.tick;
    result->flap_count = result->point_count = 0;
    search->flight = search->window;
    search->next_flap = NO_FLAP;
    search->stage = STAGE_FLY;
}

static double cost_of(const RescueSearch *search, FlapChange change) {
    return change_cost(change, search->changes.crash_tick, search->last.settings.tick_rate);
}

// Starts on the next change that could be better than the best so far, or give room to one that is.
static void take_next_change(RescueSearch *search) {
    search->onward.work++;
    if (change_next(&search->changes)) {
        search->flight = search->window;
        search->is_flying =
            cost_of(search, search->changes.change) < search->best_cost + 2 * ROOM_SECONDS;
        if (!search->is_flying) {
            search->streak = 0;
        }
    } else if (search->best_cost < INFINITY) {
        start_best_flight(search);
    } else {
        fail(search, RESCUE_NONE);
    }
}

static bool is_only_a_reprieve(RescueSearch *search) {
    Playback coasting = search->flight;
    double until = coasting.world.seconds + REPRIEVE_SECONDS;
    while (!coasting.world.hit && coasting.world.seconds < until) {
        step(search, &coasting, false);
    }
    return coasting.world.hit;
}

// The change works. If those just before it did too, the advice is the one in their middle.
static void weigh_change(RescueSearch *search) {
    FlapChange change = search->changes.change;
    double cost = 0;
    double room = 0;
    if (is_only_a_reprieve(search)) {
        search->streak = 0;
        cost = REPRIEVE_COST;
    } else if (change.added == NO_FLAP) {
        search->streak = 0;
        room = ROOM_SECONDS / 2; // it needs no aim itself, but the next flap does
    } else if (search->result.is_gentle) {
        double moment = moment_ticks(search) / search->last.settings.tick_rate;
        int either_side = (int)fmin(floor(search->streak / 2.0), round(ROOM_SECONDS / moment));
        search->streak++;
        change.added += either_side * moment_ticks(search);
        room = either_side * moment;
    }
    cost += cost_of(search, change) + NO_ROOM_COST * fmax(ROOM_SECONDS - room, 0);
    if (cost < search->best_cost) {
        search->best = change;
        search->best_cost = cost;
    }
}

static void try_change(RescueSearch *search) {
    World *world = &search->flight.world;
    FlapChange change = search->changes.change;
    bool recorded = playback_take_events(&search->flight);
    bool flap = change_flaps(change, world->tick, recorded);
    bool adds_nothing = recorded && world->tick == change.added;
    bool is_hurried = flap && world->tick - world->last_flap < search->onward.demands.rest_ticks &&
                      (world->tick == change.added || world->last_flap == change.added);
    step(search, &search->flight, flap);
    bool has_failed = world->hit || is_hurried || adds_nothing;
    search->is_flying = !has_failed && world->tick < search->onward.first_tick;
    if (search->is_flying) {
        return;
    }
    if (has_failed || onward_next_flap(&search->onward, world) == SEARCH_NO_WAY) {
        search->streak = 0;
    } else {
        weigh_change(search);
    }
}

// Adds the tick that the best's flight is about to take to the result.
static void note_tick(RescueSearch *search, bool flap) {
    Rescue *result = &search->result;
    const World *world = &search->flight.world;
    if (flap) {
        // Leaving out the last flap and flapping after the crash's tick is just a later flap.
        if (result->added == NO_FLAP && world->tick > search->last.world.tick &&
            world->last_flap < result->removed) {
            result->added = world->tick;
        }
        result->flaps[result->flap_count++] = world->tick;
    }
    bool is_changed = world->tick == result->added;
    bool has_parted = result->point_count > 0 || is_changed || world->tick == result->removed;
    bool is_due = flap || result->point_count == 0 || world->tick % moment_ticks(search) == 0;
    if (has_parted && is_due && result->point_count < RESCUE_MAX_POINTS) {
        result->path[result->point_count++] =
            (RescuePoint){world->distance + BIRD_X, world->bird.y, flap, is_changed};
    }
}

static void finish(RescueSearch *search) {
    Rescue *result = &search->result;
    note_tick(search, false);
    bool is_moved = result->removed != NO_FLAP && result->added != NO_FLAP;
    int changed = result->removed == NO_FLAP ? result->added : result->removed;
    int ticks = (is_moved ? result->added : search->last.world.tick + 1) - changed;
    result->seconds = ticks / search->flight.settings.tick_rate;
    result->state = RESCUE_FOUND;
}

static void fly_best(RescueSearch *search) {
    Playback *flight = &search->flight;
    Onward *onward = &search->onward;
    int flown = flight->world.tick - onward->first_tick;
    if (flight->world.hit || search->result.flap_count == RESCUE_MAX_FLAPS) {
        fail(search, RESCUE_GAVE_UP);
    } else if (onward->reaches_point && flown == onward->search.steps) {
        finish(search);
    } else if (!onward->reaches_point && flown == ONWARD_MAX_TICKS / 2) {
        onward_start(onward, &flight->world, &flight->settings, onward->score, onward->demands);
        search->next_flap = NO_FLAP;
        search->stage = STAGE_REFILL;
    } else {
        if (flown >= 0 && search->next_flap < flight->world.tick) {
            search->next_flap = onward_next_flap(onward, &flight->world);
        }
        bool flap = flown >= 0 ? flight->world.tick == search->next_flap
                               : change_flaps(search->best, flight->world.tick,
                                              playback_take_events(flight));
        note_tick(search, flap);
        step(search, flight, flap);
    }
}

static void do_a_piece(RescueSearch *search) {
    switch (search->stage) {
    case STAGE_RERUN:
        rerun(search);
        break;
    case STAGE_FILL:
        search->stage = onward_fill(&search->onward) ? STAGE_TRY : STAGE_FILL;
        break;
    case STAGE_TRY:
        if (search->is_flying) {
            try_change(search);
        } else {
            take_next_change(search);
        }
        break;
    case STAGE_FLY:
        fly_best(search);
        break;
    case STAGE_REFILL:
        search->stage = onward_fill(&search->onward) ? STAGE_FLY : STAGE_REFILL;
        break;
    }
}

const Rescue *rescue_work(RescueSearch *search, int work) {
    double until = search->onward.work + work;
    while (search->result.state == RESCUE_SEARCHING && search->onward.work < until) {
        do_a_piece(search);
    }
    if (search->result.state == RESCUE_SEARCHING && search->onward.work > MAX_WORK) {
        search->result.state = RESCUE_GAVE_UP;
    }
    return &search->result;
}
