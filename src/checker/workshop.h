// A temporary folder in which students' files are compiled, with $CC or else cc, and linked with
// assets/exercises/runner.c. The compiler sees a copy of the file, under a plain name and beside
// our own exercises.h, so neither the file's name nor a stale header can matter.
#ifndef CHECKER_WORKSHOP_H
#define CHECKER_WORKSHOP_H

#include "base/error.h"
#include "platform/process.h"

typedef struct {
    Path folder;
    Process *compiler; // NULL between builds
    char said[8192];   // the start of what the compiler printed
    int said_size;
} Workshop;

typedef enum {
    BUILD_BUSY,
    BUILD_DONE,
    BUILD_REFUSED, // the error is the compiler's first, such as "line 12: expected ';'"
    BUILD_STUCK,   // the compiler never finished
} BuildState;

// False when this machine cannot compile; the error then says how to get a compiler.
bool workshop_open(Workshop *workshop, Error *error);
void workshop_close(Workshop *workshop);

// Starts to compile `text`, in place of any build under way, into a program of the given name.
// `origin` is the student's file, beside which headers of their own are looked for.
bool workshop_start_build(Workshop *workshop, const char *text, const char *origin,
                          const char *program, Error *error);
void workshop_cancel_build(Workshop *workshop);

// The first never blocks, and the second never returns BUILD_BUSY.
BuildState workshop_poll_build(Workshop *workshop, Error *error);
BuildState workshop_finish_build(Workshop *workshop, Error *error);

#endif
