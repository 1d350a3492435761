#include "sim/course/course.h"

#include "base/random.h"
#include "sim/course/gap.h"
#include "sim/course/physics.h"
#include "sim/course/reach.h"

#include <math.h>

// The first pipe starts off the screen, and at least this long from the bird.
static const double LEAD_SECONDS = 2.5;

static double pick_gap_top(Span tops, int number, CourseRecipe recipe) {
    if (recipe.stairs) {
        bool down = ((uint64_t)((number + recipe.stairs - 1) / recipe.stairs) + recipe.seed) % 2;
        return down ? tops.bottom : tops.top;
    }
    Random random = {hash_int(recipe.seed, (uint64_t)number)};
    return random_int(&random, (int)tops.top, (int)tops.bottom);
}

static Skill skill_of(const Settings *settings, int physics) {
    return physics == 1 ? physics1_skill(settings) : physics2_skill();
}

// The settings that the pipe after one at `position` is laid out for: the gaps are fully shrunk,
// and `spacing` is its own.
static Settings layout_after(const Settings *settings, double position) {
    Settings layout = gap_fully_shrunk(settings);
    if (settings->seconds_apart > 0) {
        // The speed rises for a part of the time, and then stays.
        double start = course_speed(settings, fmax(position - BIRD_X, 0));
        double gain = fmin(settings->acceleration * settings->seconds_apart,
                           course_top_speed(settings) - start);
        double rising = gain > 0 ? gain / settings->acceleration / settings->seconds_apart : 0;
        layout.spacing = course_spacing(settings, start + gain * (1 - rising / 2));
    }
    return layout;
}

Pipe course_first(const Settings *settings, CourseRecipe recipe) {
    Settings shrunk = layout_after(settings, 0);
    double position = fmax(WORLD_WIDTH, BIRD_X + course_scroll(settings, 0, LEAD_SECONDS));
    double seconds = (position - BIRD_X - BIRD_WIDTH) / course_speed(settings, position);
    Span tops = reach_first_gap(&shrunk, skill_of(settings, recipe.physics), seconds);
    return (Pipe){.position = position, .gap_top = pick_gap_top(tops, 0, recipe)};
}

Pipe course_next(Pipe pipe, const Settings *settings, CourseRecipe recipe) {
    Settings shrunk = layout_after(settings, pipe.position);
    double position = pipe.position + shrunk.spacing;
    GapChoice choice = reach_next_gap(&shrunk, skill_of(settings, recipe.physics), pipe.gap_top,
                                      course_speed(settings, position));
    return (Pipe){.number = pipe.number + 1,
                  .sways_up_first = pipe.sways_up_first != choice.sways_against,
                  .position = position,
                  .gap_top = pick_gap_top(choice.tops, pipe.number + 1, recipe)};
}

Reach course_steepest(const Settings *settings) {
    Settings shrunk = layout_after(settings, 0);
    Skill skill = skill_of(settings, PHYSICS_VERSION);
    Span after_lowest = reach_next_gap(&shrunk, skill, GROUND_Y, settings->speed).tops;
    Span after_highest = reach_next_gap(&shrunk, skill, CEILING_Y, settings->speed).tops;
    return (Reach){.climb = after_lowest.bottom - after_lowest.top,
                   .drop = after_highest.bottom - after_highest.top};
}

double course_top_speed(const Settings *settings) {
    return settings->acceleration > 0 ? fmax(settings->speed, settings->max_speed)
                                      : settings->speed;
}

double course_spacing(const Settings *settings, double speed) {
    return settings->seconds_apart > 0 ? fmax(speed * settings->seconds_apart, 1)
                                       : settings->spacing;
}

double course_speed(const Settings *settings, double distance) {
    double squared = settings->speed * settings->speed + 2 * settings->acceleration * distance;
    return fmin(sqrt(squared), course_top_speed(settings));
}

double course_scroll(const Settings *settings, double distance, double seconds) {
    double start = course_speed(settings, distance);
    double end = fmin(start + settings->acceleration * seconds, course_top_speed(settings));
    return (start + end) / 2 * seconds;
}
