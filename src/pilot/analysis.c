#include "pilot/analysis.h"

#include "pilot/proof.h"
#include "sim/course/gap.h"

#include <math.h>

// The effort, as in Chart, that takes about a millisecond; and what a plan costs besides.
enum { SLICE_EFFORT = 100000, PLAN_EFFORT = 10000 };

// Most settings pass a short series with a much bigger bird. The rest get a long one, or a
// middling one at the later speeds of a course that speeds up, since there are many of those.
static const Series SHORT_SERIES = {.trials = 4, .margin = 5};
static const Series MIDDLING_SERIES = {.trials = 10, .margin = 2};
static const Series LONG_SERIES = {.trials = 36, .margin = 1};

// Each swaying gap is met at another point of its sway, so there is more bad luck to allow for.
static const Series SWAYING_SERIES = {.trials = 36, .margin = 2};

// From one speed that is tried to the next, on a course that speeds up. A bird that hovers in the
// gaps hardly minds the speed; one that must time each pipe does.
static const double HOVERING_SPEED_STEP = 3;
static const double TIMING_SPEED_STEP = 1.15;

// No warning is given of what comes only later than this.
static const double LONG_RUN_SECONDS = 300;

// The hitbox's height with the beak up, as it is for most of a flap.
static double bird_height(const Settings *settings) {
    LegOutline outline = outline_of(settings);
    return outline.above[0] + outline.below[0];
}

static double crossing_seconds(const Settings *settings, double speed) {
    double size = flight_of(settings).size;
    return course_spacing(settings, speed) <= settings->width + size
               ? INFINITY
               : (settings->width + size) / speed;
}

// The height that the bird's path takes up in the `seconds` around the top of a flap.
static double path_height(const Settings *settings, double seconds) {
    Span bounds = {0, flight_of(settings).height};
    for (int halvings = 0; halvings < 50; halvings++) {
        double height = (bounds.top + bounds.bottom) / 2;
        double lasts = sqrt(2 * height / settings->gravity) + flight_fall_seconds(settings, height);
        *(lasts < seconds ? &bounds.top : &bounds.bottom) = height;
    }
    return bounds.bottom;
}

// A flap that comes late starts lower, and the whole arc with it. The slack is the time in which
// the bird, coming down from its last flap, falls through the room that the gap has to spare.
static double slack_seconds(const Settings *settings) {
    double path = path_height(settings, crossing_seconds(settings, settings->speed));
    double spare = fmax(0, fmin(settings->gap, GROUND_Y) - bird_height(settings) - path);
    double from = fmax(0, flight_of(settings).height - spare / 2);
    return flight_fall_seconds(settings, from + spare) - flight_fall_seconds(settings, from);
}

static Analysis measure(const Settings *settings) {
    double tunnel_speed =
        (settings->width + bird_rect((Bird){0}, settings).w) * settings->tick_rate;
    double late_speed = fmin(settings->speed + settings->acceleration * LONG_RUN_SECONDS,
                             course_top_speed(settings));
    Reach steepest = course_steepest(settings);
    return (Analysis){
        .flap_height = flight_flap_height(settings),
        .flap_seconds = flight_flap_seconds(settings),
        .seconds_between_pipes = course_spacing(settings, settings->speed) / settings->speed,
        .max_climb = steepest.climb,
        .max_drop = steepest.drop,
        .step_length = settings->speed / settings->tick_rate,
        .tunnel_speed = tunnel_speed,
        .can_tunnel = settings->method == METHOD_DISCRETE && settings->speed > tunnel_speed,
        .will_tunnel = settings->method == METHOD_DISCRETE && late_speed > tunnel_speed,
        .slack_ms = 1000 * slack_seconds(settings),
    };
}

// What is most likely in the way, when the trials failed but nothing is proved.
static Phrase describe_difficulty(const Settings *settings) {
    double room = fmax(settings->gap - bird_height(settings), 0);
    Phrase text = text_format("No way was found on the hardest courses: ");
    if (settings->sway > 0) {
        text_append(&text, "%.4g px gaps that sway %.4g px in %.3g s.", settings->gap,
                    settings->sway, settings->sway_seconds);
    } else if (flight_flap_height(settings) >= room) {
        text_append(&text, "a flap rises %.1f px; the gap leaves %.1f px.",
                    flight_flap_height(settings), room);
    } else {
        text_append(&text, "the gap leaves %.0f px, and flaps are timed to %.0f ms.", room,
                    1000 * flight_of(settings).beat_seconds);
    }
    return text;
}

