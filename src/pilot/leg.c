#include "pilot/leg.h"

#include "sim/mask.h"

#include <math.h>

static int tilt_index(Bird bird, const Settings *settings) {
    return (bird_tilt(bird, settings) - TILT_UP) / TILT_STEP;
}

static void measure_mask(LegOutline *outline, Bird bird, const Settings *settings) {
    CollideRect pixels[MASK_MAX_PIXELS];
    int count = mask_pixels(bird, settings, pixels);
    double top = 0, bottom = 0;
    for (int i = 0; i < count; i++) {
        top = pixels[i].y < top ? pixels[i].y : top;
        bottom = pixels[i].y > bottom ? pixels[i].y : bottom;
    }
    outline->above[tilt_index(bird, settings)] = -top;
    outline->below[tilt_index(bird, settings)] = bottom + pixels[0].h;
}

LegOutline outline_of(const Settings *settings) {
    LegOutline outline;
    for (int i = 0; i < TILT_COUNT; i++) {
        outline.above[i] = outline.below[i] = bird_rect((Bird){0}, settings).h / 2;
    }
    for (int i = 0, measured = -1; settings->shape == SHAPE_PIXEL && i <= TILT_SAMPLES; i++) {
        Bird bird = {.speed = settings->max_fall_speed * i / TILT_SAMPLES};
        if (tilt_index(bird, settings) != measured) {
            measured = tilt_index(bird, settings);
            measure_mask(&outline, bird, settings);
        }
    }
    return outline;
}

// Where a rising bird would stop rising, if there were no ceiling.
static double peak_of(Bird bird, const Settings *settings) {
    return bird.y - bird.speed * bird.speed / (2 * settings->gravity);
}

Leg leg_between(Bird start, Bird end, int ticks, const LegOutline *outline,
                const Settings *settings) {
    Leg leg = {.start = start.y, .end = end.y};
    // A single tick is tested at its final tilt, along a straight line. Several ticks pass through
    // other tilts, and perhaps over the top of the flap.
    int last = tilt_index(end, settings);
    for (int i = ticks > 1 ? tilt_index(start, settings) : last; i <= last; i++) {
        leg.above = fmax(leg.above, outline->above[i]);
        leg.below = fmax(leg.below, outline->below[i]);
    }
    if (ticks > 1 && start.speed < 0 && end.speed >= 0) {
        leg.above += fmin(start.y, end.y) - fmax(peak_of(start, settings), CEILING_Y);
    }
    return leg;
}

Bird leg_fly(Bird bird, const Settings *settings, int ticks) {
    for (; ticks > 0 && bird.speed < 0 && peak_of(bird, settings) < CEILING_Y; ticks--) {
        bird = bird_fly(bird, settings, 1 / settings->tick_rate);
    }
    return bird_coast(bird, settings, ticks / settings->tick_rate);
}
