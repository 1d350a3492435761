#include "pilot/chart.h"

#include <math.h>

// The two paths that the bird can be on, beat by beat.
typedef struct {
    Leg flap[BEATS_AHEAD]; // after a flap at y = 0, with no ceiling
    int rising;            // how many of those legs only rise
    Leg fall[BEATS_AHEAD]; // after bumping the ceiling
    // The bump can come at any tick of its beat, so the fall may be this much further along.
    double lead[BEATS_AHEAD];
    int fall_count;
    // For a bird that is at the ceiling when a beat starts: a later beat on which it can safely
    // flap, as late as it could need to wait; 0 if there is none.
    int escape[BEATS_AHEAD + 1];
} Arcs;

static void trace_flap(Arcs *arcs, const Chart *chart) {
    const Settings *settings = &chart->settings;
    // Started this low, the arc never meets the ceiling.
    double low = settings->flap_speed * settings->flap_speed / settings->gravity;
    Bird bird = {.speed = -settings->flap_speed};
    arcs->rising = 0;
    for (int i = 0; i < chart->beats; i++) {
        Bird next = bird_coast(bird, settings, chart->flight.beat_seconds);
        arcs->flap[i] =
            leg_between((Bird){bird.y + low, bird.speed}, (Bird){next.y + low, next.speed},
                        chart->flight.beat_ticks, &chart->outline, settings);
        arcs->flap[i].start = bird.y;
        arcs->flap[i].end = next.y;
        arcs->rising += next.speed <= 0;
        bird = next;
    }
}

static void trace_fall(Arcs *arcs, const Chart *chart) {
    const Settings *settings = &chart->settings;
    int ticks = chart->flight.beat_ticks;
    Bird bird = {.y = CEILING_Y};
    int i = 0;
    for (; i < chart->beats && bird.y < GROUND_Y; i++) {
        Bird next = leg_fly(bird, settings, ticks);
        Bird early = leg_fly(next, settings, ticks - 1);
        arcs->lead[i] = early.y - next.y;
        arcs->fall[i] =
            leg_between(bird, (Bird){next.y, early.speed}, ticks, &chart->outline, settings);
        arcs->fall[i].below += arcs->lead[i];
        bird = next;
    }
    arcs->fall_count = i;
}

static int find_escape(Chart *chart, const Arcs *arcs, int beat) {
    int escape = 0;
    for (int i = 0; i < arcs->fall_count && escape < beat + chart->flight.rest_beats; i++) {
        int next = beat + i + 1;
        Span allowed = corridor_allows(&chart->corridor, beat + i, arcs->fall[i]);
        chart->effort++;
        if (allowed.top > 0 || allowed.bottom < 0) {
            break;
        }
        if (next == chart->beats) {
            return 2 * BEATS_AHEAD;
        }
        double doubt = arcs->lead[i] / 2;
        if (spans_depth(&chart->safe[next], arcs->fall[i].end + doubt) >= doubt) {
            escape = next;
        }
    }
    return escape;
}

// Of the flaps from `heights`, those that bump the ceiling on this leg and hit nothing else on it.
static Span bumping_heights(const Chart *chart, int beat, Leg leg, Span heights) {
    Span open = chart->corridor.openings[beat].heights;
    if (CEILING_Y - leg.above < open.top) {
        return (Span){1, 0};
    }
    double lowest = fmin(CEILING_Y - leg.end, open.bottom - leg.below - leg.start);
    return span_shared(heights, (Span){-INFINITY, lowest});
}

// Follows the arc from every height at once. `heights` are those that have hit nothing so far.
static void find_safe_flaps(Chart *chart, const Arcs *arcs, int beat) {
    Spans *safe = &chart->safe[beat];
    int rested = beat + chart->flight.rest_beats;
    Span heights = {CEILING_Y, GROUND_Y};
    safe->count = 0;
    for (int i = 0; !span_is_empty(heights); i++) {
        int next = beat + i + 1;
        Leg leg = arcs->flap[i];
        if (i < arcs->rising && arcs->escape[next] >= rested) {
            spans_add(safe, bumping_heights(chart, beat + i, leg, heights));
        }
        // A bump at the very top of the arc is neither of the two paths, and is kept clear of.
        double highest = i == arcs->rising ? -chart->flight.height : leg.end;
        heights = span_shared(heights, (Span){CEILING_Y - highest, INFINITY});
        heights = span_shared(heights, corridor_allows(&chart->corridor, beat + i, leg));
        if (next == chart->beats) {
            spans_add(safe, heights);
            return;
        }
        const Spans *later = &chart->safe[next];
        for (int j = 0; next >= rested && j < later->count; j++) {
            Span moved = {later->items[j].top - leg.end, later->items[j].bottom - leg.end};
            spans_add(safe, span_shared(heights, moved));
        }
        chart->effort += 1 + later->count;
    }
}

void chart_fill(Chart *chart, int beats) {
    Arcs arcs = {0};
    chart->beats = beats;
    trace_flap(&arcs, chart);
    trace_fall(&arcs, chart);
    arcs.escape[beats] = 2 * BEATS_AHEAD;
    for (int beat = beats - 1; beat >= 0; beat--) {
        find_safe_flaps(chart, &arcs, beat);
        arcs.escape[beat] = find_escape(chart, &arcs, beat);
    }
}

void chart_start(Chart *chart, const World *world, const Settings *settings, Handicap handicap) {
    chart->settings = *settings;
    chart->flight = flight_of(settings);
    chart->outline = outline_of(settings);
    chart->beats = chart->effort = 0;
    corridor_build(&chart->corridor, world, settings, handicap);
}
