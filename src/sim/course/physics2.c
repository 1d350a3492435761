// Physics 2 lays every course out for the 20 px box at 60 ticks a second, whatever collision.* and
// game.tick_rate say. So a class can change how collision is tested and meet the same pipes.
#include "sim/course/physics.h"

Skill physics2_skill(const Settings *settings) {
    (void)settings;
    return (Skill){.size = BIRD_HITBOX,
                   .tick_rate = 60,
                   .flaps_per_second = 8,
                   .seconds_ahead = 2,
                   .flaps_ahead = 4,
                   .beats_ahead = 320,
                   .dive_flaps = 2};
}

Span physics2_tops(const Settings *settings, GapChoice choice) {
    (void)settings;
    return choice.tops;
}

void physics2_pick(Pipe *pipe, const Settings *settings, GapChoice choice, Random *random) {
    (void)settings;
    pipe->gap_top = random_int(random, (int)choice.tops.top, (int)choice.tops.bottom);
}

const Physics PHYSICS_2 = {physics2_skill, physics2_tops, physics2_pick};
