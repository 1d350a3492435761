#include "pilot/chart.h"

#include <math.h>

// The pixels of room that are worth flapping one beat off the natural one.
static const double BEAT_PRICE = 0.1;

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
    for (int i = 0; i < chart->search.steps; i++) {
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
    for (; i < chart->search.steps && bird.y < GROUND_Y; i++) {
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
        if (next == chart->search.steps) {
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

static void find_safe_flaps(Chart *chart, const Arcs *arcs, int beat) {
    FlapArc arc = search_start_arc(&chart->search, beat);
    for (int i = 0;; i++) {
        Leg leg = arcs->flap[i];
        if (i < arcs->rising && arcs->escape[arc.step + 1] >= beat + chart->search.rest) {
            spans_add(&chart->safe[beat], bumping_heights(chart, arc.step, leg, arc.heights));
        }
        // A bump at the very top of the arc is neither of the two paths, and is kept clear of.
        double highest = i == arcs->rising ? -chart->flight.height : leg.end;
        Span heights = span_shared(arc.heights, (Span){CEILING_Y - highest, INFINITY});
        heights = span_shared(heights, corridor_allows(&chart->corridor, arc.step, leg));
        if (!search_follow_arc(&chart->search, &arc, leg.end, heights)) {
            return;
        }
        chart->effort += 1 + chart->safe[arc.step].count;
    }
}

void chart_fill(Chart *chart, int beats) {
    Arcs arcs = {0};
    chart->search.steps = beats;
    trace_flap(&arcs, chart);
    trace_fall(&arcs, chart);
    arcs.escape[beats] = 2 * BEATS_AHEAD;
    for (int beat = beats - 1; beat >= 0; beat--) {
        find_safe_flaps(chart, &arcs, beat);
        arcs.escape[beat] = find_escape(chart, &arcs, beat);
    }
}

static bool glide(void *user, int beat, Bird *bird) {
    const Chart *chart = user;
    Bird next = leg_fly(*bird, &chart->settings, chart->flight.beat_ticks);
    Leg leg = leg_between(*bird, next, chart->flight.beat_ticks, &chart->outline, &chart->settings);
    Span allowed = corridor_allows(&chart->corridor, beat, leg);
    *bird = next;
    return allowed.top <= 0 && allowed.bottom >= 0;
}

// Half a flap below the middle of the next gap.
static bool is_low(void *user, int beat, Bird bird) {
    const Chart *chart = user;
    return bird.y >= chart->corridor.openings[beat].aim + chart->flight.height / 2;
}

void chart_start(Chart *chart, const World *world, const Settings *settings, Handicap handicap) {
    chart->settings = *settings;
    chart->flight = flight_of(settings);
    chart->outline = outline_of(settings);
    chart->search = (FlapSearch){chart->safe, 0,     chart->flight.rest_beats, glide,
                                 is_low,      chart, .step_price = BEAT_PRICE};
    chart->effort = 0;
    corridor_build(&chart->corridor, world, settings, handicap);
}
