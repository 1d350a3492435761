#include "pilot/proof.h"

#include "pilot/skill.h"
#include "sim/course/course.h"
#include "sim/mask.h"

#include <math.h>

// How many of the rects that fit inside a circle are tried.
enum { CIRCLE_CORES = 16 };

// A count of ticks that is this near to a whole number may be just that number.
static const double ROUNDING = 1e-6;

// A rect about the bird's centre that the hitbox fills at every tilt. What it hits, the bird hits.
typedef struct {
    double width, height;
} Core;

// How far the mask reaches above and below the bird's centre, straight through that centre.
static Span mask_column(Bird bird, const Settings *settings) {
    Rect pixels[MASK_MAX_PIXELS];
    Span column = {0, 0};
    for (int i = mask_pixels(bird, settings, pixels) - 1; i >= 0; i--) {
        if (pixels[i].x <= BIRD_X && pixels[i].x + pixels[i].w >= BIRD_X) {
            column = span_around(column, (Span){pixels[i].y, pixels[i].y + pixels[i].h});
        }
    }
    return column;
}

static Core mask_core(const Settings *settings) {
    Span column = {-INFINITY, INFINITY};
    for (int i = 0; i <= TILT_SAMPLES; i++) {
        Bird bird = {.speed = settings->max_fall_speed * i / TILT_SAMPLES};
        column = span_shared(column, mask_column(bird, settings));
    }
    return (Core){0, column.bottom - column.top};
}

// A circle's cores go from the tallest, number 0, to the widest. The other shapes have one each.
static Core core_of(const Settings *settings, int number) {
    double size = bird_rect((Bird){0}, settings).w;
    if (settings->shape == SHAPE_CIRCLE) {
        double width = size * number / CIRCLE_CORES;
        return (Core){width, sqrt(size * size - width * width)};
    }
    return settings->shape == SHAPE_PIXEL ? mask_core(settings) : (Core){size, size};
}

// The fewest ticks in a row that find the core between the two halves of a pipe. Pipes too close
// for the core to come out between them are all at one height, and count as one endless pipe.
static double ticks_inside(const Settings *settings, Core core, double speed) {
    if (course_spacing(settings, course_top_speed(settings)) <
        settings->width + fmin(core.width, BIRD_HITBOX)) {
        return INFINITY;
    }
    return ceil((settings->width + core.width) / speed * settings->tick_rate - ROUNDING) - 1;
}

// The longest that the bird can stay within a height that is less than a flap's: it drifts up to
// the top, falls to the bottom, flaps there at the last moment, and then rises out.
static double longest_stay(const Settings *settings, double height) {
    return sqrt(2 * height / settings->gravity) + flight_fall_seconds(settings, height) +
           flight_rise_seconds(settings, height);
}

static bool gap_is_too_small(const Settings *settings, Core core, double speed, Phrase *reason) {
    bool is_tested = settings->method == METHOD_SWEPT || ticks_inside(settings, core, speed) >= 1;
    *reason =
        text_format("The gap is %.4g px and the bird is %.4g px tall.", settings->gap, core.height);
    return is_tested && settings->gap < core.height;
}

static bool pipe_is_too_long(const Settings *settings, Core core, double speed, Phrase *reason) {
    // The ceiling cuts a flap short, so this proof is only for gaps that stay well below it.
    if (settings->sway > 0 || settings->gap > LOWEST_GAP_BOTTOM - HIGHEST_GAP_TOP) {
        return false;
    }
    double tick = 1 / settings->tick_rate;
    double room = fmax(settings->gap - core.height, 0);
    double unseen = settings->gravity * tick * tick / 8; // the top of an arc, between two ticks
    *reason = text_format("A flap rises %.1f px, but the gap leaves it %.1f px, and a pipe is too "
                          "long to glide through.",
                          flight_flap_height(settings), room);
    return room + unseen < flight_flap_height(settings) &&
           longest_stay(settings, room + unseen) < (ticks_inside(settings, core, speed) - 1) * tick;
}

static bool bird_sinks(const Settings *settings, Phrase *reason) {
    double rest = flight_of(settings).rest_ticks / settings->tick_rate;
    double sinking = flight_drop(settings, rest) / rest;
    *reason = text_format("Flapping %.2g times a second, the bird still sinks %.0f px/s.", 1 / rest,
                          sinking);
    return sinking > 0;
}

bool proof_of_no_way(const Settings *settings, double speed, Phrase *reason) {
    int cores = settings->shape == SHAPE_CIRCLE ? CIRCLE_CORES : 1;
    for (int i = 0; i < cores; i++) {
        Core core = core_of(settings, i);
        if (gap_is_too_small(settings, core, speed, reason) || bird_sinks(settings, reason) ||
            pipe_is_too_long(settings, core, speed, reason)) {
            return true;
        }
    }
    return false;
}
