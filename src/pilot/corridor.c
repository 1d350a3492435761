#include "pilot/corridor.h"

#include "sim/course/gap.h"

#include <limits.h>
#include <math.h>

// Kept clear of everything, so that neither rounding nor collision.edges can matter.
static const double HAIR = 1e-5;

// Pipes that come thicker than this are all at one height, and as good as a tunnel.
enum { MAX_PIPES_AHEAD = 2 * BEATS_AHEAD };

typedef struct {
    const Settings *settings;
    Handicap handicap;
    bool whole_beats;               // a beat is several ticks, and counts as a whole
    double seconds, beat_seconds;   // when the first beat starts, and how long each lasts
    double half;                    // of the hitbox's width, with the handicap
    double bird_x[BEATS_AHEAD + 1]; // along the course, at the start of each beat
} Survey;

// A round bird that is `away` from a pipe's side can be this much nearer to its lip than a box,
// unless pipes are so close that it is under the next one by then.
static double corner_relief(const Survey *survey, double away) {
    const Settings *settings = survey->settings;
    if (settings->shape != SHAPE_CIRCLE ||
        course_spacing(settings, settings->speed) < settings->width + 2 * survey->half) {
        return 0;
    }
    double radius = bird_rect((Bird){0}, settings).w / 2;
    double inside = fmax(0, fmin(away - survey->handicap.wider - HAIR, radius));
    return radius - sqrt(radius * radius - inside * inside);
}

// A swaying gap counts as open only where it is open at every test in the beat.
static Span gap_in_beat(const Survey *survey, int beat, Pipe pipe, bool only_at_its_end) {
    double end = survey->seconds + (beat + 1) * survey->beat_seconds;
    return gap_during(pipe, survey->settings, only_at_its_end ? end : end - survey->beat_seconds,
                      end);
}

static void narrow_opening(Opening *opening, const Survey *survey, int beat, Pipe pipe,
                           double width) {
    double start = survey->bird_x[beat];
    double step = survey->bird_x[beat + 1] - start;
    double enters = (pipe.position - survey->half - start) / step;
    double leaves = (pipe.position + width + survey->half - start) / step;
    double from = fmax(enters, 0), to = fmin(leaves, 1);
    if (survey->whole_beats) {
        from = 0, to = 1;
    } else if (survey->settings->method == METHOD_DISCRETE) {
        if (enters <= 0 && leaves < 1) {
            return; // the tick ends beyond the pipe
        }
        // A pipe that one step would jump is still flown through its gap.
        from = to = leaves >= 1 ? 1 : (enters + leaves) / 2;
    }
    double away =
        fmax(pipe.position - (start + to * step), start + from * step - pipe.position - width);
    double margin = survey->handicap.taller + HAIR - corner_relief(survey, away);
    Span gap =
        gap_in_beat(survey, beat, pipe, from == 1 && survey->settings->method == METHOD_DISCRETE);
    opening->heights = span_shared(opening->heights, (Span){gap.top + margin, gap.bottom - margin});
    opening->from = fmin(opening->from, from);
    opening->to = fmax(opening->to, to);
}

static bool are_joined(Pipe pipe, Pipe next, const Settings *settings) {
    return course_spacing(settings, course_top_speed(settings)) <= settings->width &&
           next.gap_top == pipe.gap_top &&
           gap_height(settings, next.number) == gap_height(settings, pipe.number);
}

// The middle of the gap at the start of `beat`.
static double gap_middle(const Survey *survey, int beat, Pipe pipe) {
    double top = gap_at(pipe, survey->settings, survey->seconds + beat * survey->beat_seconds).top;
    return top + gap_height(survey->settings, pipe.number) / 2;
}

static void add_pipes(Corridor *corridor, const Survey *survey, const World *world) {
    const Settings *settings = survey->settings;
    CourseRecipe recipe = {world->seed, world->physics, survey->handicap.stairs};
    Pipe pipe = world->first_pipe;
    int first = 0; // the first beat that begins before the bird has left `pipe`
    for (int count = 0; first != BEATS_AHEAD; count += (first > 0)) {
        Pipe next = course_next(pipe, settings, recipe);
        double width = settings->width;
        if (are_joined(pipe, next, settings) || count == MAX_PIPES_AHEAD) {
            width = INFINITY;      // this pipe stands for all the rest,
            pipe.number = INT_MAX; // and so has their narrowest gap
        }
        double enters = pipe.position - survey->half;
        double leaves = pipe.position + width + survey->half;
        int beat = first > 0 ? first - 1 : 0;
        for (; beat < BEATS_AHEAD && survey->bird_x[beat] <= leaves; beat++) {
            if (survey->bird_x[beat + 1] >= enters) {
                narrow_opening(&corridor->openings[beat], survey, beat, pipe, width);
            }
        }
        for (; first < beat; first++) {
            corridor->openings[first].aim = gap_middle(survey, first, pipe);
        }
        pipe = next;
    }
}

void corridor_build(Corridor *corridor, const World *world, const Settings *settings,
                    Handicap handicap) {
    Flight flight = flight_of(settings);
    Survey survey = {.settings = settings,
                     .handicap = handicap,
                     .whole_beats = flight.beat_ticks > 1,
                     .seconds = world->seconds,
                     .beat_seconds = flight.beat_seconds,
                     .half = flight.size / 2 + handicap.wider + HAIR};
    double distance = world->distance;
    survey.bird_x[0] = distance + BIRD_X;
    for (int beat = 0; beat < BEATS_AHEAD; beat++) {
        corridor->openings[beat] = (Opening){.heights = {-INFINITY, INFINITY}, .from = 1, .to = 0};
        distance += course_scroll(settings, distance, flight.beat_seconds);
        survey.bird_x[beat + 1] = distance + BIRD_X;
    }
    corridor->ground = GROUND_Y - handicap.taller - HAIR;
    add_pipes(corridor, &survey, world);
}

Span corridor_allows(const Corridor *corridor, int beat, Leg leg) {
    const Opening *opening = &corridor->openings[beat];
    double first = leg.start + (leg.end - leg.start) * opening->from;
    double last = leg.start + (leg.end - leg.start) * opening->to;
    double top = (first < last ? first : last) - leg.above;
    double bottom = (first < last ? last : first) + leg.below;
    return span_shared((Span){opening->heights.top - top, opening->heights.bottom - bottom},
                       (Span){-INFINITY, corridor->ground - leg.end - leg.below});
}
