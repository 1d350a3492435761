// The versions of the physics differ only in how they lay out a course: for which bird and player,
// and how they pick among the places within reach. Stored replays depend on these, so a released
// version never changes.
#ifndef SIM_COURSE_PHYSICS_H
#define SIM_COURSE_PHYSICS_H

#include "base/random.h"
#include "sim/course/course.h"

typedef struct {
    Skill (*skill)(const Settings *settings);
    // The tops, among those within reach, that it may pick.
    Span (*tops)(const Settings *settings, GapChoice choice);
    // Gives the pipe its gap_top. Until then it has that of the pipe before.
    void (*pick)(Pipe *pipe, const Settings *settings, GapChoice choice, Random *random);
} Physics;

extern const Physics PHYSICS_1, PHYSICS_2, PHYSICS_3;

// Physics 2's parts, which the others share.
Skill physics2_skill(const Settings *settings);
Span physics2_tops(const Settings *settings, GapChoice choice);
void physics2_pick(Pipe *pipe, const Settings *settings, GapChoice choice, Random *random);

#endif
