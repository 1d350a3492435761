#include "classroom/checker/c/probes.h"

#include "classroom/checker/c/body.h"
#include "classroom/checker/c/wraps.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Probes *probes;
    Wraps wraps;
    const Function *function;
    int function_line;
    Body body;
} Prober;

static void wrap(Prober *prober, Extent extent, const char *before, const char *after) {
    const Token *tokens = prober->body.tokens;
    wraps_add(&prober->wraps, tokens[extent.from].start, token_end(tokens[extent.to - 1]), before,
              after);
}

// Returns its number. Past the limit, the last is written over.
static int add_probe(Prober *prober, StepKind kind, int at, Extent code) {
    Probes *probes = prober->probes;
    if (probes->count < MAX_PROBES) {
        probes->count++;
    }
    int lines_in = source_line_at(prober->function->start, prober->body.tokens[at].start) - 1;
    probes->items[probes->count - 1] =
        (Probe){kind, prober->function_line + lines_in, .code = body_text(&prober->body, code)};
    return probes->count - 1;
}

static Phrase variable_probe(Prober *prober, Extent name) {
    int probe = add_probe(prober, STEP_SET, name.from, name);
    return text_format("FLAPPY_VALUE(%d, %s)", probe, body_text(&prober->body, name).text);
}

// `cast` is the type that the value is to have, in brackets, or empty.
static void wrap_value(Prober *prober, int probe, Extent value, const char *cast) {
    wrap(prober, value, text_format("FLAPPY_VALUE(%d, %s(", probe, cast).text, "))");
}

static void probe_comparison(Prober *prober, int at) {
    const Body *body = &prober->body;
    Extent whole = {body_before(body, at, LEVEL_BITS).from, body_after(body, at, LEVEL_BITS).to};
    if (body_is_only_comparison(body, at)) {
        int probe = add_probe(prober, STEP_TEST, at, whole);
        prober->probes->items[probe].comparison = body->tokens[at];
        wrap(prober, whole, text_format("FLAPPY_COMPARE(%d, (", probe).text, "))");
        wrap(prober, (Extent){at, at + 1}, "),", ", (");
    } else if (body_before(body, at, LEVEL_COMPARE).from == whole.from) {
        wrap_value(prober, add_probe(prober, STEP_TEST, at, whole), whole, "(_Bool)");
    }
}

// A condition that is one comparison has that one's probe.
static void probe_condition(Prober *prober, Extent condition) {
    const Body *body = &prober->body;
    int sign = body_after(body, condition.from - 1, LEVEL_COMPARE).to;
    bool is_comparison = body_level(body, sign) == LEVEL_COMPARE &&
                         body_after(body, sign, LEVEL_BITS).to == condition.to;
    if (condition.from < condition.to && !is_comparison) {
        wrap_value(prober, add_probe(prober, STEP_TEST, condition.from, condition), condition,
                   "(_Bool)");
    }
}

static void probe_return(Prober *prober, int at) {
    Extent value = body_value_after(&prober->body, at);
    Token type = {.start = prober->function->start};
    while (token_next_code(&type) && token_is_any(type, "static inline const")) {
    }
    bool converts = token_is_any(type, "bool int float") &&
                    token_after(type).start == prober->function->name.start;
    if (value.from < value.to) {
        wrap_value(prober, add_probe(prober, STEP_RETURN, at, (Extent){0, 1}), value,
                   converts ? text_format("(%s)", token_text(type).text).text : "");
    }
}

// A new variable is looked at once it has its value, which may have been cut to fit its type. The
// probe is the value of one more variable, since no statement can go in a `for`'s declaration.
static void probe_assignment(Prober *prober, int at) {
    const Body *body = &prober->body;
    Extent target = body_before(body, at, LEVEL_NONE);
    Extent whole = {target.from, body_value_after(body, at).to};
    int statement = body_statement_start(body, at);
    if (body_is(body, target.from, ". [") || body_is(body, statement, "static enum")) {
        return;
    }
    if (!body_starts_declaration(body, statement)) {
        wrap_value(prober, add_probe(prober, STEP_SET, at, target), whole, "");
    } else if (token_is_word(body->tokens[at - 1])) {
        wrap(prober, whole, "",
             text_format(", *flappy_%d = (%s, (void *)0)", at,
                         variable_probe(prober, (Extent){at - 1, at}).text)
                 .text);
    }
}

