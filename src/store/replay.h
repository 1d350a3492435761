// A replay is everything that a run depends on: the seed, the settings at the start, and what the
// player did at which tick. It also holds how the run ended, so that a rerun can be checked.
#ifndef STORE_REPLAY_H
#define STORE_REPLAY_H

#include "sim/world.h"

enum { REPLAY_MAX_EVENTS = 250000 };

// In place of a setting's number.
enum { EVENT_FLAP = -1 };

typedef struct {
    int tick;
    int setting;
    double value;
} ReplayEvent;

typedef struct {
    int ticks;
    int score;
    Hit hit;
    uint64_t hash;
} Outcome;

typedef struct {
    uint64_t seed;
    int physics;
    Settings settings;
    ReplayEvent *events; // in the order of their ticks
    int event_count;
    bool overflowed; // there were more events than fit
    Outcome outcome;
} Replay;

// Reserves room for the longest replay, so that recording never allocates.
bool replay_init(Replay *replay, Error *error);
void replay_free(Replay *replay);

// Empties it for a new run. The two forms match world_start and world_start_with_physics.
void replay_restart(Replay *replay, const Settings *settings, uint64_t seed);
void replay_restart_with_physics(Replay *replay, const Settings *settings, uint64_t seed,
                                 int physics);

// Both were made by replay_init.
void replay_copy(Replay *to, const Replay *from);

void replay_add(Replay *replay, ReplayEvent event);

// Forgets the events of this tick and later ones.
void replay_cut(Replay *replay, int tick);

// The most work that a step takes under these settings, counted in plain tests of a pipe.
double replay_step_work(const Settings *settings);

// The same for all of its steps.
double replay_work(const Replay *replay);

// Whether it is short enough to be saved, and rerun in a few seconds.
bool replay_check_length(const Replay *replay, Error *error);

// The settings as the last change left them.
Settings replay_last_settings(const Replay *replay);

Outcome outcome_of(const World *world);

// A replay being rerun.
typedef struct {
    const Replay *replay;
    int next_event;
    Settings settings;
    World world;
} Playback;

Playback playback_start(const Replay *replay);
bool playback_ended(const Playback *playback);
void playback_step(Playback *playback, const CrashTestHook *hook);

// The first half of playback_step, for a caller that takes the step itself: applies the next tick's
// changes to the settings, and returns whether the bird flaps in it.
bool playback_take_events(Playback *playback);

// Reruns the whole replay into `world`. Fails if it does not end as it was recorded.
bool replay_verify(const Replay *replay, World *world, Error *error);

#endif
