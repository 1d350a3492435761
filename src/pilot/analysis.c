#include "pilot/analysis.h"

#include "sim/course/reach.h"

#include <math.h>

// The effort, as in Chart, that takes about a millisecond; and what a plan costs besides.
enum { SLICE_EFFORT = 100000, PLAN_EFFORT = 10000 };

// Most settings pass a short exam with a much bigger bird. The rest get a long one, or a
// middling one at the later speeds of a course that speeds up, since there are many of those.
// A bird that cannot hover may pass a few trials by luck, so it never starts on the short one.
static const Exam SHORT_EXAM = {.trials = 4, .margin = 5};
static const Exam MIDDLING_EXAM = {.trials = 10, .margin = 2};
static const Exam LONG_EXAM = {.trials = 36, .margin = 1};

// From one speed that is tried to the next, on a course that speeds up. A bird that hovers in the
// gaps hardly minds the speed; one that must time each pipe does.
static const double HOVERING_SPEED_STEP = 3;
static const double TIMING_SPEED_STEP = 1.15;

// The hitbox's height with the beak up, as it is for most of a flap.
static double bird_height(const Settings *settings) {
    Outline outline = outline_of(settings);
    return outline.above[0] + outline.below[0];
}

static double crossing_seconds(const Settings *settings, double speed) {
    double size = flight_of(settings).size;
    return settings->spacing <= settings->width + size ? INFINITY
                                                       : (settings->width + size) / speed;
}

// The least height that the bird's path can take up in `seconds`: that around the top of a flap.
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
    double height = settings->flap_speed * settings->flap_speed / (2 * settings->gravity);
    double tunnel_speed =
        (settings->width + bird_rect((Bird){0}, settings).w) * settings->tick_rate;
    Span after_lowest = reach_next_gap(settings, GROUND_Y, settings->speed);
    Span after_highest = reach_next_gap(settings, CEILING_Y, settings->speed);
    return (Analysis){
        .flap_height = height,
        .flap_seconds =
            settings->flap_speed / settings->gravity + flight_fall_seconds(settings, height),
        .seconds_between_pipes = settings->spacing / settings->speed,
        .max_climb = after_lowest.bottom - after_lowest.top,
        .max_drop = after_highest.bottom - after_highest.top,
        .step_length = settings->speed / settings->tick_rate,
        .tunnel_speed = tunnel_speed,
        .can_tunnel = settings->method == METHOD_DISCRETE && settings->speed > tunnel_speed,
        .will_tunnel = settings->method == METHOD_DISCRETE && settings->acceleration > 0 &&
                       tunnel_speed < MAX_PIPE_SPEED,
        .slack_ms = 1000 * slack_seconds(settings),
    };
}

static Phrase explain_failure(const Settings *settings, double speed) {
    Flight flight = flight_of(settings);
    double room = settings->gap - bird_height(settings);
    double path = path_height(settings, crossing_seconds(settings, speed));
    if (room <= 0) {
        return text_format("The gap is %.4g px and the bird is %.4g px tall.", settings->gap,
                           bird_height(settings));
    }
    if (flight.climb_speed <= 0) {
        return text_format("Flapping %.2g times a second, the bird still sinks %.0f px/s.",
                           1 / (flight.rest_beats * flight.beat_seconds), fabs(flight.climb_speed));
    }
    if (path >= room) {
        return text_format("Inside a pipe the bird rises or falls at least %.1f px, but the gap "
                           "leaves it %.1f px.",
                           path, room);
    }
    if (flight.height >= room) {
        return text_format("A flap rises %.0f px, the gap leaves %.0f px, and no rhythm of flaps "
                           "fits pipes %.3g s apart.",
                           flight.height, room, settings->spacing / speed);
    }
    return text_format("A flap rises %.0f px and the gap leaves %.0f px: too tight when flaps can "
                       "only be timed to %.0f ms.",
                       flight.height, room, 1000 * flight.beat_seconds);
}

static void reject(Analyzer *analyzer) {
    const Settings *settings = &analyzer->settings;
    Analysis *result = &analyzer->result;
    analyzer->finished = true;
    if (result->passable_up_to > 0) {
        result->reason =
            text_format("It can be flown only up to %.0f px/s, which it reaches "
                        "after %.0f s.",
                        result->passable_up_to,
                        (result->passable_up_to - settings->speed) / settings->acceleration);
    } else {
        result->reason = explain_failure(settings, analyzer->speed);
        result->slack_ms = 0;
    }
}

static Exam exam_of(const Analyzer *analyzer) {
    if (!analyzer->close_call) {
        return SHORT_EXAM;
    }
    return analyzer->result.passable_up_to > 0 ? MIDDLING_EXAM : LONG_EXAM;
}

static void start_trial(Analyzer *analyzer, int number) {
    analyzer->trial_number = number;
    analyzer->trial = trial_start(&analyzer->settings, analyzer->speed, exam_of(analyzer), number);
}

static void after_failure(Analyzer *analyzer) {
    if (analyzer->close_call) {
        reject(analyzer);
        return;
    }
    analyzer->close_call = true;
    start_trial(analyzer, 0);
}

static bool needs_endurance(const Settings *settings) {
    return !flight_of(settings).can_hover && settings->acceleration == 0 &&
           isfinite(crossing_seconds(settings, 1));
}

static void after_pass(Analyzer *analyzer) {
    if (analyzer->trial_number + 1 < exam_of(analyzer).trials) {
        start_trial(analyzer, analyzer->trial_number + 1);
        return;
    }
    const Settings *settings = &analyzer->settings;
    if (++analyzer->trial_number == exam_of(analyzer).trials && needs_endurance(settings)) {
        analyzer->trial = trial_start_endurance(settings);
        return;
    }
    analyzer->result.passable_up_to = analyzer->speed;
    if (analyzer->settings.acceleration == 0 || analyzer->speed == MAX_PIPE_SPEED) {
        analyzer->finished = analyzer->result.passable = true;
        return;
    }
    bool hovers = flight_of(settings).can_hover || isinf(crossing_seconds(settings, 1));
    double step = hovers ? HOVERING_SPEED_STEP : TIMING_SPEED_STEP;
    analyzer->speed = fmin(ceil(analyzer->speed * step), MAX_PIPE_SPEED);
    analyzer->close_call = false;
    start_trial(analyzer, 0);
}

void analyzer_start(Analyzer *analyzer, const Settings *settings) {
    double to_first_pipe = world_start(settings, 0).first_pipe.position - BIRD_X;
    *analyzer = (Analyzer){
        .result = measure(settings),
        .settings = *settings,
        .close_call = !flight_of(settings).can_hover,
        .speed =
            settings->acceleration > 0 ? course_speed(settings, to_first_pipe) : settings->speed,
    };
    start_trial(analyzer, 0);
    // A bird that sinks slowly could outlast the trials.
    if (flight_of(settings).climb_speed <= 0) {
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
