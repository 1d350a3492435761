// Reads what gcc, clang and their linkers print.
#ifndef CHECKER_C_MESSAGES_H
#define CHECKER_C_MESSAGES_H

#include "base/text.h"
#include "classroom/checker/buffer.h"

typedef struct {
    bool is_error; // or else a warning
    Phrase file;
    int line, column; // 0 from a linker
    int student_line; // the line of the student's file that led here, or 0
    Phrase words;     // without the place and the kind
} CompilerMessage;

// Reads the next error or warning, and moves `*messages` past it. False after the last.
bool messages_next(const char **messages, CompilerMessage *message);

// The first error. If there is none, it has the first words that were printed.
CompilerMessage messages_first_error(const char *messages);

// The first name that the words put in quotes; empty if there is none.
Phrase message_name(const CompilerMessage *message);

// Adds the first few warnings about lines that have code in `source`, each on a line of its own.
void messages_add_warnings(const char *messages, const char *source, Paragraph *out);

#endif
