// Physics 1 lays the course out for the run's own hitbox and tick rate, so collision.shape,
// collision.inset and game.tick_rate move its pipes. Replays from Flappy 1.0 and their ghosts use
// it.
#include "sim/course/physics.h"

#include "sim/hitbox.h"

static Skill skill_of(const Settings *settings) {
    Skill skill = physics2_skill(settings);
    skill.size = hitbox_size(settings);
    skill.tick_rate = settings->tick_rate;
    return skill;
}

const Physics PHYSICS_1 = {skill_of, physics2_tops, physics2_pick};
