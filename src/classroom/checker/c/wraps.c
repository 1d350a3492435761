#include "classroom/checker/c/wraps.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *at, *other_end;
    size_t text; // where it starts among the texts, which also tells the order of adding
} WrapEnd;

static void add_end(Wraps *wraps, const char *at, const char *other_end, const char *text) {
    WrapEnd end = {at, other_end, wraps->texts.size};
    buffer_add_bytes(&wraps->ends, (const char *)&end, sizeof end);
    buffer_add_bytes(&wraps->texts, text, strlen(text) + 1);
}

void wraps_add(Wraps *wraps, const char *start, const char *end, const char *before,
               const char *after) {
    add_end(wraps, start, end, before);
    add_end(wraps, end, start, after);
}

// At one place, wraps close from the inside out, and then others open from the outside in.
static int earlier_first(const void *first, const void *second) {
    const WrapEnd *a = first;
    const WrapEnd *b = second;
    bool a_opens = a->at < a->other_end;
    bool b_opens = b->at < b->other_end;
    if (a->at != b->at) {
        return a->at < b->at ? -1 : 1;
    }
    if (a_opens != b_opens) {
        return a_opens ? 1 : -1;
    }
    if (a->other_end != b->other_end) {
        return a->other_end > b->other_end ? -1 : 1;
    }
    bool a_is_outer = a->text < b->text;
    return a_is_outer == a_opens ? -1 : 1;
}

char *wraps_apply(Wraps *wraps, const char *source) {
    Buffer out = {.failed = wraps->ends.failed || wraps->texts.failed};
    WrapEnd *ends = (void *)wraps->ends.bytes;
    size_t count = out.failed ? 0 : wraps->ends.size / sizeof *ends;
    if (count > 0) {
        qsort(ends, count, sizeof *ends, earlier_first);
    }
    for (size_t i = 0; i < count; i++) {
        buffer_add_bytes(&out, source, (size_t)(ends[i].at - source));
        buffer_format(&out, " %s ", wraps->texts.bytes + ends[i].text);
        source = ends[i].at;
    }
    buffer_add(&out, source);
    buffer_free(&wraps->ends);
    buffer_free(&wraps->texts);
    return buffer_take(&out);
}
