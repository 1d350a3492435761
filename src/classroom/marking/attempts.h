// Chooses which of one student's files to mark.
#ifndef MARKING_ATTEMPTS_H
#define MARKING_ATTEMPTS_H

#include "classroom/checker/gradebook.h"
#include "classroom/marking/owners.h"

// For each handout, the latest file that has work in it, or NULL. The note says which was taken if
// there were several, and why there is none if there is none.
void attempts_choose(const Owner *files, int count, const ExportFile *chosen[HANDOUTS],
                     Paragraph *note);

#endif
