#include "classroom/checker/native/runner.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char MARK[] = "\036flappy\037";

// A right answer takes under a microsecond. A busy machine stretches neither time.
static const ProcessAge CALL_LIMIT = {.asleep = 1, .busy = 0.05};
static const ProcessAge START_LIMIT = {.asleep = 10, .busy = 2}; // a virus scanner may come first
static const double GLANCE_SECONDS = 0.005;

typedef union {
    double value;
    uint64_t bits;
} Number;

// Its folder is made anew each time, so it can leave nothing there for another student's program.
bool runner_start(Runner *runner, const Compiler *compiler, const char *program, Error *error) {
    *runner = (Runner){0};
    Path folder = path_join(compiler->folder.text, text_format("%s.files", program).text);
    // Its stdin. A function that calls scanf or getchar reads from it, and is found out.
    if (!compiler_make_folder(folder.text, error) ||
        !compiler_put_file(folder.text, "keyboard.txt", "1 1 1 1 1 1 1 1", error)) {
        return false;
    }
    Path path = path_join(compiler->build.text, program);
    const char *argv[] = {path.text, NULL};
    Confinement confinement = {.readable = argv, .tools = compiler->words};
    runner->process = process_start(argv, folder.text, folder.text, MAX_PROGRAM_MIB,
                                    compiler->is_confined ? &confinement : NULL);
    return runner->process || error_set(error, "cannot run %s: %s", path.text, strerror(errno));
}

void runner_stop(Runner *runner) {
    if (runner->process) {
        process_stop(runner->process);
        runner->process = NULL;
    }
}

// Hundreds of thousands of numbers are sent for one file, and printf would take most of the time.
static char *put_bits(char *at, uint64_t bits) {
    *at++ = ' ';
    for (int shift = 60; shift >= 0; shift -= 4) {
        if (bits != 0 || shift == 0) {
            *at++ = "0123456789abcdef"[(bits >> shift) & 0xF];
        }
    }
    return at;
}

void runner_send(Runner *runner, const Exercise *exercise, int copy, const Case *input) {
    uint64_t bits[CASE_NUMBERS];
    memcpy(bits, input, sizeof bits);
    int count = CASE_NUMBERS;
    while (count > 0 && bits[count - 1] == 0) {
        count--;
    }
    char question[(CASE_NUMBERS + 2) * sizeof " 0123456789abcdef"];
    char *at = question + sprintf(question, "%d %d", (int)(exercise - EXERCISES), copy);
    for (int i = 0; i < count; i++) {
        at = put_bits(at, bits[i]);
    }
    memcpy(at, "\n", sizeof "\n");
    *runner = (Runner){.process = runner->process, .ready = runner->ready};
    process_write(runner->process, question);
}

static bool give_up(Runner *runner, AnswerKind kind) {
    runner_stop(runner);
    runner->answer.kind = kind;
    return true;
}

static bool report_end(Runner *runner) {
    static const AnswerKind KINDS[] = {
        [PROCESS_EXITED] = ANSWER_EXITED,
        [PROCESS_BAD_MEMORY] = ANSWER_BAD_MEMORY,
        [PROCESS_BAD_DIVISION] = ANSWER_BAD_DIVISION,
        [PROCESS_ABORTED] = ANSWER_ABORTED,
        [PROCESS_KILLED] = ANSWER_CRASHED,
    };
    ProcessEnd end = process_stop(runner->process);
    runner->process = NULL;
    runner->answer.kind = KINDS[end.fate];
    if (!runner->ready && end.fate == PROCESS_BAD_MEMORY) {
        runner->answer.kind = ANSWER_NO_MEMORY; // its arrays did not fit
    }
    runner->answer.value = end.status;
    return true;
}

// True if the line was an answer.
static bool take_line(Runner *runner, char *line) {
    const char *kind = text_next_word(&line);
    if (!kind || strcmp(kind, "ready") == 0) {
        runner->ready = true;
        runner->timing = false;
        return false;
    }
    if (strcmp(kind, "memory") == 0) {
        return give_up(runner, ANSWER_NO_MEMORY);
    }
    if (strcmp(kind, "refused") == 0) {
        runner->answer.was_refused = true;
        return false;
    }
    if (strcmp(kind, "value") != 0) {
        return give_up(runner, ANSWER_KEYBOARD);
    }
    Number value = {.bits = strtoull(line, &line, 16)};
    Answer so_far = runner->answer;
    runner->answer = answer_returned(value.value, text_trim(line));
    runner->answer.printed = so_far.printed;
    runner->answer.was_refused = so_far.was_refused;
    return true;
}

// The phrase must have started out as zeros.
static void add_byte(Phrase *phrase, char byte) {
    size_t length = strlen(phrase->text);
    if (length + 1 < sizeof phrase->text) {
        phrase->text[length] = byte;
    }
}

// Sorts one byte of output into the runner's own lines or the student's printing.
// True if it completes an answer.
static bool take_byte(Runner *runner, char byte) {
    if (MARK[runner->mark_seen] != '\0') {
        if (byte != MARK[runner->mark_seen]) {
            runner->mark_seen = 0;
        }
        if (byte == MARK[runner->mark_seen]) {
            runner->mark_seen++;
        }
        if (runner->mark_seen == 0 && runner->printed_size++ < (int)sizeof(Phrase)) {
            add_byte(&runner->answer.printed, byte);
        }
        return false;
    }
    if (byte != '\n') {
        add_byte(&runner->line, byte);
        return false;
    }
    Phrase line = runner->line;
    runner->line = (Phrase){""};
    runner->mark_seen = 0;
    return take_line(runner, line.text);
}

// The clock is first read when a call is seen to linger, so that quick calls need not pay for it.
static bool is_overdue(Runner *runner) {
    ProcessAge age = process_age(runner->process);
    if (!runner->timing) {
        runner->timing = true;
        runner->since = age;
    }
    ProcessAge limit = runner->ready ? CALL_LIMIT : START_LIMIT;
    return age.asleep - runner->since.asleep > limit.asleep ||
           age.busy - runner->since.busy > limit.busy;
}

static bool listen_to_runner(Runner *runner, double seconds) {
    int count;
    do {
        char bytes[4096];
        count = process_read(runner->process, bytes, sizeof bytes, seconds);
        if (count == PROCESS_ENDED) {
            return report_end(runner);
        }
        for (int i = 0; i < count; i++) {
            if (take_byte(runner, bytes[i])) {
                return true;
            }
        }
        if (runner->printed_size > MAX_PRINTED_BYTES) {
            return give_up(runner, ANSWER_FLOODS);
        }
        if (is_overdue(runner) || process_interrupted()) {
            return give_up(runner, ANSWER_ENDLESS);
        }
    } while (count > 0);
    return false;
}

bool runner_poll(Runner *runner) {
    return listen_to_runner(runner, 0);
}

void runner_wait(Runner *runner) {
    while (!listen_to_runner(runner, GLANCE_SECONDS)) {
    }
}

Answer runner_ask(Runner *runner, const Exercise *exercise, int copy, const Case *input) {
    runner_send(runner, exercise, copy, input);
    runner_wait(runner);
    return runner->answer;
}
