// Seeded random settings, the same on every machine. It needs no library, so that the benchmark
// and the cross-compiled determinism test can use it too. Each sample names the settings that it
// varies and leaves the rest at their defaults, so a new setting changes no sample and no pin.
#ifndef SUPPORT_SAMPLE_H
#define SUPPORT_SAMPLE_H

#include "base/random.h"
#include "settings/settings.h"

// What someone might try in the tuner: each number within a few times its default.
Settings sample_likely(Random *random);

// About half of the numbers come from anywhere in their range, its very ends included.
Settings sample_wild(Random *random);

// Gaps that sway, shrink or both. One in four is wild, and the rest are likely.
Settings sample_moving(Random *random);

// Courses that speed up to a top speed, half of them with pipes a fixed time apart.
Settings sample_speeding(Random *random);

// The defaults, changed by text like "pipes.gap=80 collision.shape=circle". A mistake aborts.
Settings sample_from_text(const char *text);

// Prints " --set section.key=value" for each setting that is not at its default.
void sample_print_options(const Settings *settings);

#endif
