#include "pilot/trial.h"

#include "base/array.h"
#include "pilot/plan.h"

#include <math.h>

// A trial is passed once the bird has flown both this many plans and this many pipes.
enum { TRIAL_PLANS = 12, TRIAL_PIPES = 12, ENDURANCE_PLANS = 200 };

// Zigzags, staircases and ordinary courses, as in CourseRecipe.
static const int STAIRS[] = {1, 0, 4, 0, 2, 0};

// A unit of margin adds this many pixels, and this share of the fall in one beat, to the hitbox's
// top and to its bottom. It stands for the bad luck that a few trials do not meet.
static const double SPARE_PIXELS = 0.25;
static const double SPARE_SHARE = 0.1;

// Makes the settings quick to fly, and no easier. `far` is as far as the autopilot always sees.
static void shorten(Settings *settings, double beat_length, double far) {
    if (settings->spacing < beat_length) {
        settings->spacing = settings->width = beat_length; // a tunnel, with fewer pipes
        settings->method = METHOD_SWEPT;
    }
    double between = fmin(settings->spacing - settings->width, far + flight_of(settings).size);
    settings->width = fmin(settings->width, far);
    settings->spacing = settings->width + fmax(between, 0);
}

Trial trial_start(const Settings *settings, double speed, Series series, int number) {
    Trial trial = {.settings = *settings, .plans_left = TRIAL_PLANS, .pipes_needed = TRIAL_PIPES};
    trial.settings.speed = speed;
    trial.settings.spacing = course_spacing(settings, speed);
    trial.settings.acceleration = trial.settings.seconds_apart = 0;
    Flight flight = flight_of(settings);
    double beat_length = speed * flight.beat_seconds;
    double far = beat_length * BEATS_AHEAD * (PLAN_SHARE - 1) / PLAN_SHARE;
    shorten(&trial.settings, beat_length, far);

    double fall = fmin(settings->flap_speed, settings->max_fall_speed) * flight.beat_seconds;
    trial.handicap = (Handicap){.stairs = STAIRS[number % COUNT_OF(STAIRS)],
                                .wider = beat_length / series.trials / 2,
                                .taller = series.margin * (SPARE_PIXELS + SPARE_SHARE * fall)};
    CourseRecipe recipe = {(uint64_t)(number + number / COUNT_OF(STAIRS)), PHYSICS_VERSION,
                           trial.handicap.stairs};
    trial.world = world_start(&trial.settings, recipe.seed);
    Pipe pipe = course_first(&trial.settings, recipe);
    pipe.position =
        fmin(pipe.position, BIRD_X + flight.size + far) + beat_length * number / series.trials;
    trial.world.first_pipe = pipe;
    trial.world.seconds = settings->sway_seconds * number / series.trials;
    return trial;
}

Trial trial_start_endurance(const Settings *settings, double from_speed, double to_speed) {
    Trial trial = {.settings = *settings, .plans_left = ENDURANCE_PLANS, .last_speed = to_speed};
    trial.settings.speed = from_speed;
    trial.settings.acceleration = to_speed > from_speed ? settings->acceleration : 0;
    trial.world = world_start(&trial.settings, 1);
    return trial;
}

static void follow_plan(World *world, const Settings *settings, const Plan *plan) {
    double beat_seconds = plan->beat_ticks / settings->tick_rate;
    for (int beat = 0; beat < plan->beats; beat++) {
        if (plan->flaps[beat]) {
            world->bird.speed = -settings->flap_speed;
            world->last_flap = world->tick;
        }
        world->bird = leg_fly(world->bird, settings, plan->beat_ticks);
        world->tick += plan->beat_ticks;
        world->seconds += beat_seconds;
        world->distance += course_scroll(settings, world->distance, beat_seconds);
    }
}

static bool is_complete(const Trial *trial) {
    const Settings *settings = &trial->settings;
    if (settings->acceleration > 0 &&
        course_speed(settings, trial->world.distance) >= trial->last_speed) {
        return true;
    }
    return trial->plans_left <= 0 && trial->world.first_pipe.number >= trial->pipes_needed;
}

int trial_fly(Trial *trial) {
    World *world = &trial->world;
    const Settings *settings = &trial->settings;
    Plan plan = plan_make(world, settings, trial->handicap);
    follow_plan(world, settings, &plan);
    CourseRecipe recipe = {world->seed, world->physics, trial->handicap.stairs};
    double behind = BIRD_X - flight_of(settings).size - trial->handicap.wider;
    while (world->first_pipe.position + settings->width - world->distance < behind) {
        world->first_pipe = course_next(world->first_pipe, settings, recipe);
    }
    trial->plans_left--;
    if (!plan.safe) {
        trial->state = TRIAL_FAILED;
    } else if (is_complete(trial)) {
        trial->state = TRIAL_PASSED;
    }
    return plan.effort;
}
