// Cuts one function out of a student's file, with right ones in place of the wrong exercises that
// it calls.
#ifndef CHECKER_C_ISOLATE_H
#define CHECKER_C_ISOLATE_H

#include "classroom/checker/exercise.h"

// `wrong` are the exercises that do not pass. The names of those that it replaces are added to
// `replaced`. Lines keep their numbers. The caller frees the text, which is NULL if memory ran out.
char *isolate_function(const char *source, const Exercise *exercise, ExerciseSet wrong,
                       Phrase *replaced);

#endif
