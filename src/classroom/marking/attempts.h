// Chooses which of one student's files to mark.
#ifndef MARKING_ATTEMPTS_H
#define MARKING_ATTEMPTS_H

#include "classroom/checker/gradebook.h"
#include "classroom/marking/owners.h"

// For each handout, the latest file that has work in it, or NULL. The note says which was taken if
// there were several, and why there is none if there is none.
void attempts_choose(const OwnedFile *files, int count, const OwnedFile *chosen[HANDOUTS],
                     Paragraph *note);

// Why a file that was not chosen is not marked, to follow its name. NULL for one that nobody would
// expect to be, such as a header.
const char *attempts_why_unmarked(const OwnedFile *owned);

#endif
