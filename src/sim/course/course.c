#include "sim/course/course.h"

#include "base/random.h"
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

Pipe course_first(const Settings *settings, CourseRecipe recipe) {
    double position = fmax(WORLD_WIDTH, BIRD_X + course_scroll(settings, 0, LEAD_SECONDS));
    double seconds = (position - BIRD_X - BIRD_WIDTH) / course_speed(settings, position);
    return (Pipe){0, position, pick_gap_top(reach_first_gap(settings, seconds), 0, recipe)};
}

Pipe course_next(Pipe pipe, const Settings *settings, CourseRecipe recipe) {
    double position = pipe.position + settings->spacing;
    Span tops = reach_next_gap(settings, pipe.gap_top, course_speed(settings, position));
    return (Pipe){pipe.number + 1, position, pick_gap_top(tops, pipe.number + 1, recipe)};
}

double course_speed(const Settings *settings, double distance) {
    double squared = settings->speed * settings->speed + 2 * settings->acceleration * distance;
    return fmin(sqrt(squared), MAX_PIPE_SPEED);
}

double course_scroll(const Settings *settings, double distance, double seconds) {
    double start = course_speed(settings, distance);
    double end = fmin(start + settings->acceleration * seconds, MAX_PIPE_SPEED);
    return (start + end) / 2 * seconds;
}

Span pipe_gap(Pipe pipe, const Settings *settings, double seconds) {
    (void)seconds;
    return (Span){pipe.gap_top, pipe.gap_top + settings->gap};
}
