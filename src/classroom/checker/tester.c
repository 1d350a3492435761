#include "classroom/checker/tester.h"

#include "classroom/checker/language.h"

#include <math.h>
#include <stdlib.h>

// A function that says TODO to this many cases, and nothing else, is a stub.
enum { STUB_CASES = 50 };

static void stop(Tester *tester, const char *why) {
    if (!tester->stopped) {
        tester->stopped = true;
        error_set(tester->error, "%s", why);
    }
}

void *tester_got_memory(Tester *tester, void *memory) {
    if (!memory) {
        stop(tester, "out of memory");
    }
    return memory;
}

CompileResult tester_compile(Tester *tester, const char *source, const Buffer *more) {
    Buffer text = {0};
    language_add_program(tester->toolchain->language, &text, source ? source : "");
    buffer_add(&text, more ? buffer_text(more) : "");
    if (!source || text.failed || (more && more->failed)) {
        stop(tester, "out of memory");
    }
    buffer_free(&tester->messages);
    const Toolchain *toolchain = tester->toolchain;
    CompileResult result = tester->stopped
                               ? COMPILE_NOT_RUN
                               : toolchain->compile(toolchain->context, buffer_text(&text),
                                                    tester->headers, &tester->messages);
    if (result == COMPILE_NOT_RUN) {
        stop(tester, buffer_text(&tester->messages));
    }
    buffer_free(&text);
    return result;
}

Answer tester_call(Tester *tester, const Exercise *exercise, int copy, const Case *input) {
    if (tester->stopped) {
        return (Answer){.kind = ANSWER_NOT_RUN};
    }
    Answer answer = tester->toolchain->call(tester->toolchain->context, exercise, copy, input);
    if (answer.kind == ANSWER_NOT_RUN) {
        stop(tester, answer.detail.text);
    }
    return answer;
}

bool attempt_is_wrong(const Attempt *attempt, int index) {
    return !exercise_same_answer(attempt->got[index], attempt->cases->expected[index]);
}

bool attempt_fits_other_rule(const Attempt *attempt, int index, double answer) {
    const Exercise *exercise = attempt->exercise;
    CollideEdges other = exercise->edges == COLLIDE_TOUCH ? COLLIDE_OVERLAP : COLLIDE_TOUCH;
    return exercise_same_answer(answer,
                                exercise_answer(exercise, attempt->cases->items[index], other));
}

// Goes on past a wrong answer, because a diagnosis needs them all.
static void try_cases(Tester *tester, Attempt *attempt) {
    int unanswered = 0;
    for (int i = 0; i < attempt->cases->count && !attempt->is_stub; i++) {
        Answer answer = tester_call(tester, attempt->exercise, 0, &attempt->cases->items[i]);
        attempt->got[i] = answer.kind == ANSWER_VALUE ? answer.value : (double)NAN;
        if (attempt_is_wrong(attempt, i)) {
            attempt->wrong++;
        }
        if (answer.was_refused) {
            attempt->was_refused = true;
        }
        if (answer.printed.text[0]) {
            attempt->printed[i] = answer.printed;
        }
        bool is_fatal = answer.kind != ANSWER_VALUE && answer.kind != ANSWER_TODO;
        if (is_fatal || (answer.kind == ANSWER_TODO && attempt->accident_at < 0)) {
            attempt->accident_at = i;
            attempt->accident = answer;
        }
        if (is_fatal) {
            return;
        }
        if (answer.kind == ANSWER_TODO) {
            unanswered++;
        }
        attempt->is_stub = unanswered == i + 1 && unanswered == STUB_CASES;
    }
}

Attempt *tester_attempt(Tester *tester, const Exercise *exercise, const Cases *cases) {
    Attempt *attempt = tester_got_memory(tester, calloc(1, sizeof *attempt));
    if (attempt) {
        attempt->exercise = exercise;
        attempt->cases = cases;
        attempt->accident_at = -1;
        tester->toolchain->restart(tester->toolchain->context);
        try_cases(tester, attempt);
    }
    if (tester->stopped) {
        free(attempt);
        return NULL;
    }
    return attempt;
}
