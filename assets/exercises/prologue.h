// The checker puts this before a student's file. support.c has the functions.

// Compilers of different ages disagree on which of these are errors. Each ignores the names that it
// does not know.
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic warning "-Wimplicit-function-declaration"
#pragma GCC diagnostic warning "-Wimplicit-int"
#pragma GCC diagnostic warning "-Wint-conversion"
#pragma GCC diagnostic warning "-Wincompatible-pointer-types"
#pragma GCC diagnostic warning "-Wincompatible-function-pointer-types"
#pragma GCC diagnostic warning "-Wdeclaration-missing-parameter-type"
#pragma GCC diagnostic warning "-Wreturn-mismatch"
#pragma GCC diagnostic error "-Wunicode-whitespace"

// The checker finds these faults itself, and changes the code to do so.
#pragma GCC diagnostic ignored "-Wreturn-type"
#pragma GCC diagnostic ignored "-Wunused-function"

int flappy_todo(const char *function);
int flappy_unreturned(const char *function);
int flappy_unset(void);

#define TODO flappy_todo(__func__)

// The student's own main(), if there is one, must make way for the checker's.
#define main flappy_student_main
