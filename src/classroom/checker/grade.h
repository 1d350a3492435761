// Checks one student's file: compiles it, tries each exercise on every case, simplest first, and
// gives each a mark. Whatever is wrong with one exercise, the others are still checked.
#ifndef CHECKER_GRADE_H
#define CHECKER_GRADE_H

#include "classroom/checker/cases.h"
#include "classroom/checker/diagnosis.h"
#include "classroom/checker/toolchain.h"
#include "classroom/checker/trace.h"

typedef enum {
    RESULT_PASS,
    RESULT_FAIL,
    RESULT_TODO,
    RESULT_CRASH,
    RESULT_TIMEOUT,
    RESULT_COMPILE_ERROR,
} Result;

// "pass", "compile-error" and so on.
extern const char *const RESULT_NAMES[];

typedef struct {
    Result result;
    Diagnosis diagnosis; // its hint may be empty only for a pass or a todo
    Phrase code;         // the diagnosis's line, if it has one
    bool has_input; // a fail, a crash or a timeout has one: the simplest that shows the mistake
    Case input;
    double got;         // for a fail
    Phrase got_text;    // the same in words
    Phrase printed;     // by the student, for that input
    Paragraph warnings; // the compiler's, one on each line
    Trace trace;      // of the student's code on that input; it has no steps if none could be made
    bool awaits_hint; // the result stands, but its cause has not been looked for
} Mark;

// Starts as {0}, and is freed with grade_free.
typedef struct {
    ExerciseSet checked;
    Mark *marks;     // in the order of EXERCISES; only those checked mean anything
    Mark *bad_lines; // compile errors that cost no exercise
    int bad_line_count;
} Grade;

// A student's file, and what to check in it.
typedef struct {
    const char *source;    // tidied, as saved.h does
    const Header *headers; // may be NULL
    ExerciseSet exercises;
    bool is_for_verdicts; // leaves out the search for each mistake, which takes far longer
} Work;

// The exercises that a file is an answer to: those of the handout that it started from.
ExerciseSet grade_exercises_in(Language language, const char *source);

// Adds the marks for this work to the grade. `cases` is from cases_make_all. False only when the
// machine lets us down.
bool grade_work(Grade *grade, const Work *work, const Cases *cases, const Toolchain *toolchain,
                Error *error);

// Gives these exercises this result, for this reason, without checking them.
bool grade_refuse(Grade *grade, ExerciseSet exercises, Result result, const char *reason,
                  Error *error);

void grade_free(Grade *grade);

// NULL if the exercise was not checked.
const Mark *grade_mark(const Grade *grade, const Exercise *exercise);

bool grade_awaits_hint(const Grade *grade);

// How many of these exercises pass.
int grade_passed(const Grade *grade, ExerciseSet exercises);

#endif
