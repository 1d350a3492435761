// A simulated person, after Isaksen, Gopstein and Nealen, "Exploring Game Space Using Survival
// Analysis" (FDG 2015). It aims each flap well, and presses early or late by a random time from a
// normal distribution. Until a reaction time has passed, it goes on as if it had pressed on time.
#ifndef PILOT_PLAYER_H
#define PILOT_PLAYER_H

#include "base/random.h"
#include "pilot/chart.h"

// The way ahead, which any number of players on one course can share.
typedef struct {
    Chart chart;
    int first_tick; // at which the chart starts
} Outlook;

// Starts as {bird}, and holds no pointers.
typedef struct {
    Bird bird;
    bool has_aim;
    int press_tick; // when the next flap will come
    int meant_tick; // when it is meant to
    Bird meant;     // where the bird would be then
} Player;

// Call it before each step of the world. True if it has charted the way again.
bool outlook_follow(Outlook *outlook, const World *world, const Settings *settings);

// Whether the player flaps in this tick. `spread` is the standard deviation of its timing, in
// seconds. The caller then moves its bird.
bool player_flaps(Player *player, const Outlook *outlook, int tick, double spread, Random *random);

#endif
