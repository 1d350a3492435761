// A student's rects_hit, for the game to call while the student goes on editing it. The code runs
// in a child process, so a crash or an endless loop in it comes back as an error. Only rects_hit
// and what it uses has to compile.
#ifndef CHECKER_STUDENT_H
#define CHECKER_STUDENT_H

#include "game/student_code.h"

// Compiles the file and starts it. NULL if the file cannot be read, does not compile or has no
// rects_hit yet, or if there is no compiler.
Student *student_open(const char *path, Error *error);

// After student_open fails, this tells whose fault it was: false means the machine's, and true the
// file's. It runs the compiler, so it takes a moment.
bool student_can_compile(void);

// Call it a few times a second; it never blocks. It notices a save, compiles in the background and
// swaps the new code in. A bad save gives STUDENT_BROKEN once, and the last good code stays.
StudentNews student_poll(Student *student, Error *error);

// False on a crash, an exit or a hang, with a message that names the inputs. The next call starts
// a fresh process. An endless loop holds the caller up for about 0.05 s, and a sleep for 1 s.
bool student_rects_hit(Student *student, CollideRect a, CollideRect b, bool *hit, Error *error);

// Ends the child and removes its files. Takes NULL too.
void student_close(Student *student);

#endif
