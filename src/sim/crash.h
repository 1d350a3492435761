// A crash, and a pipe passed, in a player's terms: how many pixels too low, or with how many to
// spare.
#ifndef SIM_CRASH_H
#define SIM_CRASH_H

#include "sim/world.h"

typedef enum {
    CRASH_NONE,
    CRASH_TOO_LOW,  // hit a lower pipe
    CRASH_TOO_HIGH, // hit an upper pipe
    CRASH_GROUND,
    CRASH_BY_HOOK, // a CrashTestHook called it a hit, and the game's own test does not
} CrashKind;

typedef struct {
    CrashKind kind;
    // For too low and too high. Had the bird been more than `pixels` higher or lower, the test that
    // decided would have missed, whatever its shape and method. To draw that, join `bird_edge`, the
    // y of the hitbox's furthest reach into the pipe, to `gap_edge`, the y of the pipe's lip.
    double pixels, bird_edge, gap_edge;
} Crash;

// `settings` are those of the world's latest step.
Crash crash_of(const World *world, const Settings *settings);

// "46 px too low", "Less than 1 px too high" or "Hit the ground", with no full stop.
Phrase crash_words(Crash crash);

// Follows the bird through the pipes, for a near miss. Starts as {0} with each run.
typedef struct {
    int pipe;       // the number of the one that the bird is in or comes to next
    bool is_inside; // it has been tested between that pipe's halves
    double room;    // the least so far, in pixels up or down
} PassWatch;

// Call after each step. Returns true in the step in which the bird has left a pipe behind, and sets
// `room` to how near it came to that pipe, in pixels up or down. A pipe that it jumped is left out.
bool pass_watch(PassWatch *watch, const World *world, const Settings *settings, double *room);

#endif
