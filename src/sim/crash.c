#include "sim/crash.h"

#include "sim/extent.h"
#include "sim/hitbox.h"

#include <math.h>

Crash crash_of(const World *world, const Settings *settings) {
    if (world->hit != HIT_PIPE) {
        return (Crash){.kind = world->hit == HIT_GROUND ? CRASH_GROUND : CRASH_NONE};
    }
    Rect pipe = world->hit_rect;
    if (!hitbox_hits(world->bird, world->hit_move, pipe, settings)) {
        return (Crash){.kind = CRASH_BY_HOOK};
    }
    Span bird = extent_at_pipe(world->bird, world->hit_move, pipe, settings);
    if (span_is_empty(bird)) { // it met the pipe's side by no more than a rounding error
        bird = (Span){world->bird.y, world->bird.y};
    }
    if (pipe.y == PIPE_TOP_Y) {
        double lip = pipe.y + pipe.h;
        return (Crash){CRASH_TOO_HIGH, fmax(lip - bird.top, 0), bird.top, lip};
    }
    return (Crash){CRASH_TOO_LOW, fmax(bird.bottom - pipe.y, 0), bird.bottom, pipe.y};
}

Phrase crash_words(Crash crash) {
    const char *way = crash.kind == CRASH_TOO_LOW ? "low" : "high";
    switch (crash.kind) {
    case CRASH_NONE:
        return text_format("No crash");
    case CRASH_GROUND:
        return text_format("Hit the ground");
    case CRASH_BY_HOOK:
        return text_format("Called a hit, though the bird missed the pipe");
    default:
        return crash.pixels < 1 ? text_format("Less than 1 px too %s", way)
                                : text_format("%.0f px too %s", crash.pixels, way);
    }
}

static void measure_room(PassWatch *watch, const World *world, const Settings *settings,
                         Pipe pipe) {
    Rect upper = world_pipe_rect(world, settings, pipe, PIPE_UPPER);
    Rect lower = world_pipe_rect(world, settings, pipe, PIPE_LOWER);
    Span bird =
        extent_at_pipe(world->bird, world_pipe_move(world, settings, pipe), lower, settings);
    if (!span_is_empty(bird)) {
        double room = fmin(bird.top - (upper.y + upper.h), lower.y - bird.bottom);
        watch->room = watch->is_inside ? fmin(watch->room, room) : room;
        watch->is_inside = true;
    }
}

bool pass_watch(PassWatch *watch, const World *world, const Settings *settings, double *room) {
    double tail = world->distance + BIRD_X - hitbox_size(settings) / 2;
    bool has_passed = false;
    for (Pipe pipe = world->first_pipe; !world->hit;
         pipe = world_pipe_after(world, settings, pipe)) {
        bool is_behind = pipe.position + settings->width < tail;
        if (is_behind && pipe.number < watch->pipe) {
            continue;
        }
        if (pipe.number != watch->pipe) { // the run was rewound, or joined late
            *watch = (PassWatch){.pipe = pipe.number};
        }
        measure_room(watch, world, settings, pipe);
        if (!is_behind) {
            break;
        }
        if (watch->is_inside) {
            *room = has_passed ? fmin(*room, watch->room) : watch->room;
            has_passed = true;
        }
        *watch = (PassWatch){.pipe = pipe.number + 1};
    }
    return has_passed;
}
