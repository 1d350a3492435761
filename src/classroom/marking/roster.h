// A class: each student, the files that are to be marked, and the marks.
//
//     export_add_zip(&export, bytes, size, &error);
//     roster_add_export(&roster, &export, "export.zip", only, &error);
//     for each student: submission_grade(roster.students[i], cases, &toolchain, &error);
//     report_add_csv, report_add_class_page, report_add_student_page
#ifndef MARKING_ROSTER_H
#define MARKING_ROSTER_H

#include "classroom/checker/gradebook.h"
#include "classroom/marking/export.h"

enum { MAX_HEADERS = 16 };

// One file to be marked.
typedef struct {
    char *source;          // NULL if there is none, or it cannot be read
    ExerciseSet exercises; // none if this file is not needed
    Header headers[MAX_HEADERS + 1];
} HandedIn;

// It owns all that it points to.
typedef struct {
    MarkSheet sheet;
    HandedIn files[HANDOUTS];
    bool is_on_disk; // it was given on its own, so its headers lie beside sheet.files[0]
} Submission;

// Starts as {0}, and is freed with roster_free.
typedef struct {
    Submission **students;
    int count, room;
} Roster;

// In both, `only` is the exercises to check, or 0 for those that each file is an answer to.

// Adds the students of an export, by name. `path` is its folder's or its zip's. The export is not
// needed afterwards. False if it holds nobody.
bool roster_add_export(Roster *roster, const Export *export, const char *path, ExerciseSet only,
                       Error *error);

// Adds a file that was given on its own. If it cannot be read, `text` is NULL and `problem` says
// why.
bool roster_add_file(Roster *roster, const char *path, const char *text, const char *problem,
                     ExerciseSet only, Error *error);

// All that is to be checked for anyone.
ExerciseSet roster_exercises(const Roster *roster);

void roster_free(Roster *roster);

// Fills in the sheet's grade. False only when the machine lets us down.
bool submission_grade(Submission *submission, const Cases *cases, const Toolchain *toolchain,
                      Error *error);

// NULL if nothing could be read for this exercise.
const char *submission_source(const Submission *submission, const Exercise *exercise);

#endif
