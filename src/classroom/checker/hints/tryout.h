// Tries edited copies of a wrong function: first on a sample of the cases, and those that pass it
// on all of them.
#ifndef CHECKER_HINTS_TRYOUT_H
#define CHECKER_HINTS_TRYOUT_H

#include "classroom/checker/tester.h"

#include <limits.h>

enum { MAX_SAMPLES = 96, HOPELESS = INT_MAX };

typedef struct {
    Tester *tester;
    const Attempt *attempt;
    int sample[MAX_SAMPLES];
    int sample_count, sample_wrong; // the second counts those that the function itself gets wrong
    int hangs;
    // The function is wrong about more than touching, so a copy may answer by either rule for it.
    bool is_lenient;
    bool needed_lenience; // for the copy that was tried last
} Tryout;

Tryout tryout_start(Tester *tester, const Attempt *attempt);

// False once the tester has stopped, or too many copies have hung.
bool tryout_can_go_on(const Tryout *tryout);

// Whether the function itself is wrong in this case, by the tryout's rule.
bool tryout_is_wrong(const Tryout *tryout, int index);

// How many of the sample the copy gets wrong: 0 only if it is right in every case, and HOPELESS if
// it comes to `too_many`.
int tryout_count_wrong(Tryout *tryout, int copy, int too_many);

typedef struct {
    int mended, broken, left_wrong;
} Improvement;

// Tries every case, and fills `mended`. A copy that crashes has mended nothing.
Improvement tryout_improvement(Tryout *tryout, int copy, bool *mended);

#endif
