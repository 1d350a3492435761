// Physics 2 lays every course out for the 20 px box at 60 ticks a second, whatever collision.* and
// game.tick_rate say. So a class can change how collision is tested and meet the same pipes.
#include "sim/course/physics.h"

Skill physics2_skill(void) {
    return (Skill){.size = BIRD_HITBOX,
                   .tick_rate = 60,
                   .flaps_per_second = 8,
                   .seconds_ahead = 2,
                   .flaps_ahead = 4,
                   .beats_ahead = 320};
}
