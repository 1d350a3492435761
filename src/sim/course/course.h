// The course is an endless row of pipes. None is stored: each follows from the one before it, the
// settings and the seed, so any number fit on the screen and anyone can look ahead.
#ifndef SIM_COURSE_COURSE_H
#define SIM_COURSE_COURSE_H

#include "settings/settings.h"
#include "sim/sizes.h"
#include "sim/spans.h"

// Stored in replays. It goes up whenever the same input would give a different run, and every
// older version keeps working.
enum { OLDEST_PHYSICS = 1, PHYSICS_VERSION = 1 };

typedef struct {
    int number;      // from 0
    double position; // of its left edge along the course; on screen it is at position - distance
    double gap_top;
} Pipe;

typedef enum { PIPE_UPPER, PIPE_LOWER } PipeHalf;

// What a course follows from, besides the settings. Each gap is somewhere within the bird's reach
// of the one before. With `stairs` at 0 the seed picks the place, as in the game. Otherwise the
// gaps go as far as they may one way for that many pipes, then the other way: the hardest courses,
// for the analysis to fly.
typedef struct {
    uint64_t seed;
    int physics;
    int stairs;
} CourseRecipe;

Pipe course_first(const Settings *settings, CourseRecipe recipe);
Pipe course_next(Pipe pipe, const Settings *settings, CourseRecipe recipe);

// How fast the course scrolls once it has scrolled `distance`.
double course_speed(const Settings *settings, double distance);

// How much further it scrolls from there in `seconds`.
double course_scroll(const Settings *settings, double distance, double seconds);

// The opening between the pipe's halves, `seconds` into the run.
Span pipe_gap(Pipe pipe, const Settings *settings, double seconds);

#endif
