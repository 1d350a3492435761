// The checker's toolchain, in a page. The page does the work, and hands text back through the
// exported functions while a call is under way.
#include "base/embedded.h"
#include "classroom/checker/c/program.h"
#include "lab.h"

#include <string.h>

void IMPORTED(page_add_header)(const char *name, const char *text);
CompileResult IMPORTED(page_compile)(const char *text, Buffer *messages);
void IMPORTED(page_call)(int exercise, int copy, const Case *input, Answer *answer);
void IMPORTED(page_restart)(void);

void EXPORTED(lab_add_messages)(Buffer *messages, const char *text) {
    buffer_add(messages, text);
}

// `event` and `printed` are NULL when they are empty, as they nearly always are.
void EXPORTED(lab_answer)(Answer *answer, AnswerKind kind, double value, const char *event,
                          const char *printed) {
    *answer = kind == ANSWER_VALUE && event ? answer_returned(value, event)
                                            : (Answer){kind, .value = value};
    if (kind != ANSWER_VALUE && event) {
        answer->detail = text_format("%s", event);
    }
    if (printed) {
        answer->printed = text_format("%s", printed);
    }
}

static CompileResult compile(void *context, const char *text, const Header *headers,
                             Buffer *messages) {
    (void)context;
    for (; headers && headers->name; headers++) {
        page_add_header(headers->name, headers->text);
    }
    return page_compile(text, messages);
}

static Answer call(void *context, const Exercise *exercise, int copy, const Case *input) {
    (void)context;
    Answer answer;
    page_call((int)(exercise - EXERCISES), copy, input, &answer);
    return answer;
}

static void restart(void *context) {
    (void)context;
    page_restart();
}

Toolchain page_toolchain = {.compile = compile, .call = call, .restart = restart};

void EXPORTED(lab_set_language)(const char *key) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (strcmp(key, LANGUAGES[language].key) == 0) {
            page_toolchain.language = language;
        }
    }
}

// The page is told the numbers of these, so that it has no copy of the enums to keep in step.
static void add_codes(Buffer *reply) {
#define ADD(name) reply_number(reply, #name, name)
    ADD(ANSWER_VALUE);
    ADD(ANSWER_TODO);
    ADD(ANSWER_UNRETURNED);
    ADD(ANSWER_SLEEPS);
    ADD(ANSWER_THREW);
    ADD(ANSWER_BAD_MEMORY);
    ADD(ANSWER_BAD_DIVISION);
    ADD(ANSWER_ABORTED);
    ADD(ANSWER_EXITED);
    ADD(ANSWER_CRASHED);
    ADD(ANSWER_NO_MEMORY);
    ADD(ANSWER_ENDLESS);
    ADD(ANSWER_TOO_SLOW);
    ADD(ANSWER_FLOODS);
    ADD(ANSWER_KEYBOARD);
    ADD(ANSWER_NOT_RUN);
    ADD(COMPILE_DONE);
    ADD(COMPILE_REFUSED);
    ADD(COMPILE_NOT_RUN);
    ADD(MAX_PROGRAM_MIB);
    ADD(MAX_PRINTED_BYTES);
    ADD(CASE_NUMBERS);
#undef ADD
}

// How a program is to be compiled and run.
const char *EXPORTED(lab_recipe)(void) {
    Buffer *reply = reply_start();
    Buffer text = {0};
    program_support(&text);
    reply_take_text(reply, "support", &text);
    for (const char *const *flag = PROGRAM_FLAGS; *flag; flag++) {
        buffer_format(&text, "%s%s", text.size ? " " : "", *flag);
    }
    reply_take_text(reply, "flags", &text);
    reply_text(reply, "file", STUDENT_FILE);
    buffer_add(reply, "\"headers\":{");
    for (const char *const *name = PROGRAM_HEADERS; *name; name++) {
        reply_text(reply, *name, embedded_find(text_format("exercises/%s", *name).text)->data);
    }
    reply_close(reply, "},\"codes\":{");
    add_codes(reply);
    return reply_close(reply, "}}");
}
