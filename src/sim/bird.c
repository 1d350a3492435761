#include "sim/bird.h"

#include <math.h>

Bird bird_coast(Bird bird, const Settings *settings, double seconds) {
    double start = fmin(bird.speed, settings->max_fall_speed);
    double speeding_up = fmin(seconds, (settings->max_fall_speed - start) / settings->gravity);
    double end = start + settings->gravity * speeding_up;
    double fall = (start + end) / 2 * speeding_up + end * (seconds - speeding_up);
    return (Bird){.y = bird.y + fall, .speed = end};
}

Bird bird_fly(Bird bird, const Settings *settings, double seconds) {
    Bird moved = bird_coast(bird, settings, seconds);
    if (moved.y < CEILING_Y) {
        return (Bird){.y = CEILING_Y, .speed = fmax(moved.speed, 0)};
    }
    return moved;
}

Rect bird_rect(Bird bird, const Settings *settings) {
    double half = BIRD_HITBOX / 2 - settings->inset;
    return (Rect){BIRD_X - half, bird.y - half, 2 * half, 2 * half};
}

int bird_tilt(Bird bird, const Settings *settings) {
    // The beak stays up until the bird is falling at this share of its full speed.
    const double dive_start = 0.3;
    double dive = (bird.speed / settings->max_fall_speed - dive_start) / (1 - dive_start);
    double degrees = fmax(0, fmin(dive, 1)) * (TILT_DOWN - TILT_UP);
    return TILT_UP + TILT_STEP * (int)(degrees / TILT_STEP + 0.5);
}

Rect ground_rect(Bird bird) {
    return (Rect){0, GROUND_Y, WORLD_WIDTH, fmax(WORLD_HEIGHT, bird.y + BIRD_WIDTH) - GROUND_Y};
}
