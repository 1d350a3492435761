#include "classroom/checker/trace.h"

#include "classroom/checker/quote.h"

#include <stdio.h>
#include <string.h>

const char *const STEP_NAMES[] = {[STEP_SET] = "set",
                                  [STEP_TEST] = "test",
                                  [STEP_CALL] = "call",
                                  [STEP_RETURN] = "return",
                                  [STEP_JUMP] = "jump",
                                  [STEP_SKIP] = "skip",
                                  NULL};

enum { MOST_SKIPPED = 1000000000, ROW_WIDTH = 72 };

// Leaves the first steps, the one that stands for those skipped, and the last `kept`.
static void shorten(Trace *trace, int kept) {
    int first_dropped = trace->skipped > 0 ? FIRST_STEPS + 1 : FIRST_STEPS;
    trace->skipped += trace->count - kept - first_dropped;
    memmove(&trace->steps[FIRST_STEPS + 1], &trace->steps[trace->count - kept],
            (size_t)kept * sizeof(Step));
    trace->steps[FIRST_STEPS] = (Step){.kind = STEP_SKIP};
    trace->count = FIRST_STEPS + 1 + kept;
}

static void add_step(Trace *trace, const Step *step) {
    int most = trace->skipped > 0 ? FIRST_STEPS + 1 + LAST_STEPS : MAX_STEPS;
    if (trace->count == most) {
        shorten(trace, LAST_STEPS - 1);
    }
    trace->steps[trace->count++] = *step;
}

static void skip_steps(Trace *trace, const char *count_text) {
    uint64_t count;
    if (trace->count >= FIRST_STEPS && trace->skipped < MOST_SKIPPED &&
        text_to_whole(count_text, MOST_SKIPPED, &count) && count > 0) {
        shorten(trace, 0);
        trace->skipped += (int)count;
    }
}

// Copies the line's next part, and moves past it.
static void take_part(const char **line, char *part, size_t size) {
    static const char CUT[] = "...";
    size_t length = strcspn(*line, "\t\n");
    if (length < size) {
        snprintf(part, size, "%.*s", (int)length, *line);
    } else {
        snprintf(part, size, "%.*s%s", (int)(size - sizeof CUT), *line, CUT);
    }
    *line += length;
    if (**line == '\t') {
        ++*line;
    }
}

static void read_line(Trace *trace, const char *text) {
    Step step = {0};
    Phrase number, name;
    take_part(&text, number.text, sizeof number.text);
    take_part(&text, name.text, sizeof name.text);
    take_part(&text, step.code, sizeof step.code);
    take_part(&text, step.value, sizeof step.value);
    take_part(&text, step.worked, sizeof step.worked);
    uint64_t line;
    int kind;
    if (!text_to_whole(number.text, INT32_MAX, &line) ||
        !text_to_choice(name.text, STEP_NAMES, &kind)) {
        return;
    }
    step.kind = (StepKind)kind;
    step.line = (int)line;
    if (step.kind == STEP_SKIP) {
        skip_steps(trace, step.code);
    } else {
        add_step(trace, &step);
    }
}

void trace_read(Trace *trace, const char *lines) {
    while (*lines) {
        read_line(trace, lines);
        lines += strcspn(lines, "\n");
        lines += strspn(lines, "\n");
    }
}

Phrase trace_step_text(const Trace *trace, int index) {
    const Step *step = &trace->steps[index];
    switch (step->kind) {
    case STEP_SET:
        return text_format("%s = %s", step->code, step->value);
    case STEP_TEST:
        return text_format("`%s` is %s%s%s", step->code, step->value, step->worked[0] ? ": " : "",
                           step->worked);
    case STEP_CALL:
        return text_format("%s is called", step->code);
    case STEP_RETURN:
        return text_format("%s returns %s", step->code, step->value);
    case STEP_JUMP:
        return text_format("`%s` runs", step->code);
    default:
        return text_format("(%d steps are left out)", trace->skipped);
    }
}

bool trace_next_row(const Trace *trace, int *next, TraceRow *row) {
    if (*next >= trace->count) {
        return false;
    }
    const Step *first = &trace->steps[*next];
    *row = (TraceRow){first->line, trace_step_text(trace, (*next)++)};
    bool takes_more = first->kind == STEP_SET || first->kind == STEP_CALL;
    const char *joint = first->kind == STEP_CALL ? " with " : ", ";
    for (; takes_more && *next < trace->count; ++*next, joint = ", ") {
        const Step *step = &trace->steps[*next];
        Phrase more = trace_step_text(trace, *next);
        if (step->kind != STEP_SET || step->line != first->line ||
            strlen(row->text.text) + strlen(more.text) > ROW_WIDTH) {
            break;
        }
        text_append(&row->text, "%s%s", joint, more.text);
    }
    return true;
}

void trace_add_json(Buffer *out, const Trace *trace) {
    buffer_add(out, "[");
    for (int i = 0; i < trace->count; i++) {
        const Step *step = &trace->steps[i];
        buffer_add(out, i > 0 ? ", " : "");
        buffer_format(out, "{\"line\": %d, \"kind\": \"%s\", \"code\": ", step->line,
                      STEP_NAMES[step->kind]);
        quote_json(out, step->code);
        buffer_add(out, ", \"value\": ");
        quote_json(out, step->value);
        buffer_add(out, ", \"text\": ");
        quote_json(out, trace_step_text(trace, i).text);
        buffer_add(out, "}");
    }
    buffer_add(out, "]");
}
