#include "pilot/plan.h"

#include "pilot/chart.h"

#include <math.h>
#include <stdlib.h>

// More room than this, in pixels, makes a flap no better.
static const double COMFORT = 10;

// The pixels of room that are worth flapping one beat off the natural one.
static const double BEAT_PRICE = 0.1;

enum { NO_WAY = -1 };

static bool is_low(const Chart *chart, int beat, Bird bird) {
    return bird.y >= chart->corridor.openings[beat].aim + chart->flight.height / 2;
}

// The bird is at the start of `beat`, and may flap from `rested` on. Returns the beat of its next
// flap, which is the chart's end if it needs none.
static int choose_flap(const Chart *chart, Bird bird, int beat, int rested) {
    double room[BEATS_AHEAD + 1];
    int first = beat, natural = NO_WAY;
    for (bool clear = true; clear; beat++) {
        if (beat == chart->beats) {
            room[beat++] = COMFORT;
            break;
        }
        room[beat] = beat >= rested ? spans_depth(&chart->safe[beat], bird.y) : -1;
        if (natural == NO_WAY && beat >= rested && is_low(chart, beat, bird)) {
            natural = beat;
        }
        int ticks = chart->flight.beat_ticks;
        Bird next = leg_fly(bird, &chart->settings, ticks);
        Leg leg = leg_between(bird, next, ticks, &chart->outline, &chart->settings);
        Span allowed = corridor_allows(&chart->corridor, beat, leg);
        clear = allowed.top <= 0 && allowed.bottom >= 0;
        bird = next;
    }
    natural = natural == NO_WAY ? beat : natural;
    int best = NO_WAY;
    double best_worth = -INFINITY;
    for (int i = first; i < beat; i++) {
        double worth = fmin(room[i], COMFORT) - BEAT_PRICE * abs(i - natural);
        if (room[i] >= 0 && worth > best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    return best;
}

static bool follow_chart(Plan *plan, const Chart *chart, Bird bird, int rested) {
    *plan = (Plan){.beats = (chart->beats + PLAN_SHARE - 1) / PLAN_SHARE};
    for (int beat = 0;;) {
        int flap = choose_flap(chart, bird, beat, rested);
        if (flap == NO_WAY || flap >= plan->beats) {
            return flap != NO_WAY;
        }
        plan->flaps[flap] = true;
        bird = leg_fly(bird, &chart->settings, (flap - beat) * chart->flight.beat_ticks);
        bird.speed = -chart->settings.flap_speed;
        beat = flap;
        rested = flap + chart->flight.rest_beats;
    }
}

Plan plan_make(const World *world, const Settings *settings, Handicap handicap) {
    Chart chart;
    chart_start(&chart, world, settings, handicap);
    double wait = (double)world->last_flap + chart.flight.rest_ticks - world->tick;
    int rested = (int)ceil(fmax(wait, 0) / chart.flight.beat_ticks);

    // With no way through, look less and less far ahead; in the end, just head for the gap.
    Plan plan;
    int beats = BEATS_AHEAD;
    for (; beats > 0; beats /= 2) {
        chart_fill(&chart, beats);
        if (follow_chart(&plan, &chart, world->bird, rested)) {
            break;
        }
    }
    if (beats == 0) {
        plan = (Plan){.beats = 1, .flaps = {rested == 0 && is_low(&chart, 0, world->bird)}};
    }
    plan.safe = beats == BEATS_AHEAD;
    plan.beat_ticks = chart.flight.beat_ticks;
    plan.effort = chart.effort;
    return plan;
}
