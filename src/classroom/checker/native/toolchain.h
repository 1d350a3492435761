// The checker's toolchain on a desktop: the machine's compiler, and a child process.
#ifndef CHECKER_NATIVE_TOOLCHAIN_H
#define CHECKER_NATIVE_TOOLCHAIN_H

#include "classroom/checker/native/runner.h"

// It must stay where it is while it is open. Each thread needs its own.
typedef struct {
    Toolchain toolchain;
    Compiler compiler;
    Runner runner;
    int calls; // since the runner started
} NativeToolchain;

// False when this machine cannot compile; the error then says how to get a compiler.
bool native_toolchain_open(NativeToolchain *native, bool is_confined, Error *error);
void native_toolchain_close(NativeToolchain *native);

// Builds and runs a program with no student's code in it. If that fails, a whole class would.
bool native_toolchain_try(NativeToolchain *native, Error *error);

// As compiler_begin_student.
void native_toolchain_begin_student(NativeToolchain *native, const char *file);

#endif
