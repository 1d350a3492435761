// The course is an endless row of pipes. None is stored: each follows from the one before it, the
// settings and the seed, so any number fit on the screen and anyone can look ahead.
#ifndef SIM_COURSE_COURSE_H
#define SIM_COURSE_COURSE_H

#include "settings/settings.h"
#include "sim/course/reach.h"
#include "sim/sizes.h"

// Stored in replays. It goes up whenever the same input would give a different run, and every
// older version keeps working.
enum { PHYSICS_VERSION = 3 };

typedef struct {
    int number; // from 0
    bool sways_up_first;
    double position; // of its left edge along the course; on screen it is at position - distance
    double gap_top;  // when it is fully shrunk and in the middle of its sway; see gap.h
    double goal;     // pixels below the middle that the gaps are heading for; see physics3.c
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

// The most that a gap can be above or below the one before, at the starting speed.
Reach course_steepest(const Settings *settings);

// How fast the course scrolls once it has scrolled `distance`.
double course_speed(const Settings *settings, double distance);

// The speed that it reaches in the end.
double course_top_speed(const Settings *settings);

// From one pipe's left edge to the next's, when they move at `speed`.
double course_spacing(const Settings *settings, double speed);

// How much further it scrolls from there in `seconds`.
double course_scroll(const Settings *settings, double distance, double seconds);

#endif
