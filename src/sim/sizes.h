// The fixed measures of the world, in pixels: those of the original game.
#ifndef SIM_SIZES_H
#define SIM_SIZES_H

#define WORLD_WIDTH 288.0
#define WORLD_HEIGHT 512.0
#define GROUND_Y 400.0

// The bird's centre. Its 20 x 20 rect has its left edge at x = 80.
#define BIRD_X 90.0
#define BIRD_START_Y 244.0
#define BIRD_HITBOX 20.0

// The size of its picture.
enum { BIRD_WIDTH = 34, BIRD_HEIGHT = 24 };

// The bird's centre stops at the ceiling, and upper pipes start far above it, so that there is
// no flying over them.
#define CEILING_Y 0.0
#define PIPE_TOP_Y (-1000.0)

// Every gap lies between these two, unless it is too tall to.
#define HIGHEST_GAP_TOP 84.0
#define LOWEST_GAP_BOTTOM 360.0

#endif
