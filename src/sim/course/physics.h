// A course is laid out so that a certain bird and player can fly it. The versions of the physics
// differ only in which. Stored replays depend on these, so a released version never changes.
#ifndef SIM_COURSE_PHYSICS_H
#define SIM_COURSE_PHYSICS_H

#include "sim/flight.h"

Skill physics1_skill(const Settings *settings);
Skill physics2_skill(void);

#endif
