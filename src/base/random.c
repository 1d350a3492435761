#include "base/random.h"

#include <string.h>

uint64_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

double random_between(Random *random, double low, double high) {
    double fraction = (double)(random_next(random) >> 11) * 0x1p-53; // a double holds 53 bits
    return low + fraction * (high - low);
}

int random_int(Random *random, int low, int high) {
    return low + (int)(random_next(random) % (uint64_t)(high - low + 1));
}

uint64_t hash_int(uint64_t hash, uint64_t value) {
    Random mixer = {hash};
    mixer.state = random_next(&mixer) ^ value;
    return random_next(&mixer);
}

uint64_t hash_double(uint64_t hash, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return hash_int(hash, bits);
}

uint64_t hash_text(uint64_t hash, const char *text) {
    for (; *text; text++) {
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3U; // FNV-1a
    }
    return hash_int(hash, 0);
}
