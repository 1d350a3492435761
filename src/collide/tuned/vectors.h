// Sums on several numbers at once, in the vector types of gcc and clang.
// They compile for any little-endian processor. Only gathering the lanes'
// signs into an int has no such spelling, so x86 gets its own instruction.
#ifndef COLLIDE_VECTORS_H
#define COLLIDE_VECTORS_H

#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef double Doubles __attribute__((vector_size(16)));  // 2 lanes
typedef uint64_t Longs __attribute__((vector_size(16)));  // 2 lanes
typedef uint32_t Ints __attribute__((vector_size(16)));   // 4 lanes
typedef uint16_t Shorts __attribute__((vector_size(16))); // 8 lanes

enum { LANES = 8 }; // of Shorts

// Hints to the compiler, for the innermost loops.
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define RARELY(truth) __builtin_expect(truth, 0)

// Picks lanes by number, from those of a and then those of b.
#ifdef __clang__
#define SHUFFLE(Type, a, b, ...)                                           \
    __builtin_shufflevector((Type)(a), (Type)(b), __VA_ARGS__)
#else
#define SHUFFLE(Type, a, b, ...)                                           \
    __builtin_shuffle((Type)(a), (Type)(b), (Type){__VA_ARGS__})
#endif

static inline Doubles doubles_at(const void *place) {
    Doubles doubles;
    memcpy(&doubles, place, sizeof doubles);
    return doubles;
}

static inline Shorts shorts_at(const void *place) {
    Shorts shorts;
    memcpy(&shorts, place, sizeof shorts);
    return shorts;
}

// The lanes of a's and b's first halves, or second halves, in turn.
static inline Shorts zip_low(Shorts a, Shorts b) {
    return SHUFFLE(Shorts, a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

static inline Shorts zip_high(Shorts a, Shorts b) {
    return SHUFFLE(Shorts, a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

// Lane i's top bit becomes bit 2i + 1. The even bits mean nothing.
static inline uint32_t top_bits(Shorts lanes) {
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_epi8((__m128i)lanes);
#else
    const uint64_t gather = 0x0002000800200080; // four lanes, at bit 48
    Longs tops = (Longs)(lanes >> 15);
    return (uint32_t)(tops[0] * gather >> 48 & 0xff) |
           (uint32_t)(tops[1] * gather >> 40 & 0xff00);
#endif
}

// Both lanes of a comparison are true.
static inline int both(Longs truths) {
#ifdef __SSE2__
    return _mm_movemask_pd((__m128d)truths) == 3;
#else
    return (int)(truths[0] & truths[1] & 1);
#endif
}

#endif
