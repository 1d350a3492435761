#include "sim/course.h"

#include "base/random.h"

#include <math.h>

// The first pipe starts off the screen, and at least this long from the bird.
static const double LEAD_SECONDS = 2.5;

static double pick_gap_top(int number, const Settings *settings, uint64_t seed) {
    double highest = HIGHEST_GAP_TOP;
    double lowest = LOWEST_GAP_BOTTOM - settings->gap;
    if (lowest < highest) {
        return (highest + lowest) / 2;
    }
    Random random = {hash_int(seed, (uint64_t)number)};
    return floor(random_between(&random, highest, lowest));
}

Pipe course_first(const Settings *settings, uint64_t seed) {
    double position = fmax(WORLD_WIDTH, BIRD_X + course_scroll(settings, 0, LEAD_SECONDS));
    return (Pipe){0, position, pick_gap_top(0, settings, seed)};
}

Pipe course_next(Pipe pipe, const Settings *settings, uint64_t seed) {
    return (Pipe){pipe.number + 1, pipe.position + settings->spacing,
                  pick_gap_top(pipe.number + 1, settings, seed)};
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

CollideRect pipe_rect(Pipe pipe, PipeHalf half, const Settings *settings, double distance) {
    double left = pipe.position - distance;
    if (half == PIPE_UPPER) {
        return (CollideRect){left, PIPE_TOP_Y, settings->width, pipe.gap_top - PIPE_TOP_Y};
    }
    double top = pipe.gap_top + settings->gap;
    return (CollideRect){left, top, settings->width, fmax(GROUND_Y - top, 0)};
}
