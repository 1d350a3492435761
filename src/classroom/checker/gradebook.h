// Writes a student's grade three ways: for the student to read, as JSON for a script, and as one
// row of CSV for a teacher's spreadsheet. Names and students' output may hold any bytes at all.
#ifndef CHECKER_GRADEBOOK_H
#define CHECKER_GRADEBOOK_H

#include "classroom/checker/grade.h"

enum { HANDOUTS = 2 };

typedef struct {
    const char *student;
    const char *files[HANDOUTS]; // the answers to exercises.c and to extra.c; may be the same
    Paragraph note;              // on what was handed in, or empty
    bool is_unread;              // nothing could be checked, as the note says
    Grade grade;
} MarkSheet;

// Each adds to `out`.
void gradebook_add_text(Buffer *out, const MarkSheet *sheet);

// A line for each exercise.
void gradebook_add_json(Buffer *out, const MarkSheet *sheet);

// The exercises that a spreadsheet has columns for. Only the counted ones add to `passed`.
typedef struct {
    ExerciseSet counted, others;
    char separator; // a comma, unless it is changed
} MarkColumns;

// `only` is the teacher's choice, or 0; `checked` is all that was checked for anyone.
MarkColumns gradebook_columns(ExerciseSet only, ExerciseSet checked);

void gradebook_add_csv_heading(Buffer *out, MarkColumns columns);
void gradebook_add_csv(Buffer *out, MarkColumns columns, const MarkSheet *sheet);

// What is shown of a mark, in words. Each is empty when there is nothing to say.
typedef struct {
    Phrase input, case_text, expected, see_it;
    Paragraph sums;
} Evidence;

Evidence gradebook_evidence(const Exercise *exercise, const Mark *mark);

// "hint", "error" or "note".
const char *gradebook_hint_label(const Mark *mark);

// Whether the hint leaves the student to find the place or the cause, so that the trace should be
// in view.
bool gradebook_needs_trace(const Mark *mark);

// The hint with its line, for where it must stand alone.
Paragraph gradebook_quoted_hint(const Mark *mark);

#endif
