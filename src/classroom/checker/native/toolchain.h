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
bool native_toolchain_open(NativeToolchain *native, Error *error);
void native_toolchain_close(NativeToolchain *native);

#endif
