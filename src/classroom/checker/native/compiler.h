// The machine's C compiler, $CC or else cc, and a temporary folder for it to work in. It sees a
// copy of the student's file, under a plain name and beside our own headers, so neither the file's
// name nor a stale header can matter. Each program is linked with assets/exercises/runner.c.
#ifndef CHECKER_NATIVE_COMPILER_H
#define CHECKER_NATIVE_COMPILER_H

#include "classroom/checker/toolchain.h"
#include "platform/process.h"

enum { MAX_CC_WORDS = 32 };

// It must stay where it is while it is open.
typedef struct {
    bool is_confined; // and so are the programs that it makes
    Path command;
    const char *words[MAX_CC_WORDS + 1]; // of the command; they end with NULL
    Path folder;                         // holds the next two, and each program's own
    Path ours;                           // what all students share, which none can change
    Path build;                          // one student's files and programs
    Path beside;          // a folder in which to look for the student's own headers, or empty
    Process *process;     // NULL between builds
    CompileResult result; // of the last build
    Buffer messages;      // the start of what it printed
} Compiler;

// False when this machine cannot compile; the error then says how to get a compiler.
// `is_confined` needs process_can_confine().
bool compiler_open(Compiler *compiler, bool is_confined, Error *error);
void compiler_close(Compiler *compiler);

// Removes all of the last student's. The next one's headers are looked for beside `file`, unless
// that is NULL.
void compiler_begin_student(Compiler *compiler, const char *file);

// Starts to compile `text`, in place of any build under way, into a program of the given name.
bool compiler_start(Compiler *compiler, const char *text, const Header *headers,
                    const char *program, Error *error);
void compiler_cancel(Compiler *compiler);

// Polling never blocks, and is true once `result` is there.
bool compiler_poll(Compiler *compiler);
void compiler_wait(Compiler *compiler);

// Sets an error that says that the compiler does not work, and why. Returns false.
bool compiler_blame(const Compiler *compiler, const char *why, Error *error);

// For within `folder`. A folder is made anew, and a file gets a line end after its text.
bool compiler_make_folder(const char *folder, Error *error);
bool compiler_put_file(const char *folder, const char *name, const char *text, Error *error);

#endif