// Only where `i++` or `++i` stands alone, so that its value is of no use to the code around it.
static void probe_count(Prober *prober, int at) {
    const Body *body = &prober->body;
    Extent whole = {body_statement_start(body, at), body_after(body, at, LEVEL_NONE).to};
    Extent target = whole.from == at ? (Extent){at + 1, whole.to} : (Extent){whole.from, at};
    bool is_plain =
        body_is(body, whole.to, "; , )") && whole.to - whole.from == target.to - target.from + 1;
    for (int i = target.from; i < target.to; i++) {
        is_plain = is_plain && (body_is(body, i, ".") || token_is_word(body->tokens[i]));
    }
    bool is_statement =
        !body_is(body, whole.from - 1, "( [") && !body_is(body, whole.from, "return");
    if (is_plain && is_statement) {
        wrap(prober, whole, "", text_format(", %s", variable_probe(prober, target).text).text);
    }
}

static void probe_jump(Prober *prober, int at) {
    int probe = add_probe(prober, STEP_JUMP, at, (Extent){at, at + 1});
    wrap(prober, (Extent){at, at + 2}, text_format("{ FLAPPY_VALUE(%d, 0);", probe).text, "}");
}

static void probe_call(Prober *prober) {
    const Body *body = &prober->body;
    Buffer text = {0};
    buffer_format(&text, "FLAPPY_VALUE(%d, 0);", add_probe(prober, STEP_CALL, 0, (Extent){0, 1}));
    for (int i = 0; i < body->variable_count && body->variables[i].declared < body->opening; i++) {
        int at = body->variables[i].declared;
        if (!body->variables[i].is_array) {
            buffer_format(&text, "%s;", variable_probe(prober, (Extent){at, at + 1}).text);
        }
    }
    wrap(prober, (Extent){body->opening, body->opening + 1}, "", buffer_text(&text));
    buffer_free(&text);
}

static void probe_statements(Prober *prober) {
    const Body *body = &prober->body;
    for (int at = body->opening + 1; at + 1 < body->count; at++) {
        if (body_is(body, at, "if while for")) {
            probe_condition(prober, body_condition(body, at));
        } else if (body_is(body, at, "return")) {
            probe_return(prober, at);
        } else if (body_is(body, at, "break continue")) {
            probe_jump(prober, at);
        } else if (body_is(body, at, "++ --")) {
            probe_count(prober, at);
        } else if (body_is_assigned(body, at)) {
            probe_assignment(prober, at);
        } else if (body_level(body, at) == LEVEL_COMPARE) {
            probe_comparison(prober, at);
        }
    }
}

char *probes_add(Probes *probes, const char *source, const char *function) {
    Prober *prober = calloc(1, sizeof *prober);
    if (!prober) {
        return NULL;
    }
    Outline outline = source_outline(source);
    outline_need(&outline, function);
    prober->probes = probes;
    probes->count = 0;
    bool fits = true;
    for (int i = 0; i < outline.count && fits; i++) {
        prober->function = &outline.functions[i];
        if (!prober->function->needed) {
            continue;
        }
        prober->function_line = source_line_at(source, prober->function->start);
        fits = body_read(&prober->body, prober->function) && probes->count < MAX_PROBES;
        if (fits && !token_is(prober->function->name, function)) {
            probe_call(prober);
        }
        if (fits) {
            probe_statements(prober);
        }
    }
    char *probed = wraps_apply(&prober->wraps, source);
    if (probed && (!fits || probes->count == MAX_PROBES)) {
        probed[0] = '\0';
    }
    free(prober);
    return probed;
}
