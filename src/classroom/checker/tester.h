// Compiles one student's code with a toolchain, and tries a function on all its cases.
#ifndef CHECKER_TESTER_H
#define CHECKER_TESTER_H

#include "classroom/checker/cases.h"
#include "classroom/checker/toolchain.h"

// Fill in the first three. Once `stopped` is set, nothing more is compiled or called.
typedef struct {
    const Toolchain *toolchain;
    const Header *headers;
    Error *error; // why it stopped
    bool stopped;
    Buffer messages; // from the last compilation; the owner frees it
} Tester;

// `more` is text to follow the student's source, or NULL. A `source` of NULL means that memory ran
// out.
CompileResult tester_compile(Tester *tester, const char *source, const Buffer *more);
Answer tester_call(Tester *tester, const Exercise *exercise, int copy, const Case *input);

// Passes on memory that has just been allocated, and stops the tester if it is NULL.
void *tester_got_memory(Tester *tester, void *memory);

// All that a function answered.
typedef struct {
    const Exercise *exercise;
    const Cases *cases;
    double got[MAX_CASES]; // NAN where it gave no value
    int wrong;             // how many
    int accident_at;       // the first case that had no value for an answer, or -1
    Answer accident;
    bool is_stub;
    bool was_refused; // in any call
    Phrase printed[MAX_CASES];
} Attempt;

// Tries the student's own function in a fresh process, up to any crash. The caller frees the
// attempt. NULL if the tester has stopped.
Attempt *tester_attempt(Tester *tester, const Exercise *exercise, const Cases *cases);

bool attempt_is_wrong(const Attempt *attempt, int index);

// Whether `answer` would be right for this case under the other rule for touching.
bool attempt_fits_other_rule(const Attempt *attempt, int index, double answer);

#endif
