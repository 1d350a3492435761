// The C text that a toolchain compiles: the student's file with a few additions, and the support
// through which its functions are called. The additions make a file behave alike under every
// compiler, and leave its lines where they were.
#ifndef CHECKER_C_PROGRAM_H
#define CHECKER_C_PROGRAM_H

#include "classroom/checker/exercise.h"

// The name under which the compiler's messages speak of every student's file.
#define STUDENT_FILE "student.c"

// For gcc and clang alike. Both lists end with NULL. The headers are embedded under "exercises/".
extern const char *const PROGRAM_FLAGS[];
extern const char *const PROGRAM_HEADERS[];

// Each adds to `out`.
void program_support(Buffer *out);
void program_of_source(Buffer *out, const char *source);

// More of the student's code, to follow program_of_source.
void program_add_code(Buffer *out, const char *code);

// "Point", "Circle" or "Rect".
const char *program_type(CollideKind kind);

// Such as "(Rect a, Rect b, double dx)". The shapes are always called a and b.
Phrase program_parameters(const Exercise *exercise);

#endif
