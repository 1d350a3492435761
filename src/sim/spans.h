// Sets of heights, kept as short lists of ranges. As everywhere, y grows downward, so a span's top
// is the smaller number.
#ifndef SIM_SPANS_H
#define SIM_SPANS_H

#include <math.h>
#include <stdbool.h>

// Empty when its top is below its bottom.
typedef struct {
    double top, bottom;
} Span;

enum { MAX_SPANS = 8 };

// In no order, and none touches another. Starts as {0}.
typedef struct {
    int count;
    Span items[MAX_SPANS];
} Spans;

static inline bool span_is_empty(Span span) {
    return span.top > span.bottom;
}

// The heights that are in both.
static inline Span span_shared(Span a, Span b) {
    return (Span){a.top > b.top ? a.top : b.top, a.bottom < b.bottom ? a.bottom : b.bottom};
}

static inline double span_clamp(Span span, double y) {
    return fmax(span.top, fmin(y, span.bottom));
}

// From the higher top to the lower bottom.
static inline Span span_around(Span a, Span b) {
    return (Span){a.top < b.top ? a.top : b.top, a.bottom > b.bottom ? a.bottom : b.bottom};
}

// A full list forgets its thinnest span, so it may hold too little but never too much.
void spans_add(Spans *spans, Span span);

// How far `y` is from the nearer end of the span that holds it; below 0 if none does.
double spans_depth(const Spans *spans, double y);

#endif
