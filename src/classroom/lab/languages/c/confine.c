// Linked with each student's program, inside the page. It counts the program's steps, and reports
// the faults that a desktop's operating system would. program.ts is the other side.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define EXPORTED(name) __attribute__((export_name(#name))) name
#define IMPORTED(name) __attribute__((import_module("page"), import_name(#name))) name
#define WEAK __attribute__((weak))

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the compiler's names

enum { MOST_NUMBERS = 64 };

// Any of these may stop the program, and then it does not return.
void IMPORTED(took_steps)(int steps);
_Noreturn void IMPORTED(bad_pointer)(void);
_Noreturn void IMPORTED(aborted)(void);

double flappy_call(int exercise, int copy, const double numbers[]);

static double numbers[MOST_NUMBERS];
static int steps, reported_steps; // in this call

double *EXPORTED(confined_start)(void) {
    setvbuf(stdout, NULL, _IONBF, 0); // so that what was printed before a crash is not lost
    return numbers;
}

double EXPORTED(confined_call)(int exercise, int copy) {
    errno = 0;
    steps = reported_steps = 0;
    return flappy_call(exercise, copy, numbers);
}

int EXPORTED(confined_wants_memory)(void) {
    return errno == ENOMEM;
}

// The compiler calls this at the start of every branch and every turn of a loop. A report costs
// far more than a step, so they thin out once a call has shown that its steps are quick.
void __sanitizer_cov_trace_pc(void) {
    const int between_reports = steps < 1024 ? 8 : 128;
    if (++steps - reported_steps >= between_reports) {
        took_steps(steps - reported_steps);
        reported_steps = steps;
    }
}

// In WebAssembly, address 0 can be read like any other. The compiler calls these in its place.
void __ubsan_handle_type_mismatch_v1(void *place, void *pointer) {
    (void)place;
    (void)pointer;
    bad_pointer();
}

void __ubsan_handle_pointer_overflow(void *place, void *base, void *result) {
    (void)place;
    (void)result;
    if (!base) {
        bad_pointer();
    }
}

// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)

WEAK _Noreturn void abort(void) {
    aborted();
}

// A desktop has these, so a file that uses them must link. There is nothing here for them to reach.
WEAK int system(const char *command) {
    (void)command;
    return -1;
}

WEAK char *getenv(const char *name) {
    (void)name;
    return NULL;
}

WEAK long long clock(void) {
    return -1;
}