static void reject(Analyzer *analyzer) {
    const Settings *settings = &analyzer->settings;
    Analysis *result = &analyzer->result;
    analyzer->finished = true;
    if (result->passable_up_to > 0) {
        result->reason =
            text_format("A way was found only up to %.0f px/s, which the pipes reach after %.0f s.",
                        result->passable_up_to,
                        (result->passable_up_to - settings->speed) / settings->acceleration);
        return;
    }
    result->slack_ms = 0;
    if (!result->impossible) {
        result->reason = describe_difficulty(settings);
    }
    if (analyzer->shrinks) {
        text_append(&result->reason, " (Gaps fully shrunk.)");
    }
}

static Series series_of(const Analyzer *analyzer) {
    if (!analyzer->close_call) {
        return SHORT_SERIES;
    }
    if (analyzer->result.passable_up_to > 0) {
        return MIDDLING_SERIES;
    }
    return analyzer->settings.sway > 0 ? SWAYING_SERIES : LONG_SERIES;
}

static void start_trial(Analyzer *analyzer, int number) {
    analyzer->trial_number = number;
    analyzer->trial =
        trial_start(&analyzer->settings, analyzer->speed, series_of(analyzer), number);
}

static void after_failure(Analyzer *analyzer) {
    if (analyzer->close_call) {
        reject(analyzer);
        return;
    }
    analyzer->close_call = true;
    start_trial(analyzer, 0);
}

// A bird that must time each pipe, or meet each gap somewhere in its sway, may pass a few trials by
// luck. So it never takes the short series, and it flies a real course as well.
static bool needs_timing(const Settings *settings) {
    return !flight_of(settings).can_hover || settings->sway > 0;
}

static void start_series(Analyzer *analyzer, double speed) {
    analyzer->speed = speed;
    analyzer->close_call = needs_timing(&analyzer->settings);
    start_trial(analyzer, 0);
}

static void after_pass(Analyzer *analyzer) {
    const Settings *settings = &analyzer->settings;
    Analysis *result = &analyzer->result;
    bool times_pipes =
        needs_timing(settings) && crossing_seconds(settings, analyzer->speed) < INFINITY;
    int next = analyzer->trial_number + 1;
    if (next < series_of(analyzer).trials) {
        start_trial(analyzer, next);
        return;
    }
    if (next == series_of(analyzer).trials && times_pipes) {
        double from = result->passable_up_to > 0 ? result->passable_up_to : analyzer->speed;
        analyzer->trial_number = next;
        analyzer->trial = trial_start_endurance(settings, from, analyzer->speed);
        return;
    }
    result->passable_up_to = analyzer->speed;
    if (analyzer->speed == course_top_speed(settings)) {
        analyzer->finished = result->passable = true;
        return;
    }
    double step = times_pipes ? TIMING_SPEED_STEP : HOVERING_SPEED_STEP;
    start_series(analyzer, fmin(ceil(analyzer->speed * step), course_top_speed(settings)));
}

// The fastest that the pipes can be moving when the bird leaves the first of the narrowest gaps.
static double speed_for_proof(const Analyzer *analyzer, double first_pipe) {
    const Settings *settings = &analyzer->settings;
    return course_speed(settings, analyzer->shrinks && settings->acceleration > 0
                                      ? INFINITY
                                      : first_pipe + settings->width);
}

void analyzer_start(Analyzer *analyzer, const Settings *settings) {
    Settings shrunk = gap_fully_shrunk(settings);
    *analyzer = (Analyzer){
        .result = measure(&shrunk), .settings = shrunk, .shrinks = shrunk.gap < settings->gap};
    double first_pipe = world_start(&shrunk, 0).first_pipe.position;
    start_series(analyzer, settings->acceleration > 0 ? course_speed(settings, first_pipe - BIRD_X)
                                                      : settings->speed);
    Phrase proof;
    if (proof_of_no_way(&shrunk, speed_for_proof(analyzer, first_pipe), &proof)) {
        analyzer->result.impossible = true;
        analyzer->result.reason = proof;
    }
    // A bird that sinks slowly could outlast the trials.
    if (analyzer->result.impossible || flight_of(settings).climb_speed <= 0) {
        reject(analyzer);
    }
}

bool analyzer_work(Analyzer *analyzer) {
    for (int effort = 0; !analyzer->finished && effort < SLICE_EFFORT;) {
        effort += PLAN_EFFORT + trial_fly(&analyzer->trial);
        if (analyzer->trial.state == TRIAL_FAILED) {
            after_failure(analyzer);
        } else if (analyzer->trial.state == TRIAL_PASSED) {
            after_pass(analyzer);
        }
    }
    return analyzer->finished;
}

Analysis analysis_of(const Settings *settings) {
    Analyzer analyzer;
    analyzer_start(&analyzer, settings);
    while (!analyzer_work(&analyzer)) {
    }
    return analyzer.result;
}
