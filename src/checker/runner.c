#include "checker/runner.h"

#include "base/array.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char MARK[] = "\036flappy\037";

// A right answer takes under a microsecond. An endless loop is known by the processor time that
// it uses, which a busy machine does not stretch, so that limit can be short.
static const ProcessAge CALL_LIMIT = {.wall = 1, .busy = 0.05};
static const ProcessAge START_LIMIT = {.wall = 10, .busy = 2}; // a virus scanner may come first
static const double GLANCE_SECONDS = 0.005;
enum { MAX_PRINTED_BYTES = 64 * 1024 };

typedef union {
    double value;
    uint64_t bits;
} Number;

bool runner_start(Runner *runner, const Workshop *workshop, const char *program, Error *error) {
    const char *folder = workshop->folder.text;
    Path path = path_join(folder, program);
    *runner = (Runner){.process = process_start((const char *[]){path.text, NULL}, folder, folder)};
    return runner->process || error_set(error, "cannot run %s: %s", path.text, strerror(errno));
}

void runner_stop(Runner *runner) {
    if (runner->process) {
        process_stop(runner->process);
        runner->process = NULL;
    }
}

void runner_send(Runner *runner, const Exercise *exercise, Case input) {
    Figure a = input.a;
    Figure b = input.b;
    Number numbers[] = {{a.x}, {a.y}, {a.w}, {a.h}, {a.r},     {b.x},
                        {b.y}, {b.w}, {b.h}, {b.r}, {input.dx}};
    Phrase question = text_format("%s", exercise->name);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        text_append(&question, " %08x%08x", (unsigned)(numbers[i].bits >> 32),
                    (unsigned)numbers[i].bits);
    }
    text_append(&question, "\n");
    *runner = (Runner){.process = runner->process, .ready = runner->ready};
    process_write(runner->process, question.text);
}

static bool time_out(Runner *runner, const char *what) {
    runner_stop(runner);
    runner->answer.kind = ANSWER_TIMEOUT;
    runner->answer.detail = text_format("%s", what);
    return true;
}

static bool report_end(Runner *runner) {
    static const char *const CRASHES[] = {
        [PROCESS_BAD_MEMORY] = "crashed: look for a bad pointer or index, or endless recursion",
        [PROCESS_BAD_DIVISION] = "crashed by dividing an int by zero",
        [PROCESS_ABORTED] = "crashed in abort() or a failed assert()",
        [PROCESS_KILLED] = "crashed",
    };
    ProcessEnd end = process_stop(runner->process);
    runner->process = NULL;
    runner->answer.kind = ANSWER_CRASH;
    runner->answer.divided_by_zero = end.fate == PROCESS_BAD_DIVISION;
    runner->answer.detail =
        end.fate == PROCESS_EXITED
            ? text_format("called exit(%d), which ends the whole program; use return", end.status)
            : text_format("%s", CRASHES[end.fate]);
    return true;
}

// True if the line was an answer.
static bool take_line(Runner *runner, char *line) {
    Answer *answer = &runner->answer;
    const char *kind = text_next_word(&line);
    if (!kind || strcmp(kind, "ready") == 0) {
        runner->ready = true;
        runner->timing = false;
        return false;
    }
    if (strcmp(kind, "keyboard") == 0) {
        return time_out(runner, "waits for keyboard input, as scanf and getchar do; all that it "
                                "needs is in its parameters");
    }
    if (strcmp(kind, "todo") == 0) {
        answer->kind = ANSWER_TODO;
        answer->detail = text_format("%s", text_trim(line));
        return true;
    }
    if (strcmp(kind, "unreturned") == 0) {
        runner_stop(runner);
        answer->kind = ANSWER_CRASH;
        answer->detail =
            text_format("is missing a return: a way through %s ends without one", text_trim(line));
        return true;
    }
    answer->value = (Number){.bits = strtoull(line, &line, 16)}.value;
    answer->divided_by_zero = strtol(line, NULL, 10) != 0;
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
        runner->mark_seen = byte == MARK[runner->mark_seen] ? runner->mark_seen + 1 : byte == *MARK;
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
    return age.wall - runner->since.wall > limit.wall || age.busy - runner->since.busy > limit.busy;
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
            return time_out(runner, "floods its output: look for a printf in an endless loop");
        }
        if (is_overdue(runner) || process_interrupted()) {
            return time_out(runner, "did not return: look for an endless loop");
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

Answer runner_ask(Runner *runner, const Exercise *exercise, Case input) {
    runner_send(runner, exercise, input);
    runner_wait(runner);
    return runner->answer;
}
