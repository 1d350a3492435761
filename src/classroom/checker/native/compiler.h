// The machine's C compiler, $CC or else cc, and a temporary folder for it to work in. It sees a
// copy of the student's file, under a plain name and beside our own headers, so neither the file's
// name nor a stale header can matter. Each program is linked with assets/exercises/runner.c.
#ifndef CHECKER_NATIVE_COMPILER_H
#define CHECKER_NATIVE_COMPILER_H

#include "classroom/checker/toolchain.h"
#include "platform/process.h"

typedef struct {
    Path folder;
    Path beside;          // a folder in which to look for the student's own headers, or empty
    Process *process;     // NULL between builds
    CompileResult result; // of the last build
    Buffer messages;      // the start of what it printed
} Compiler;

// False when this machine cannot compile; the error then says how to get a compiler.
bool compiler_open(Compiler *compiler, Error *error);
void compiler_close(Compiler *compiler);

// Has headers looked for beside this file from now on; NULL for nowhere.
void compiler_look_beside(Compiler *compiler, const char *file);

// Starts to compile `text`, in place of any build under way, into a program of the given name.
bool compiler_start(Compiler *compiler, const char *text, const Header *headers,
                    const char *program, Error *error);
void compiler_cancel(Compiler *compiler);

// Polling never blocks, and is true once `result` is there.
bool compiler_poll(Compiler *compiler);
void compiler_wait(Compiler *compiler);

#endif
