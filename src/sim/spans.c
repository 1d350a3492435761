#include "sim/spans.h"

#include <math.h>

static double thickness(Span span) {
    return span.bottom - span.top;
}

static void replace_thinnest(Spans *spans, Span span) {
    Span *thinnest = spans->items;
    for (int i = 1; i < spans->count; i++) {
        if (thickness(spans->items[i]) < thickness(*thinnest)) {
            thinnest = &spans->items[i];
        }
    }
    if (thickness(span) > thickness(*thinnest)) {
        *thinnest = span;
    }
}

void spans_add(Spans *spans, Span span) {
    if (span_is_empty(span)) {
        return;
    }
    // Mostly it only stretches the one span that there is.
    if (spans->count == 1 && !span_is_empty(span_shared(spans->items[0], span))) {
        spans->items[0] = span_around(spans->items[0], span);
        return;
    }
    // The new span swallows each one that it touches.
    for (int i = spans->count - 1; i >= 0; i--) {
        Span old = spans->items[i];
        if (!span_is_empty(span_shared(old, span))) {
            span = span_around(span, old);
            spans->items[i] = spans->items[--spans->count];
        }
    }
    if (spans->count < MAX_SPANS) {
        spans->items[spans->count++] = span;
    } else {
        replace_thinnest(spans, span);
    }
}

double spans_depth(const Spans *spans, double y) {
    double depth = -1;
    for (int i = 0; i < spans->count; i++) {
        depth = fmax(depth, fmin(y - spans->items[i].top, spans->items[i].bottom - y));
    }
    return depth;
}
