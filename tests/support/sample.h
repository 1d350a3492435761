// Seeded random settings, the same on every machine. It needs no library, so that the benchmark
// and the cross-compiled determinism test can use it too.
#ifndef SUPPORT_SAMPLE_H
#define SUPPORT_SAMPLE_H

#include "base/random.h"
#include "settings/settings.h"

// What someone might try in the tuner: each number within a few times its default.
Settings sample_likely(Random *random);

// About half of the numbers come from anywhere in their range, its very ends included.
Settings sample_wild(Random *random);

#endif
