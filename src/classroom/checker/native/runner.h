// A student's compiled program, running as a child process and answering one question at a time.
// Whatever goes wrong in it comes back as a kind of answer. It is confined if its compiler is.
// assets/exercises/runner.c is the other end.
#ifndef CHECKER_NATIVE_RUNNER_H
#define CHECKER_NATIVE_RUNNER_H

#include "classroom/checker/native/compiler.h"

// A zeroed one is not running. It stops by itself after a crash or a timeout.
typedef struct {
    Process *process;
    bool ready; // it has started up, so from here on its time counts against the student
    Answer answer;
    bool timing;
    ProcessAge since; // when the call was first seen to take long
    int printed_size; // in this call
    int mark_seen;    // how many bytes of the mark that starts an answer
    Phrase line;      // what has come after the mark
} Runner;

bool runner_start(Runner *runner, const Compiler *compiler, const char *program, Error *error);
void runner_stop(Runner *runner);

// Calls the student's function and waits for the answer, though never for long.
Answer runner_ask(Runner *runner, const Exercise *exercise, int copy, const Case *input);

// The same in two halves. Polling never blocks, and is true once `runner->answer` is there.
void runner_send(Runner *runner, const Exercise *exercise, int copy, const Case *input);
bool runner_poll(Runner *runner);
void runner_wait(Runner *runner);

#endif
