#include "classroom/checker/c/switches.h"

#include "classroom/checker/c/wraps.h"

#include <string.h>

static void add_switch(Switches *switches, const Body *body, Extent extent) {
    if (extent.from < extent.to && !body_is(body, extent.from, "{ . [") &&
        switches->count < MAX_SWITCHES) {
        switches->items[switches->count++] = (Switch){
            body->tokens[extent.from].start, .end = token_end(body->tokens[extent.to - 1])};
    }
}

static bool holds_values(const Body *body, int brace) {
    for (int at = brace; at < body->partners[brace]; at++) {
        if (body_is(body, at, ";")) {
            return false;
        }
    }
    return true;
}

static void add_values(Switches *switches, const Body *body, int brace) {
    int at = brace;
    do {
        Extent value = body_value_after(body, at);
        add_switch(switches, body, value);
        at = value.to;
    } while (body_is(body, at, ","));
}

// A switch makes a double of an int, so it goes only where that changes nothing: around a value
// that is compared, tested, stored or returned, or around a whole assignment.
void switches_find(Switches *switches, const Body *body) {
    for (int at = body->opening + 1; at + 1 < body->count; at++) {
        Level level = body_level(body, at);
        if (body_is(body, at, "= += -= return")) {
            add_switch(switches, body, body_value_after(body, at));
        } else if (body_is(body, at, "if while for")) {
            add_switch(switches, body, body_condition(body, at));
        } else if (body_is(body, at, "{") && holds_values(body, at)) {
            add_values(switches, body, at);
        } else if (level == LEVEL_AND || level == LEVEL_OR) {
            add_switch(switches, body, body_before(body, at, LEVEL_AND));
            add_switch(switches, body, body_after(body, at, LEVEL_AND));
        } else if (body_is_only_comparison(body, at)) {
            add_switch(switches, body, body_before(body, at, LEVEL_COMPARE));
            add_switch(switches, body, body_after(body, at, LEVEL_COMPARE));
        }
        if (body_is_assigned(body, at)) {
            int start = body_statement_start(body, at);
            if (body_variable(body, start) && !body_is(body, start - 1, "[")) {
                add_switch(switches, body, (Extent){start, body_value_after(body, at).to});
            }
        }
    }
}

static int brackets_left_open(const char *text, size_t length) {
    int depth = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '(') {
            depth++;
        } else if (text[i] == ')') {
            depth--;
        }
    }
    return depth;
}

static bool holds(const Switch *outer, const char *start, const char *end) {
    return outer->start <= start && end <= outer->end;
}

// The shortest that holds the splice at `*next`, and those that close its brackets. Moves past
// them.
static Switch *switch_for(Switches *switches, const CodePatch *patch, int *next) {
    const char *start = patch->splices[*next]->at;
    const char *end;
    int depth = 0;
    do {
        const Splice *splice = patch->splices[(*next)++];
        depth += brackets_left_open(splice->text, strlen(splice->text)) -
                 brackets_left_open(splice->at, (size_t)splice->length);
        end = splice->at + splice->length;
    } while (depth != 0 && *next < patch->count);
    Switch *shortest = NULL;
    for (Switch *item = switches->items; item < switches->items + switches->count; item++) {
        if (holds(item, start, end) &&
            (!shortest || item->end - item->start < shortest->end - shortest->start)) {
            shortest = item;
        }
    }
    return shortest;
}

bool switches_add(Switches *switches, const CodePatch *patch, int copy) {
    Switch *chosen[MAX_PLACES * MAX_SPLICES];
    int count = 0;
    for (int next = 0; next < patch->count;) {
        Switch *found = switch_for(switches, patch, &next);
        if (!found) {
            return false;
        }
        // An outer switch's case has the splices of those inside it too.
        while (count > 0 && holds(found, chosen[count - 1]->start, chosen[count - 1]->end)) {
            count--;
        }
        if (count == 0 || !holds(chosen[count - 1], found->start, found->end)) {
            chosen[count++] = found;
        }
    }
    for (int i = 0; i < count; i++) {
        Buffer *cases = &chosen[i]->cases;
        size_t size_before = cases->size;
        buffer_format(cases, COPY_STARTS " case %d: flappy_value = (", copy, copy);
        patch_write(patch, chosen[i]->start, chosen[i]->end, cases);
        buffer_add(cases, "); break;");
        switches->size += cases->size - size_before;
    }
    return true;
}

char *switches_apply(Switches *switches, const char *source) {
    Wraps wraps = {0};
    for (Switch *item = switches->items; item < switches->items + switches->count; item++) {
        if (item->cases.size > 0 || item->cases.failed) {
            Buffer before = {.failed = item->cases.failed};
            buffer_format(&before, "FLAPPY_SWITCH(%.*s) %s" COPY_STARTS " FLAPPY_OTHERWISE",
                          (int)(item->end - item->start), item->start, buffer_text(&item->cases),
                          0);
            wraps_add(&wraps, item->start, item->end, buffer_text(&before), "FLAPPY_END");
            wraps.texts.failed = wraps.texts.failed || before.failed;
            buffer_free(&before);
        }
        buffer_free(&item->cases);
    }
    switches->size = 0;
    return wraps_apply(&wraps, source);
}
