// Marks a class on all of the machine's cores.
#ifndef MARKING_NATIVE_MARKING_H
#define MARKING_NATIVE_MARKING_H

#include "classroom/marking/roster.h"

// Called for each student in the roster's order, once marked, on the caller's own thread. False
// stops the marking.
typedef bool MarkingListener(void *context, int student, Error *error);

// False if the machine cannot compile, if the listener says so, or after Ctrl-C, which the caller
// should be holding.
bool marking_run(Roster *roster, bool is_confined, MarkingListener *listen, void *context,
                 Error *error);

#endif
