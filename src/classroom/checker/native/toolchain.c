#include "classroom/checker/native/toolchain.h"

#include "classroom/checker/c/messages.h"

static const char PROGRAM[] = "student.exe"; // Windows needs the ending, and the others don't mind

// For all the calls to one process together. The runner has a limit for each.
static const ProcessAge PROCESS_LIMIT = {.asleep = 20, .busy = 3};

// Reading the clock costs as much as a call, so it is not done before every one.
enum { CALLS_BETWEEN_LOOKS = 16 };

static void restart(void *context) {
    NativeToolchain *native = context;
    runner_stop(&native->runner);
}

static CompileResult compile(void *context, const char *text, const Header *headers,
                             Buffer *messages) {
    NativeToolchain *native = context;
    restart(native);
    Error error = {""};
    if (process_interrupted() ||
        !compiler_start(&native->compiler, text, headers, PROGRAM, &error)) {
        buffer_add(messages, error.message);
        return COMPILE_NOT_RUN;
    }
    compiler_wait(&native->compiler);
    buffer_add(messages, buffer_text(&native->compiler.messages));
    return native->compiler.result;
}

static Answer call(void *context, const Exercise *exercise, int copy, const Case *input) {
    NativeToolchain *native = context;
    Error error;
    if (!native->runner.process) {
        native->calls = 0;
        error.message[0] = '\0';
        if (process_interrupted() ||
            !runner_start(&native->runner, &native->compiler, PROGRAM, &error)) {
            return (Answer){ANSWER_NOT_RUN, .detail = text_format("%s", error.message)};
        }
    }
    if (++native->calls % CALLS_BETWEEN_LOOKS == 0) {
        ProcessAge age = process_age(native->runner.process);
        if (age.asleep > PROCESS_LIMIT.asleep || age.busy > PROCESS_LIMIT.busy) {
            restart(native);
            return (Answer){.kind = ANSWER_TOO_SLOW};
        }
    }
    return runner_ask(&native->runner, exercise, copy, input);
}

bool native_toolchain_open(NativeToolchain *native, bool is_confined, Error *error) {
    *native = (NativeToolchain){.toolchain = {native, compile, call, restart, LANGUAGE_C}};
    return compiler_open(&native->compiler, is_confined, error);
}

void native_toolchain_begin_student(NativeToolchain *native, const char *file) {
    restart(native);
    compiler_begin_student(&native->compiler, file);
}

bool native_toolchain_try(NativeToolchain *native, Error *error) {
    native_toolchain_begin_student(native, NULL);
    Buffer messages = {0};
    CompileResult result = compile(native, "", NULL, &messages);
    Phrase complaint = messages_first_error(buffer_text(&messages)).words;
    buffer_free(&messages);
    if (result != COMPILE_DONE) {
        return compiler_blame(&native->compiler, complaint.text, error);
    }
    Answer answer = call(native, EXERCISES, 0, &(Case){0});
    return answer.kind == ANSWER_TODO ||
           compiler_blame(&native->compiler,
                          text_format("its program %s", answer_accident(&answer).text).text, error);
}

void native_toolchain_close(NativeToolchain *native) {
    restart(native);
    compiler_close(&native->compiler);
}
