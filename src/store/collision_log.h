// --log-collisions: a line on stdout for every test of the bird's rect, and "crash" on a hit.
#ifndef STORE_COLLISION_LOG_H
#define STORE_COLLISION_LOG_H

#include "sim/world.h"

void collision_log_test(int tick, CollideRect bird, const char *name, CollideRect rect);

// Call after each step.
void collision_log_step(const World *world, const Settings *settings);

#endif
