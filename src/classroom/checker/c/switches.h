// A patch that changes only expressions needs no copy of the function. Each expression that it
// changes becomes a switch among its versions, which picks one by the copy that is being called.
// The compiler then has about a tenth as much to read. assets/exercises/switches.h has the macros.
#ifndef CHECKER_C_SWITCHES_H
#define CHECKER_C_SWITCHES_H

#include "classroom/checker/c/body.h"
#include "classroom/checker/hints/edit.h"

// Each copy has a file name of its own in the compiler's messages: this and its number. The 3 marks
// it as a system header, about which compilers give no warnings.
#define COPY_FILE "copy"
#define COPY_STARTS "\n# 1 \"" COPY_FILE "%d\" 3\n"

enum { MAX_SWITCHES = 1024 };

typedef struct {
    const char *start, *end; // of the expression
    Buffer cases;
} Switch;

// Starts as {0}.
typedef struct {
    Switch items[MAX_SWITCHES];
    int count;
    size_t size; // of all the cases
} Switches;

// Finds the expressions of this function that can be switched.
void switches_find(Switches *switches, const Body *body);

// False if a part of the patch lies outside them.
bool switches_add(Switches *switches, const CodePatch *patch, int copy);

// Empties them, and gives the source with them for the caller to free. NULL if memory ran out.
char *switches_apply(Switches *switches, const char *source);

#endif
