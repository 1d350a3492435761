// The course is an endless row of pipes. None is stored: each follows from the one before it, the
// settings and the seed, so any number fit on the screen and anyone can look ahead.
#ifndef SIM_COURSE_H
#define SIM_COURSE_H

#include "collide/plain.h"
#include "settings/settings.h"
#include "sim/sizes.h"

typedef struct {
    int number;      // from 0
    double position; // of its left edge along the course; on screen it is at position - distance
    double gap_top;
} Pipe;

typedef enum { PIPE_UPPER, PIPE_LOWER } PipeHalf;

Pipe course_first(const Settings *settings, uint64_t seed);
Pipe course_next(Pipe pipe, const Settings *settings, uint64_t seed);

// Each gap is somewhere within the bird's reach of the one before. With `stairs` at 0 the seed
// picks the place, as in the game. Otherwise the gaps go as far as they may one way for that many
// pipes, then the other way: the hardest courses, for the analysis to fly.
typedef struct {
    uint64_t seed;
    int stairs;
} Layout;

Pipe layout_first(const Settings *settings, Layout layout);
Pipe layout_next(Pipe pipe, const Settings *settings, Layout layout);

// How fast the course scrolls once it has scrolled `distance`.
double course_speed(const Settings *settings, double distance);

// How much further it scrolls from there in `seconds`.
double course_scroll(const Settings *settings, double distance, double seconds);

Rect pipe_rect(Pipe pipe, PipeHalf half, const Settings *settings, double distance);

#endif
