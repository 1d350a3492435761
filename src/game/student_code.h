// A test of two rects that decides the crashes in place of the game's own: a student's rects_hit.
// Whoever opens the game hands it over, and the game does not know how it is run.
#ifndef GAME_STUDENT_CODE_H
#define GAME_STUDENT_CODE_H

#include "base/error.h"
#include "collide/collide.h"

typedef struct Student Student;

typedef enum { STUDENT_SAME, STUDENT_RELOADED, STUDENT_BROKEN } StudentNews;

typedef struct {
    Student *student;
    // False if the code gave no answer.
    bool (*rects_hit)(Student *student, CollideRect a, CollideRect b, bool *hit, Error *error);
    // Called a few times a second, to learn whether the code has been edited.
    StudentNews (*poll)(Student *student, Error *error);
} StudentCode;

#endif
