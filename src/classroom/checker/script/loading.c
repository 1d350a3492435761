#include "classroom/checker/script/loading.h"

#include "base/embedded.h"
#include "classroom/checker/language.h"

#include <stdlib.h>
#include <string.h>

#define BETWEEN_COPIES "\x1e"

enum { TRACED_CALL = -1, NEXT_STEP = -2, MOST_BYTES_OF_COPIES = 512 * 1024 };

// Any byte of the student's that would end a copy becomes a space.
void loading_add_program(Buffer *out, const char *source) {
    while (*source) {
        size_t length = strcspn(source, BETWEEN_COPIES);
        buffer_add_bytes(out, source, length);
        source += length;
        if (*source) {
            buffer_add(out, " ");
            source++;
        }
    }
}

void loading_add_right_function(Language language, Buffer *out, const Exercise *exercise) {
    Phrase name = text_format("exercises/answers.%s", LANGUAGES[language].ending);
    Outline answers = language_outline(language, embedded_find(name.text)->data);
    const Function *right = outline_find(&answers, exercise->name);
    buffer_format(out, "\n%.*s\n", (int)(right->end - right->start), right->start);
}

Diagnosis loading_explain_refusal(const char *messages) {
    char *rest;
    long line = strtol(messages, &rest, 10);
    AnswerKind kind = (AnswerKind)strtol(rest, &rest, 10);
    Answer answer = {kind, .detail = text_format("%s", rest + strspn(rest, " "))};
    Diagnosis diagnosis = {.line = line > 0 && line < MAX_SOURCE_BYTES ? (int)line : 0};
    if (diagnosis.line > 0) {
        paragraph_add(&diagnosis.hint, "line %d:", diagnosis.line);
    }
    if (kind == ANSWER_THREW) {
        paragraph_add(&diagnosis.hint, "%s", answer.detail.text);
    } else if (kind == ANSWER_TODO) {
        paragraph_add(&diagnosis.hint, "It calls %s, which has no answer yet or cannot be run.",
                      answer.detail.text);
    } else {
        paragraph_add(&diagnosis.hint, "It %s.", answer_accident(&answer).text);
    }
    return diagnosis;
}

// A copy is read only when it is called, and one that cannot be then gives no answer.
int loading_load_copies(Tester *tester, const char *source, const CodePatch *patches, int count,
                        bool *usable) {
    Buffer copies = {0};
    int taken = 0;
    while (taken < count && copies.size < MOST_BYTES_OF_COPIES) {
        Buffer copy = {0};
        patch_write(&patches[taken++], source, strchr(source, '\0'), &copy);
        buffer_add(&copies, BETWEEN_COPIES);
        loading_add_program(&copies, buffer_text(&copy));
        copies.failed = copies.failed || copy.failed;
        buffer_free(&copy);
    }
    if (tester_compile(tester, source, &copies) != COMPILE_DONE) {
        memset(usable, 0, (size_t)taken * sizeof *usable);
    }
    buffer_free(&copies);
    return taken;
}

Answer loading_trace(Tester *tester, const char *source, const Exercise *exercise,
                     const Case *input, Trace *trace) {
    Answer answer = {.kind = ANSWER_NOT_RUN};
    char *part = language_keep_only(tester->toolchain->language, source, exercise->name);
    if (tester_compile(tester, part, NULL) == COMPILE_DONE) {
        answer = tester_call(tester, exercise, TRACED_CALL, input);
        for (int i = 0; i <= MAX_STEPS + LAST_STEPS; i++) {
            trace_read(trace, tester_call(tester, exercise, NEXT_STEP, input).printed.text);
        }
    }
    free(part);
    return answer;
}
