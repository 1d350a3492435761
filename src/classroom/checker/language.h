// The languages that students write. All that the checker asks of one is here; c/ answers for C,
// and script/ for Python and JavaScript. Only the lab can run those two.
#ifndef CHECKER_LANGUAGE_H
#define CHECKER_LANGUAGE_H

#include "classroom/checker/c/bad_lines.h"
#include "classroom/checker/c/source.h"
#include "classroom/checker/hints/edit.h"
#include "classroom/checker/tester.h"
#include "classroom/checker/trace.h"

typedef struct {
    const char *name;
    const char *key;       // in a link, and in the name of its page
    const char *ending;    // of its handouts
    const char *endings;   // of any file in it, with spaces between them
    const char *elsewhere; // to follow the name of such a file, where another language is marked
    const char *not_this;  // to follow the name of any other file, where this one is
} LanguageFacts;

extern const LanguageFacts LANGUAGES[LANGUAGE_COUNT];

// ---- Reading a file. See c/source.h.

Outline language_outline(Language language, const char *source);
char *language_keep_only(Language language, const char *source, const char *function);

// ---- Loading it

// Adds the text that a toolchain is given.
void language_add_program(Language language, Buffer *out, const char *source);

// Adds a right answer to an exercise that has a right_body.
void language_add_right_function(Language language, Buffer *out, const Exercise *exercise);

// `messages` are the toolchain's, on refusing the source. See c/bad_lines.h for the second.
Diagnosis language_explain_refusal(Language language, const char *messages, const char *source);
char *language_remove_bad_line(Language language, const char *source, const char *messages,
                               Diagnosis *found);

// ---- Looking for a mistake. See c/faults.h, c/editor.h, c/copies.h and c/tracer.h.

bool language_find_fault(Language language, Diagnosis *diagnosis, const char *source,
                         const Exercise *exercise);
void language_read_edits(Language language, Reading *reading, const char *source,
                         const Exercise *exercise);
int language_load_copies(Tester *tester, const char *source, const Exercise *exercise,
                         const CodePatch *patches, int count, bool *usable);
Answer language_trace(Tester *tester, const char *source, const Exercise *exercise,
                      const Case *input, Trace *trace);

#endif
