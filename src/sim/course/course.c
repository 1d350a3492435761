#include "sim/course/course.h"

#include "sim/course/gap.h"
#include "sim/course/physics.h"

#include <math.h>

// The first pipe starts off the screen, and at least this long from the bird.
static const double LEAD_SECONDS = 2.5;

static const Physics *const VERSIONS[] = {NULL, &PHYSICS_1, &PHYSICS_2, &PHYSICS_3};

static Pipe with_gap(Pipe pipe, const Settings *layout, GapChoice choice, CourseRecipe recipe) {
    const Physics *physics = VERSIONS[recipe.physics];
    if (recipe.stairs) {
        int flight = (pipe.number + recipe.stairs - 1) / recipe.stairs;
        Span tops = physics->tops(layout, choice);
        pipe.gap_top = ((uint64_t)flight + recipe.seed) % 2 ? tops.bottom : tops.top;
    } else {
        physics->pick(&pipe, layout, choice,
                      &(Random){hash_int(recipe.seed, (uint64_t)pipe.number)});
    }
    return pipe;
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
    Settings layout = layout_after(settings, 0);
    Skill skill = VERSIONS[recipe.physics]->skill(&layout);
    double position = fmax(WORLD_WIDTH, BIRD_X + course_scroll(settings, 0, LEAD_SECONDS));
    double speed = course_speed(settings, position);
    GapChoice choice = reach_first_gap(&layout, skill, (position - BIRD_X - BIRD_WIDTH) / speed);
    choice.reach = reach_next_gap(&layout, skill, 0, speed).reach; // of the gaps that follow it
    return with_gap((Pipe){.position = position}, &layout, choice, recipe);
}

Pipe course_next(Pipe pipe, const Settings *settings, CourseRecipe recipe) {
    Settings layout = layout_after(settings, pipe.position);
    pipe.number++;
    pipe.position += layout.spacing;
    GapChoice choice = reach_next_gap(&layout, VERSIONS[recipe.physics]->skill(&layout),
                                      pipe.gap_top, course_speed(settings, pipe.position));
    pipe.sways_up_first = pipe.sways_up_first != choice.sways_against;
    return with_gap(pipe, &layout, choice, recipe);
}

Reach course_steepest(const Settings *settings) {
    Settings layout = layout_after(settings, 0);
    Skill skill = VERSIONS[PHYSICS_VERSION]->skill(&layout);
    Span after_lowest = reach_next_gap(&layout, skill, GROUND_Y, settings->speed).tops;
    Span after_highest = reach_next_gap(&layout, skill, CEILING_Y, settings->speed).tops;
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
