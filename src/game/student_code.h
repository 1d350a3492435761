// A test of two rects that decides the crashes in place of the game's own: a student's rects_hit.
// Whoever opens the game hands it over, and the game does not know how it is run.
#ifndef GAME_STUDENT_CODE_H
#define GAME_STUDENT_CODE_H

#include "base/error.h"
#include "collide/plain.h"
#include "settings/settings.h"

typedef struct Student Student;

typedef enum { STUDENT_SAME, STUDENT_RELOADED, STUDENT_BROKEN } StudentNews;

enum { MAX_FLIGHT_TICKS = 600 };

// A flight in whose last tick the student's code goes wrong, if not before.
typedef struct {
    Settings settings;
    uint64_t seed;
    int ticks;
    bool flaps[MAX_FLIGHT_TICKS];
} WrongFlight;

typedef struct StudentCode StudentCode;

struct StudentCode {
    Student *student;
    // False if the code gave no answer.
    bool (*rects_hit)(Student *student, CollideRect a, CollideRect b, bool *hit, Error *error);
    // Called a few times a second, to learn whether the code has been edited.
    StudentNews (*poll)(Student *student, Error *error);
    // False if there is none. `words` say what was found, and are empty if the code is right.
    bool (*find_wrong_flight)(const StudentCode *code, WrongFlight *flight, Error *words);
};

#endif
