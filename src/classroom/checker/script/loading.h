// What the checker and the lab's engines say to each other. lab/engine/script.ts is the other side.
//
// The text of a program is the student's source, and then each edited copy after a byte 0x1e. The
// message of a refusal is "LINE KIND DETAIL", with the number of an AnswerKind. A call to copy -1
// is traced, and then each call to copy -2 prints the next of its steps.
#ifndef CHECKER_SCRIPT_LOADING_H
#define CHECKER_SCRIPT_LOADING_H

#include "classroom/checker/hints/edit.h"
#include "classroom/checker/tester.h"
#include "classroom/checker/trace.h"

// See language.h for each.
void loading_add_program(Buffer *out, const char *source);
void loading_add_right_function(Language language, Buffer *out, const Exercise *exercise);
Diagnosis loading_explain_refusal(const char *messages);
int loading_load_copies(Tester *tester, const char *source, const CodePatch *patches, int count,
                        bool *usable);
Answer loading_trace(Tester *tester, const char *source, const Exercise *exercise,
                     const Case *input, Trace *trace);

#endif
