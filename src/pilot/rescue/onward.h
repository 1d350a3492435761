// The rescue's use of the search for safe flaps: the ways onward from a crash to the next point. It
// follows the game's step tick by tick, so that finding no way here means that there is none.
#ifndef PILOT_RESCUE_ONWARD_H
#define PILOT_RESCUE_ONWARD_H

#include "pilot/leg.h"
#include "pilot/search.h"
#include "sim/world.h"

// A point that is further off than this is reached in stages.
enum { ONWARD_MAX_TICKS = SEARCH_MAX_STEPS };

// What is asked of a way, beyond reaching the point. For any way at all, it is {.rest_ticks = 1}.
typedef struct {
    int rest_ticks;   // the fewest from one flap to the next
    double clearance; // pixels to keep from pipes and the ground
    bool is_tidy;     // it flies right out of the pipe, and plans on no bump against the ceiling
} Demands;

typedef struct {
    World world;    // after this tick's step; first_pipe is the first that the bird could hit
    int pipe_count; // how many it could hit
    bool is_safe_at_ceiling; // for a bird that starts this tick there, at rest
} OnwardTick;

typedef struct {
    Settings settings;
    LegOutline outline;
    Demands demands;
    int score;          // to beat
    double end;         // the distance at which the way ends, once that is known
    World scout;        // runs ahead to see the pipes, with a bird that nothing stops
    int first_tick;     // the number of ticks[0]
    FlapSearch search;  // its steps are the ticks that are scouted
    int unfilled;       // ticks before this one have no `safe` yet
    FlapArc arc;        // of a flap in the last of those
    Bird arc_bird;      // at the start of the arc's tick, for a flap at y = 0
    bool reaches_point; // if not, the ways only stay alive to the last tick
    double work;        // done so far, as in rescue.h
    OnwardTick ticks[ONWARD_MAX_TICKS];
    Spans safe[ONWARD_MAX_TICKS];
} Onward;

// The world one step on, with a bird that nothing stops.
World onward_scout_step(World world, const Settings *settings);

// The ways start with the world's next step, and must beat `score`. The world's bird is not used.
void onward_start(Onward *onward, const World *world, const Settings *settings, int score,
                  Demands demands);

// Does a little more of the scouting and filling in. Returns true once all is done.
bool onward_fill(Onward *onward);

// The tick at which the world's bird should flap next, or the first tick past the end if it need
// not, or SEARCH_NO_WAY.
int onward_next_flap(Onward *onward, const World *world);

#endif
