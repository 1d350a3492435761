#include "pilot/plan.h"

#include "pilot/chart.h"

#include <math.h>

static bool follow_chart(Plan *plan, const Chart *chart, Bird bird, int rested) {
    *plan = (Plan){.beats = (chart->search.steps + PLAN_SHARE - 1) / PLAN_SHARE};
    for (int beat = 0;;) {
        int flap = search_choose_flap(&chart->search, bird, beat, rested);
        if (flap == SEARCH_NO_WAY || flap >= plan->beats) {
            return flap != SEARCH_NO_WAY;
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
        plan = (Plan){.beats = 1,
                      .flaps = {rested == 0 && chart.search.is_low(&chart, 0, world->bird)}};
    }
    plan.safe = beats == BEATS_AHEAD;
    plan.beat_ticks = chart.flight.beat_ticks;
    plan.effort = chart.effort;
    return plan;
}
