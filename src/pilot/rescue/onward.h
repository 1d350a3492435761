// The ways onward from a crash to the next point: for each tick, the heights from which a flap
// leads there. It is filled in backward, a whole range of heights at a time, like the autopilot's
// chart (pilot/chart.h). That one errs on the safe side, and so misses some ways. This one follows
// the step tick by tick, so that finding no way here means that there is none.
#ifndef PILOT_RESCUE_ONWARD_H
#define PILOT_RESCUE_ONWARD_H

#include "pilot/leg.h"
#include "sim/spans.h"
#include "sim/world.h"

// A point that is further off than this is reached in stages.
enum { ONWARD_MAX_TICKS = 4096 };

// What is asked of a way, beyond reaching the point. For any way at all, it is {.rest_ticks = 1}.
typedef struct {
    int rest_ticks;   // the fewest from one flap to the next
    double clearance; // pixels to keep from pipes and the ground
    bool is_tidy;     // it flies right out of the pipe, and plans on no bump against the ceiling
} Demands;

typedef struct {
    World world;    // after this tick's step; first_pipe is the first that the bird could hit
    int pipe_count; // how many it could hit
    Spans safe;     // the heights from which a flap in this tick leads to the end
    bool is_safe_at_ceiling; // for a bird that starts this tick there, at rest
} OnwardTick;

// The arc of one flap, followed from every height at once.
typedef struct {
    int index;    // of the tick that it has come to
    Bird bird;    // at the start of that tick, for a flap at y = 0
    Span heights; // of the flaps that have hit nothing so far
} FlapArc;

typedef struct {
    Settings settings;
    LegOutline outline;
    Demands demands;
    int score;          // to beat
    double end;         // the distance at which the way ends, once that is known
    World scout;        // runs ahead to see the pipes, with a bird that nothing stops
    int first_tick;     // the number of ticks[0]
    int count;          // of the ticks that are scouted
    int unfilled;       // ticks before this one have no `safe` yet
    FlapArc arc;        // of a flap in the last of those
    bool reaches_point; // if not, the ways only stay alive to the last tick
    double work;        // done so far, as in rescue.h
    OnwardTick ticks[ONWARD_MAX_TICKS];
} Onward;

// The world one step on, with a bird that nothing stops.
World onward_scout_step(World world, const Settings *settings);

// The ways start with the world's next step, and must beat `score`. The world's bird is not used.
void onward_start(Onward *onward, const World *world, const Settings *settings, int score,
                  Demands demands);

// Does a little more of the scouting and filling in. Returns true once all is done.
bool onward_fill(Onward *onward);

enum { ONWARD_NO_WAY = -1 };

// The tick at which the world's bird should flap next, or the first tick past the end if it need
// not.
int onward_next_flap(Onward *onward, const World *world);

#endif
