// Looks for a flight on which a student's rects_hit goes wrong. On the usual course many a wrong
// function flies perfectly: the bird is smaller than a pipe, so a corner of it is always first in.
#ifndef CHECKER_WRONG_FLIGHT_H
#define CHECKER_WRONG_FLIGHT_H

#include "game/student_code.h"

// See StudentCode. It takes four seconds at most.
bool wrong_flight_find(const StudentCode *code, WrongFlight *flight, Error *words);

#endif
