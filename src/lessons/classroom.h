// The lessons as one scene: their menu, and whichever lesson is open.
#ifndef LESSONS_CLASSROOM_H
#define LESSONS_CLASSROOM_H

#include "ui/shell.h"

typedef struct Classroom Classroom;

// At the lesson menu; NULL when out of memory.
Classroom *classroom_new(void);

// Its frame returns SCENE_DONE when the user leaves the menu with Esc. It may be entered again.
Scene classroom_scene(Classroom *classroom);

void classroom_free(Classroom *classroom);

#endif
