// Compiles many edited copies of one function as a single program, which takes far less time than a
// program for each.
#ifndef CHECKER_C_COPIES_H
#define CHECKER_C_COPIES_H

#include "classroom/checker/hints/edit.h"
#include "classroom/checker/tester.h"

// Loads as many of the first patches as make one short compilation, and returns how many: at least
// one. Copy i + 1 has patches[i]. Those that do not compile get false in `usable`, which must start
// as all true.
int copies_load(Tester *tester, const char *source, const Exercise *exercise,
                const CodePatch *patches, int count, bool *usable);

#endif
