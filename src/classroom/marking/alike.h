// Finds files that are the same apart from spaces and comments, and that share a mistake. Right
// answers are left out, since many students come to the same one.
#ifndef MARKING_ALIKE_H
#define MARKING_ALIKE_H

#include "classroom/marking/roster.h"

// Adds a section to the class's page, if there are any.
void alike_add_section(Buffer *out, const Roster *roster);

#endif
