// Ways to set the classroom up from outside, for `flappy lesson` and for tests.
#ifndef LESSONS_VISIT_H
#define LESSONS_VISIT_H

#include "lessons/classroom.h"
#include "lessons/lesson.h"

// Starts a lesson afresh. `lesson` is a place in LESSONS and `page` counts from 0. `shapes` may be
// NULL; otherwise the lesson must take them, and they must last as long as the classroom.
void classroom_open(Classroom *classroom, int lesson, int page, const CollideShape shapes[2]);

// For choosing the theme, the touching rule and whether verdicts are hidden.
PageMemory *classroom_memory(Classroom *classroom);

#endif
