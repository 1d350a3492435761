// Cuts one function out of a student's file, with right ones in place of the wrong exercises that
// it calls.
#ifndef CHECKER_HINTS_ISOLATE_H
#define CHECKER_HINTS_ISOLATE_H

#include "classroom/checker/language.h"

// `wrong` are the exercises that do not pass. The names of those that it replaces are added to
// `replaced`. Lines keep their numbers. The caller frees the text, which is NULL if memory ran out.
char *isolate_function(Language language, const char *source, const Exercise *exercise,
                       ExerciseSet wrong, Phrase *replaced);

#endif
