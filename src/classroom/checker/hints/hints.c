#include "classroom/checker/hints/hints.h"

#include "classroom/checker/hints/cause.h"
#include "classroom/checker/hints/isolate.h"
#include "classroom/checker/hints/todo.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static Language language_of(const Hinter *hinter) {
    return hinter->tester->toolchain->language;
}

static void mark_todo(const Hinter *hinter, const Attempt *attempt, Mark *mark) {
    mark->result = RESULT_TODO;
    todo_explain(&mark->diagnosis, language_of(hinter), hinter->source, attempt);
}

static Result result_of(AnswerKind kind) {
    switch (kind) {
    case ANSWER_VALUE:
    case ANSWER_TODO:
        return RESULT_FAIL;
    case ANSWER_SLEEPS:
    case ANSWER_ENDLESS:
    case ANSWER_TOO_SLOW:
    case ANSWER_FLOODS:
    case ANSWER_KEYBOARD:
        return RESULT_TIMEOUT;
    default:
        return RESULT_CRASH;
    }
}

static bool returns_only_constants(const Function *function) {
    for (Token token = function->name; token_next(&token) && token.start < function->end;) {
        Token value = token_after(token);
        if (token_is_any(token, "return =>") && !token_is_number(value) &&
            !token_is_any(value, "True False true false - {")) {
            return false;
        }
    }
    return true;
}

// Only in C is the function named that ended with no return. Elsewhere it is the exercise's, which
// may just have passed on the nothing that it got from another.
static void place_missing_return(const Hinter *hinter, const char *name, Diagnosis *diagnosis) {
    Language language = language_of(hinter);
    Outline outline = language_outline(language, hinter->source);
    const Function *function = outline_find(&outline, name);
    if (!function) {
        return;
    }
    outline_need(&outline, name);
    bool may_pass_on = language != LANGUAGE_C && !returns_only_constants(function);
    for (int i = 0; i < outline.count && may_pass_on; i++) {
        if (outline.functions[i].needed && &outline.functions[i] != function) {
            paragraph_add(&diagnosis->hint, "Or the same is so of a function that it calls.");
            return;
        }
    }
    // Python has no closing brace, and its last line may be right.
    const char *place = language == LANGUAGE_PYTHON ? function->start : function->end;
    diagnosis->line = source_line_at(hinter->source, place);
}

static void explain_accident(const Hinter *hinter, const Attempt *attempt, Diagnosis *diagnosis) {
    static const char *const NAMES[ANSWER_NOT_RUN + 1] = {
        [ANSWER_TODO] = "unfinished",      [ANSWER_UNRETURNED] = "return-missing",
        [ANSWER_SLEEPS] = "sleeps",        [ANSWER_BAD_DIVISION] = "division-by-zero",
        [ANSWER_EXITED] = "calls-exit",    [ANSWER_NO_MEMORY] = "out-of-memory",
        [ANSWER_ENDLESS] = "endless-loop", [ANSWER_KEYBOARD] = "reads-keyboard",
        [ANSWER_THREW] = "exception",
    };
    const Answer *accident = &attempt->accident;
    diagnosis->mistake = NAMES[accident->kind];
    if (accident->kind == ANSWER_THREW) {
        bool has_line = accident->value >= 1 && accident->value < MAX_SOURCE_BYTES;
        diagnosis->line = has_line ? (int)accident->value : 0;
        paragraph_add(&diagnosis->hint, "%s", accident->detail.text);
        return;
    }
    paragraph_add(&diagnosis->hint, "It %s.", answer_accident(accident).text);
    if (accident->kind == ANSWER_UNRETURNED) {
        place_missing_return(hinter, accident->detail.text, diagnosis);
    }
}

// A trace is kept only if it ends as the student's own program did. This is the traced program's
// first call, so if it is right, the student's went wrong for what it had kept from earlier ones.
static void trace_case(const Hinter *hinter, const Exercise *exercise, AnswerKind kind,
                       Mark *mark) {
    if (hinter->is_for_verdicts) {
        mark->awaits_hint = true;
        return;
    }
    Answer traced =
        language_trace(hinter->tester, hinter->source, exercise, &mark->input, &mark->trace);
    Phrase got_text = exercise_answer_text(exercise, traced.value);
    if (traced.kind == kind &&
        (kind != ANSWER_VALUE || strcmp(got_text.text, mark->got_text.text) == 0)) {
        return;
    }
    mark->trace = (Trace){0};
    double expected = exercise_answer(exercise, mark->input, exercise->edges);
    if (traced.kind == ANSWER_VALUE && exercise_same_answer(traced.value, expected)) {
        mark->diagnosis = (Diagnosis){.mistake = "depends-on-earlier-calls"};
        paragraph_add(
            &mark->diagnosis.hint,
            "It is right when this input is the first that it is given. So something is "
            "left over from earlier calls, such as a global variable that is not set anew.");
    }
}

static void show_case(const Hinter *hinter, const Attempt *attempt, int index, Mark *mark) {
    const Exercise *exercise = attempt->exercise;
    AnswerKind kind = attempt->accident_at == index ? attempt->accident.kind : ANSWER_VALUE;
    mark->result = result_of(kind);
    mark->has_input = true;
    mark->input = attempt->cases->items[index];
    mark->printed = attempt->printed[index];
    mark->got = attempt->got[index];
    if (kind == ANSWER_VALUE) {
        mark->got_text = exercise_answer_text(exercise, mark->got);
    } else if (kind == ANSWER_TODO) {
        mark->got_text = (Phrase){"TODO"};
    }
    bool divides = kind == ANSWER_BAD_DIVISION || (kind == ANSWER_VALUE && !isfinite(mark->got));
    if (divides && exercise->task->takes == TAKES_DX && mark->input.dx == 0 &&
        !strstr(mark->diagnosis.hint.text, "zero speed")) {
        paragraph_add(&mark->diagnosis.hint, "Dividing by zero speed: deal with dx == 0 first.");
    }
    if (kind == ANSWER_VALUE || kind == ANSWER_UNRETURNED || kind == ANSWER_THREW) {
        trace_case(hinter, exercise, kind, mark);
    }
}

