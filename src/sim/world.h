// The whole state of a run, and the step that moves it on by one tick. A World holds no pointers,
// so a copy is a snapshot, and the step is a pure function of (world, settings, flap): the same
// flaps give the same run, bit for bit, on every machine. Units are pixels and seconds; y grows
// downward.
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "sim/bird.h"
#include "sim/course.h"

// Stored in replays. It goes up whenever the same input would give a different run.
enum { PHYSICS_VERSION = 1 };

typedef enum { HIT_NOTHING, HIT_PIPE, HIT_GROUND } Hit;
extern const char *const HIT_NAMES[]; // ends with NULL

typedef struct {
    uint64_t seed;
    int tick;       // steps taken so far, and so the number of the next one
    int last_flap;  // the tick of the latest flap
    double seconds; // time flown
    Bird bird;
    double distance; // how far the course has scrolled
    Pipe first_pipe; // the leftmost one in play; course_next gives the rest
    int score;

    // How far things moved in the latest step, for the swept test and for drawing between ticks.
    double scrolled, dropped;

    Hit hit;
    Rect hit_rect; // what was hit, as it was tested
    uint64_t hash; // of every step so far
} World;

// Called after each test of the bird against a pipe, with the verdict. What it returns replaces
// that verdict. This is how --log-collisions and --collide-with join in.
typedef struct {
    bool (*after_test)(void *context, Rect bird, Rect pipe, bool hit);
    void *context;
} CrashTestHook;

World world_start(const Settings *settings, uint64_t seed);

// Does nothing once the bird has crashed. `hook` may be NULL.
void world_step(World *world, const Settings *settings, bool flap, const CrashTestHook *hook);

// The pipes in play run from first_pipe to the first one past the right edge of the screen:
//     Pipe pipe = world->first_pipe;
//     do { ... } while (world_next_pipe(world, settings, &pipe));
bool world_next_pipe(const World *world, const Settings *settings, Pipe *pipe);

// The bird's move in the latest step, as seen from the pipes.
Point world_move(const World *world);

#endif
