// The main() of a student's program on a desktop; src/classroom/checker/native/runner.c talks to
// it. Each line that it reads is a question: the arguments of flappy_call, with any zeros at the
// end left out. Each answer is a line that starts with MARK, so it stands out from whatever the
// student prints:
//
//     ready               once, at the start
//     value NUMBER EVENT  what flappy_call and flappy_event gave
//     keyboard            the function read from stdin
//     memory              it asked for memory, and there was none
//     refused             before an answer or a crash: it tried something that it may not do
//
// Numbers travel as their bits in hexadecimal, which no C library or locale can round.
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define MARK "\036flappy\037"

enum { MOST_NUMBERS = 64 };

typedef union {
    double value;
    unsigned long long bits;
} Number;

double flappy_call(int exercise, int copy, const double numbers[]);
const char *flappy_event(void);

// The C library's own always uses /tmp, where a confined program may not write.
#ifndef UNCONFINED
__attribute__((weak)) FILE *tmpfile(void) {
    char name[] = "tmpXXXXXX";
    int file = mkstemp(name);
    return file < 0 || unlink(name) != 0 ? NULL : fdopen(file, "w+");
}
#endif

// A crash just after malloc or fopen has failed is for that reason.
static void on_bad_pointer(int signal_number) {
    static const char MEMORY[] = MARK "memory\n";
    static const char REFUSED[] = MARK "refused\n";
    int cause = errno; // NOLINT(bugprone-signal-handler): errno may be read in a handler
    if (cause == ENOMEM && write(1, MEMORY, sizeof MEMORY - 1) > 0) {
        _exit(EXIT_FAILURE);
    }
    if (cause == EACCES && write(1, REFUSED, sizeof REFUSED - 1) < 0) {
        _exit(EXIT_FAILURE);
    }
    signal(signal_number, SIG_DFL); // the fault comes again, and ends the program
}

static void answer(char *question, FILE *answers) {
    int exercise = (int)strtol(question, &question, 10);
    int copy = (int)strtol(question, &question, 10);
    double numbers[MOST_NUMBERS] = {0};
    for (int i = 0; i < MOST_NUMBERS && *question == ' '; i++) {
        numbers[i] = (Number){.bits = strtoull(question, &question, 16)}.value;
    }

    errno = 0;
    Number result = {flappy_call(exercise, copy, numbers)};
    int cause = errno;
    if (cause == EACCES) {
        fputs(MARK "refused\n", answers);
    }
    if (cause == ENOMEM) {
        fputs(MARK "memory\n", answers);
    } else if (ftell(stdin) > 0) {
        fputs(MARK "keyboard\n", answers);
    } else {
        fprintf(answers, MARK "value %08x%08x %s\n", (unsigned)(result.bits >> 32),
                (unsigned)result.bits, flappy_event());
    }
}

int main(void) {
    // With channels of our own, the student may do anything with stdin and stdout.
    FILE *questions = fdopen(dup(0), "r");
    FILE *answers = fdopen(dup(1), "w");
    if (!questions || !answers || !freopen("keyboard.txt", "rb", stdin)) {
        return EXIT_FAILURE;
    }
    setvbuf(stdout, NULL, _IONBF, 0); // so that what was printed before a crash is not lost
    setvbuf(stderr, NULL, _IONBF, 0);
    signal(SIGSEGV, on_bad_pointer);

    fputs(MARK "ready\n", answers);
    char question[MOST_NUMBERS * 20];
    while (fflush(answers) == 0 && fgets(question, sizeof question, questions)) {
        answer(question, answers);
    }
    return EXIT_SUCCESS;
}