static int first_wrong(const Attempt *attempt) {
    int index = 0;
    while (attempt->accident_at < 0 && !attempt_is_wrong(attempt, index)) {
        index++;
    }
    return attempt->accident_at < 0 ? index : attempt->accident_at;
}

// A function's code, with right ones in place of the wrong exercises that it calls.
typedef struct {
    char *source;
    Phrase replaced; // the names of those that it calls, and that are wrong
} Isolated;

// Explains `alone`, which is how the function does when all that it calls is right.
static int explain(const Hinter *hinter, const Attempt *alone, const Isolated *isolated,
                   Mark *mark) {
    bool came_to_an_end = alone->accident_at < 0 || alone->accident.kind == ANSWER_UNRETURNED;
    if (came_to_an_end && language_find_fault(language_of(hinter), &mark->diagnosis,
                                              isolated->source, alone->exercise)) {
        return first_wrong(alone);
    }
    if (alone->accident_at >= 0) {
        explain_accident(hinter, alone, &mark->diagnosis);
        return alone->accident_at;
    }
    if (hinter->is_for_verdicts) {
        paragraph_add(&mark->diagnosis.hint, "The mistake has not been looked for yet.");
        return first_wrong(alone);
    }
    int shown = first_wrong(alone);
    Reading *reading = tester_got_memory(hinter->tester, calloc(1, sizeof *reading));
    if (reading) {
        language_read_edits(language_of(hinter), reading, isolated->source, alone->exercise);
        shown = cause_find(&mark->diagnosis,
                           &(Suspect){hinter->tester, alone, isolated->source, reading});
        buffer_free(&reading->words);
    }
    free(reading);
    return shown;
}

// For a function that is wrong whatever it calls. The input that is shown goes wrong in the
// student's own program, if there is one.
static void mark_wrong_caller(const Hinter *hinter, const Attempt *attempt, const Attempt *alone,
                              const Isolated *isolated, Mark *mark) {
    Diagnosis *diagnosis = &mark->diagnosis;
    const char *called = isolated->replaced.text;
    int shown = explain(hinter, alone, isolated, mark);
    bool is_seen = attempt == alone || (attempt->accident_at < 0 && alone->accident_at < 0 &&
                                        attempt_is_wrong(attempt, shown));
    if (is_seen) {
        paragraph_add(&diagnosis->hint, "It also calls %s, which must be mended too.", called);
    } else {
        *diagnosis = (Diagnosis){.mistake = CALLS_WRONG_FUNCTION};
        paragraph_add(&diagnosis->hint,
                      "It calls %s, which is wrong. Mend that first, and then check this again.",
                      called);
    }
    show_case(hinter, attempt, is_seen ? shown : first_wrong(attempt), mark);
}

// One mistake costs one mark, so the function is judged with right ones to call.
static void mark_caller(const Hinter *hinter, const Exercise *exercise, const Attempt *attempt,
                        const Isolated *isolated, Mark *mark) {
    Tester *tester = hinter->tester;
    CompileResult result = tester_compile(tester, isolated->source, NULL);
    Attempt *alone = NULL;
    if (result == COMPILE_DONE) {
        alone = tester_attempt(tester, exercise, &hinter->cases[exercise - EXERCISES]);
    }
    if (!alone && attempt) {
        paragraph_add(&mark->diagnosis.hint, "It calls %s: mend that first.",
                      isolated->replaced.text);
        show_case(hinter, attempt, first_wrong(attempt), mark);
    } else if (result == COMPILE_REFUSED) {
        mark->diagnosis = language_explain_refusal(
            language_of(hinter), buffer_text(&tester->messages), isolated->source);
    }
    if (!alone) {
        return;
    }
    mark->diagnosis = (Diagnosis){0};
    if (alone->is_stub) {
        mark_todo(hinter, alone, mark);
    } else if (alone->wrong > 0) {
        mark_wrong_caller(hinter, attempt ? attempt : alone, alone, isolated, mark);
    } else {
        *mark = (Mark){.result = RESULT_PASS};
        paragraph_add(&mark->diagnosis.hint,
                      "This function is right, and gets its mark: it passes with a right %s. Mend "
                      "that next.",
                      isolated->replaced.text);
    }
    free(alone);
}

void hints_mark(const Hinter *hinter, const Exercise *exercise, const Attempt *attempt,
                Mark *mark) {
    if (attempt && attempt->is_stub) {
        mark_todo(hinter, attempt, mark);
        return;
    }
    if (attempt && attempt->wrong == 0) {
        mark->result = RESULT_PASS;
        return;
    }
    Isolated isolated = {0};
    isolated.source = tester_got_memory(
        hinter->tester, isolate_function(language_of(hinter), hinter->source, exercise,
                                         hinter->wrong, &isolated.replaced));
    if (isolated.source && isolated.replaced.text[0]) {
        mark_caller(hinter, exercise, attempt, &isolated, mark);
    } else if (isolated.source && attempt) {
        show_case(hinter, attempt, explain(hinter, attempt, &isolated, mark), mark);
    }
    free(isolated.source);
}
