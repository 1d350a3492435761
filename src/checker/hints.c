#include "checker/hints.h"

#include "checker/mistakes.h"
#include "checker/source.h"

#include <stdlib.h>
#include <string.h>

void hints_mark(const Hinter *hinter, const Attempt *attempt, Mark *mark) {
    const Exercise *exercise = attempt->exercise;
    const Answer *accident = &attempt->accident;
    mark->result = attempt->is_stub ? RESULT_TODO : attempt->wrong ? RESULT_FAIL : RESULT_PASS;
    if (attempt->is_stub && strcmp(accident->detail.text, exercise->name) != 0) {
        paragraph_add(&mark->diagnosis.hint, "It calls %s, which is not written yet.",
                      accident->detail.text);
    }
    if (mark->result != RESULT_FAIL) {
        return;
    }
    int shown = 0;
    while (!attempt_is_wrong(attempt, shown)) {
        shown++;
    }
    shown = attempt->accident_at >= 0 ? attempt->accident_at : shown;
    mark->has_input = true;
    mark->input = attempt->cases->items[shown];
    mark->printed = attempt->printed[shown];
    mark->got = attempt->got[shown];
    if (attempt->accident_at >= 0) {
        AnswerKind kind = accident->kind;
        mark->result = kind == ANSWER_TODO                               ? RESULT_FAIL
                       : kind == ANSWER_SLEEPS || kind >= ANSWER_ENDLESS ? RESULT_TIMEOUT
                                                                         : RESULT_CRASH;
        mark->got_text = text_format("%s", kind == ANSWER_TODO ? "TODO" : "");
        paragraph_add(&mark->diagnosis.hint, "It %s.", answer_accident(accident).text);
    } else {
        mark->got_text = exercise_answer_text(exercise, mark->got);
        char *part = source_keep_only(hinter->source, exercise->name);
        const char *hint = part ? mistakes_diagnose(attempt, part) : NULL;
        paragraph_add(&mark->diagnosis.hint, "%s", hint ? hint : "");
        free(part);
    }
    if (exercise->task == &TASK_SWEEP && mark->input.dx == 0 &&
        (accident->kind == ANSWER_BAD_DIVISION || mark->got * 0 != 0)) {
        paragraph_add(&mark->diagnosis.hint, "Dividing by zero speed: deal with dx == 0 first.");
    }
}
