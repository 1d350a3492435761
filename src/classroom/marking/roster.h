// A class: each student, the files that are to be marked, and the marks.
//
//     export_add_zip(&export, bytes, size, &error);
//     roster_add_export(&roster, &export, "export.zip", only, &error);
//     for each student: submission_grade(roster.students[i], cases, &toolchain, false, &error);
//     for each file of the report: report_add_file(&out, &roster, columns, i);
#ifndef MARKING_ROSTER_H
#define MARKING_ROSTER_H

#include "classroom/checker/gradebook.h"
#include "classroom/marking/export.h"
#include "classroom/marking/layouts.h"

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
    Owner owner;
    HandedIn files[HANDOUTS];
    bool has_unreadable; // a source file, which counts as one that does not compile
    bool is_on_disk;     // it was given on its own, so its headers lie beside sheet.files[0]
} Submission;

// A file that may be someone's work, and is not marked.
typedef struct {
    char *path;
    const char *why; // to follow its name
} Unmarked;

// Starts as {0}, and is freed with roster_free.
typedef struct {
    Language language;
    Submission **students;
    int count, room;
    Unmarked *unmarked;
    int unmarked_count;
    Buffer found; // a sentence for each export, on its layout and the number of its students
} Roster;

// In both, `only` is the exercises to check, or 0 for those that each file is an answer to.

// Adds the students of an export, by name. `path` is its folder's or its zip's. The export is not
// needed afterwards. False if it holds nobody, or only a zip that cannot be read.
bool roster_add_export(Roster *roster, const Export *export, const char *path, ExerciseSet only,
                       Error *error);

// Adds a C file that was given on its own. `text` is from saved_text; if there is none, it is NULL
// and `problem` says why.
bool roster_add_file(Roster *roster, const char *path, const char *text, const char *problem,
                     ExerciseSet only, Error *error);

// All that is to be checked for anyone.
ExerciseSet roster_exercises(const Roster *roster);

void roster_free(Roster *roster);

// Gives the sheet a new grade; see Work for `is_for_verdicts`. False only when the machine lets us
// down, and then any earlier grade stays.
bool submission_grade(Submission *submission, const Cases *cases, const Toolchain *toolchain,
                      bool is_for_verdicts, Error *error);

// The place in `files` of the one that answers this exercise.
int submission_file_of(const Submission *submission, const Exercise *exercise);

// NULL if nothing could be read for this exercise.
const char *submission_source(const Submission *submission, const Exercise *exercise);

#endif
