// Checks one student's file: compiles it, tries each exercise on every case, simplest first, and
// gives each a verdict. Whatever is wrong with one exercise, the others are still checked.
#ifndef CHECKER_GRADE_H
#define CHECKER_GRADE_H

#include "checker/mistakes.h"
#include "checker/workshop.h"

typedef enum {
    RESULT_PASS,
    RESULT_FAIL,
    RESULT_TODO,
    RESULT_CRASH,
    RESULT_TIMEOUT,
    RESULT_COMPILE_ERROR,
} Result;

typedef struct {
    Result result;
    bool has_input; // a fail, a crash or a timeout has one: the simplest that shows it
    Case input;
    Phrase got;     // for a fail
    Phrase printed; // by the student, for that input
    Phrase hint;    // may be empty
} Verdict;

typedef struct {
    Verdict verdicts[EXERCISE_COUNT];
    Phrase stray_error; // a compile error in code that no exercise uses, or empty
} Grade;

// What a whole class's files share.
typedef struct Grader Grader;

// NULL when this machine cannot compile.
Grader *grader_open(Error *error);
void grader_close(Grader *grader);

// `text` is what source_read gave for `path`. False only when the machine lets us down.
bool grader_check(Grader *grader, const char *path, const char *text, Grade *grade, Error *error);

// A grade in which no exercise compiles, for this reason.
Grade grade_refusal(const Error *reason);

int grade_count(const Grade *grade, Result result);

#endif
