#include "sim/mask.h"

#include <stdlib.h>

// A test holds this to the picture in assets/sprites/bird-level.svg.
// clang-format off
static const char SILHOUETTE[BIRD_HEIGHT][BIRD_WIDTH + 1] = {
    ".............#######..............",
    "..........#############...........",
    ".........################.........",
    ".......###################........",
    "......#####################.......",
    ".##...######################......",
    "############################......",
    "#############################.....",
    "#############################.....",
    ".#############################....",
    ".###############################..",
    ".################################.",
    "##################################",
    "#################################.",
    "################################..",
    ".############################.....",
    "....#########################.....",
    ".....#######################......",
    "......######################......",
    "......#####################.......",
    ".......###################........",
    ".........################.........",
    "..........#############...........",
    ".............#######..............",
};
// clang-format on

// No corner of a solid pixel is further than this from the bird's centre.
static const double REACH = 18;

// Of 0, 5, 10 ... 90 degrees. The last digit of sin() differs between C libraries.
static const double SINES[] = {0,        0.087156, 0.173648, 0.258819, 0.34202,  0.422618, 0.5,
                               0.573576, 0.642788, 0.707107, 0.766044, 0.819152, 0.866025, 0.906308,
                               0.939693, 0.965926, 0.984808, 0.996195, 1};

static double sine(int degrees) {
    return degrees < 0 ? -SINES[-degrees / TILT_STEP] : SINES[degrees / TILT_STEP];
}

static double pixel_size(Bird bird, const Settings *settings) {
    return bird_rect(bird, settings).w / BIRD_HITBOX;
}

bool mask_is_solid(int column, int row) {
    return SILHOUETTE[row][column] == '#';
}

int mask_pixels(Bird bird, const Settings *settings, Rect pixels[MASK_MAX_PIXELS]) {
    int tilt = bird_tilt(bird, settings);
    double size = pixel_size(bird, settings);
    double across = size * sine(90 - abs(tilt));
    double down = size * sine(tilt);
    int count = 0;
    for (int row = 0; row < BIRD_HEIGHT; row++) {
        for (int column = 0; column < BIRD_WIDTH; column++) {
            if (mask_is_solid(column, row)) {
                double x = column + 0.5 - BIRD_WIDTH / 2.0;
                double y = row + 0.5 - BIRD_HEIGHT / 2.0;
                pixels[count++] = (Rect){BIRD_X + x * across - y * down - size / 2,
                                         bird.y + x * down + y * across - size / 2, size, size};
            }
        }
    }
    return count;
}

Rect mask_bounds(Bird bird, const Settings *settings) {
    double reach = REACH * pixel_size(bird, settings);
    return (Rect){BIRD_X - reach, bird.y - reach, 2 * reach, 2 * reach};
}
