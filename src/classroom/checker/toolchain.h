// All that the checker asks of the machine: compile this text, and call this function on this
// input. native/toolchain.c does it with a C compiler and a child process. Nothing else in
// src/classroom/checker or src/classroom/marking starts a process or opens a file, so it runs
// anywhere.
//
// script/loading.h says what a program is in Python or JavaScript. One in C is made of two files:
// the `text` given to `compile`, and program_support(), which never changes. Both are compiled with
// PROGRAM_FLAGS and may include PROGRAM_HEADERS, and they are linked with the C and maths libraries
// (see program.h). The support defines
//
//     double flappy_call(int exercise, int copy, const double numbers[CASE_NUMBERS]);
//     const char *flappy_event(void);
//
// `exercise` is a place in EXERCISES, `copy` is passed on as given, and `numbers` is the Case as it
// lies in memory. After each call, answer_returned() makes an Answer of the two results.
#ifndef CHECKER_TOOLCHAIN_H
#define CHECKER_TOOLCHAIN_H

#include "classroom/checker/c/token.h"
#include "classroom/checker/exercise.h"

typedef enum {
    ANSWER_VALUE,
    ANSWER_TODO,       // it came to `return TODO;`, or the function is missing
    ANSWER_UNRETURNED, // it came to the end of a function without a return
    ANSWER_SLEEPS,
    ANSWER_THREW, // an exception: `detail` explains it, and `value` is its line, or 0
    // The rest are the toolchain's to notice. After one, the next call starts the program afresh.
    ANSWER_BAD_MEMORY, // a stray pointer or a full stack
    ANSWER_BAD_DIVISION,
    ANSWER_ABORTED,
    ANSWER_EXITED,    // `value` is the status
    ANSWER_CRASHED,   // in any other way
    ANSWER_NO_MEMORY, // it wanted more than MAX_PROGRAM_MIB
    ANSWER_ENDLESS,   // this call took too long
    ANSWER_TOO_SLOW,  // all the calls since the program started took too long together
    ANSWER_FLOODS,    // this call printed more than MAX_PRINTED_BYTES
    ANSWER_KEYBOARD,  // it read from stdin
    ANSWER_NOT_RUN,   // the machine's fault, which `detail` gives; checking stops
} AnswerKind;

enum { MAX_PROGRAM_MIB = 256, MAX_PRINTED_BYTES = 64 * 1024 };

typedef struct {
    AnswerKind kind;
    double value;     // 0 or 1 for a bool
    Phrase detail;    // for ANSWER_TODO and ANSWER_UNRETURNED, the function's name
    Phrase printed;   // the start of what the call printed
    bool was_refused; // it tried something that a confined program may not do
} Answer;

// For a call that returned `value`, after which flappy_event() gave `event`.
Answer answer_returned(double value, const char *event);

// What became of a call that gave no value, to follow "It" or the function's name.
Phrase answer_accident(const Answer *answer);

// One of the student's own headers. Lists of them end with {0}.
typedef struct {
    const char *name; // letters, digits, '_', '-' and '.' only
    const char *text;
} Header;

typedef enum {
    COMPILE_DONE,
    COMPILE_REFUSED, // by the compiler or the linker
    COMPILE_STUCK,   // the compiler did not finish in time
    COMPILE_NOT_RUN, // the machine's fault, which `messages` gives; checking stops
} CompileResult;

typedef struct {
    void *context; // the first argument of each function
    // Builds a program in place of the last one. Adds all that the compiler and the linker printed,
    // in English, to `messages`. `headers` may be NULL.
    CompileResult (*compile)(void *context, const char *text, const Header *headers,
                             Buffer *messages);
    // Calls the last program built. Copy 0 is the student's function, and those above are edited
    // copies. Those below ask for what a traced call has noted.
    Answer (*call)(void *context, const Exercise *exercise, int copy, const Case *input);
    // Has the next call start the program afresh, with its globals and its time as at first.
    void (*restart)(void *context);
    Language language;
} Toolchain;

#endif
