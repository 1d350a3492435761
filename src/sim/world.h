// The whole state of a run, and the step that moves it on by one tick. A World holds no pointers,
// so a copy is a snapshot, and the step is a pure function of (world, settings, flap): the same
// flaps give the same run, bit for bit, on every machine. Units are pixels and seconds; y grows
// downward.
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "sim/bird.h"
#include "sim/course/course.h"

typedef enum { HIT_NOTHING, HIT_PIPE, HIT_GROUND } Hit;
extern const char *const HIT_NAMES[]; // ends with NULL

typedef struct {
    uint64_t seed;
    int physics;    // the version of the rules that place the pipes
    int tick;       // steps taken so far, and so the number of the next one
    int last_flap;  // the tick of the latest flap
    int score;      // pipes whose middle the bird has passed
    double seconds; // time flown
    Bird bird;
    double distance; // how far the course has scrolled
    Pipe first_pipe; // the leftmost one in play; world_pipe_after gives the rest

    // The latest step: how far the course scrolled, how far the bird dropped, and how long it took.
    double scrolled, dropped, step_seconds;

    Hit hit;
    Rect hit_rect;  // what was hit, as it was tested
    Point hit_move; // the bird's move in that step, as seen from what it hit
    uint64_t hash;  // of every step so far
} World;

// Called after each test of the bird against a pipe, with the verdict. What it returns replaces
// that verdict. This is how --log-collisions and --collide-with join in.
typedef struct {
    bool (*after_test)(void *context, Rect bird, Rect pipe, bool hit);
    void *context;
} CrashTestHook;

// ---- world.c: the step

// Does nothing once the bird has crashed. `hook` may be NULL.
void world_step(World *world, const Settings *settings, bool flap, const CrashTestHook *hook);

// ---- world_state.c

// A new run, under the latest physics.
World world_start(const Settings *settings, uint64_t seed);

// A new run on the course of an older replay, to rerun it or to race its ghost.
World world_start_with_physics(const Settings *settings, uint64_t seed, int physics);

// The world part of the way through its latest step, for drawing between two ticks: `share` is 0
// at the tick before and 1 at this one. The result is for looking at, not for stepping.
World world_blend(World world, double share);

// The world's hash with its present state mixed in.
uint64_t world_hash(const World *world, const Settings *settings);

// ---- world_pipes.c

// One half of a pipe where it is on the screen now, exactly as the step tests it.
Rect world_pipe_rect(const World *world, const Settings *settings, Pipe pipe, PipeHalf half);

// The bird's move in the latest step, as seen from this pipe. The swept test follows it.
Point world_pipe_move(const World *world, const Settings *settings, Pipe pipe);

// The same, as seen from pipes that do not sway.
Point world_move(const World *world);

// The pipe that follows `pipe` on this world's course, however far ahead that is.
Pipe world_pipe_after(const World *world, const Settings *settings, Pipe pipe);

// The pipes in play run from first_pipe to the first one past the right edge of the world:
//     Pipe pipe = world->first_pipe;
//     do { ... } while (world_next_pipe(world, settings, &pipe));
bool world_next_pipe(const World *world, const Settings *settings, Pipe *pipe);

#endif
