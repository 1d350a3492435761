// Random numbers and hashes that are the same on every machine, which rand() is not.
// Both rest on the SplitMix64 mixer (Steele, Lea and Flood, 2014).
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

// Start one with any seed: `Random random = {seed};`
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);

// At least `low` and less than `high`.
double random_between(Random *random, double low, double high);

// A whole number from `low` to `high`, both included.
int random_int(Random *random, int low, int high);

// Each returns a hash of everything in `hash` and one more value.
uint64_t hash_int(uint64_t hash, uint64_t value);
uint64_t hash_double(uint64_t hash, double value);
uint64_t hash_text(uint64_t hash, const char *text);

#endif
