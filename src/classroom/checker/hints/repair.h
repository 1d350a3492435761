// Looks for the small edits that make a wrong function right. It needs no list of mistakes, so it
// also finds those that nobody foresaw. Every edit is run: a repair answers every case rightly, or,
// failing that, some more and none fewer. It does not stop at the first, since a repair says little
// of the mistake if there is another as good on another line.
#ifndef CHECKER_HINTS_REPAIR_H
#define CHECKER_HINTS_REPAIR_H

#include "classroom/checker/hints/edit.h"
#include "classroom/checker/tester.h"

enum { MAX_REPAIRS = 24 };

// Edits that are made together.
typedef struct {
    const Edit *edits[MAX_PLACES];
    int count;
    bool leaves_touching; // it is still wrong about shapes that just touch
} Repair;

typedef struct {
    Repair items[MAX_REPAIRS];
    int count;
    bool is_partial;        // there is only one, and it mends only some of the cases
    bool mended[MAX_CASES]; // the wrong answers that they put right
} Repairs;

// A wrong function, to be looked into.
typedef struct {
    Tester *tester;
    const Attempt *attempt; // it has a wrong answer, and no accident
    const char *source;     // the function and what it uses
    const Reading *reading; // of that source
} Suspect;

// Tries the edits up to a kind: alone, in several places at once, and if `together`, in twos and
// threes.
void repairs_find(Repairs *repairs, const Suspect *suspect, EditKind last_kind, bool together);

// Whether it only mends plain slips, each of which can lie nowhere else.
bool repair_is_plain(const Repair *repair);

// Whether all its edits are the same change, apart from any to the touching rule.
bool repair_is_one_change(const Repair *repair);

// The one to speak of first. The touching rule is seldom the main thing, when there is another.
const Edit *repair_main_edit(const Repair *repair);

#endif
