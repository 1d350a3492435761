// The files that take a class's marks back to Moodle and to Canvas. Each has the students who came
// from that platform, and their mark is the number of exercises passed.
#ifndef MARKING_UPLOADS_H
#define MARKING_UPLOADS_H

#include "classroom/marking/roster.h"

// Whether any student came from there.
bool uploads_are_for(const Roster *roster, Gradebook gradebook);

// Each adds a whole file to `out`.
void uploads_add_moodle_csv(Buffer *out, const Roster *roster, MarkColumns columns);
void uploads_add_moodle_feedback(Buffer *out, const Roster *roster, MarkColumns columns);
void uploads_add_canvas_csv(Buffer *out, const Roster *roster, MarkColumns columns);

// How to upload them, for the class's page.
void uploads_add_directions(Buffer *out, const Roster *roster, MarkColumns columns);

#endif
