#include "collide/tuned/sort.h"

#include <stdint.h>
#include <string.h>

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

// A whole number that is in the same order as the double.
static uint64_t ordered_bits(double key) {
    const uint64_t sign = UINT64_C(1) << 63;
    uint64_t bits;
    key += 0.0; // turns -0 into 0
    memcpy(&bits, &key, sizeof bits);
    return bits & sign ? ~bits : bits | sign;
}

static void sort_by_digit(const Keyed *from, Keyed *to, size_t count,
                          int shift) {
    size_t starts[DIGITS + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        starts[(ordered_bits(from[i].key) >> shift) % DIGITS + 1]++;
    }
    for (int digit = 1; digit < DIGITS; digit++) {
        starts[digit] += starts[digit - 1];
    }
    for (size_t i = 0; i < count; i++) {
        to[starts[(ordered_bits(from[i].key) >> shift) % DIGITS]++] =
            from[i];
    }
}

void collide_sort(Keyed *things, Keyed *spare, size_t count) {
    uint64_t differing = 0;
    for (size_t i = 1; i < count; i++) {
        differing |=
            ordered_bits(things[i].key) ^ ordered_bits(things[0].key);
    }
    Keyed *from = things, *to = spare;
    for (int shift = 0; shift < 64; shift += DIGIT_BITS) {
        if ((differing >> shift) % DIGITS != 0) {
            sort_by_digit(from, to, count, shift);
            to = from;
            from = from == things ? spare : things;
        }
    }
    memmove(things, from, count * sizeof *things);
}
