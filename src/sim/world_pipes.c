// The pipes of a world's course, as rects on the screen.
#include "sim/world.h"

#include "sim/course/gap.h"

#include <math.h>

Rect world_pipe_rect(const World *world, const Settings *settings, Pipe pipe, PipeHalf half) {
    double left = pipe.position - world->distance;
    Span gap = gap_at(pipe, settings, world->seconds);
    if (half == PIPE_UPPER) {
        return (Rect){left, PIPE_TOP_Y, settings->width, gap.top - PIPE_TOP_Y};
    }
    return (Rect){left, gap.bottom, settings->width, fmax(GROUND_Y - gap.bottom, 0)};
}

Point world_pipe_move(const World *world, const Settings *settings, Pipe pipe) {
    double before = gap_at(pipe, settings, world->seconds - world->step_seconds).top;
    double pipe_dropped = gap_at(pipe, settings, world->seconds).top - before;
    return (Point){world->scrolled, world->dropped - pipe_dropped};
}

Point world_move(const World *world) {
    return (Point){world->scrolled, world->dropped};
}

Pipe world_pipe_after(const World *world, const Settings *settings, Pipe pipe) {
    CourseRecipe recipe = {.seed = world->seed, .physics = world->physics};
    return course_next(pipe, settings, recipe);
}

bool world_next_pipe(const World *world, const Settings *settings, Pipe *pipe) {
    if (pipe->position - world->distance > WORLD_WIDTH) {
        return false;
    }
    *pipe = world_pipe_after(world, settings, *pipe);
    return true;
}
