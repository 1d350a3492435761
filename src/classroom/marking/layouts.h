// The ways in which learning platforms lay out an export. Each is a row of the table in layouts.c,
// with a fixture in tests/fixtures/exports.
#ifndef MARKING_LAYOUTS_H
#define MARKING_LAYOUTS_H

#include "base/text.h"

typedef enum { GRADEBOOK_NONE, GRADEBOOK_MOODLE, GRADEBOOK_CANVAS } Gradebook;

typedef struct Layout Layout;

// What a path says of whose a file is. Files are one student's if the first three are the same.
typedef struct {
    const Layout *layout; // NULL if the file is nobody's
    Phrase name;
    Phrase id;            // tells namesakes apart; a platform's gradebook knows the student by it
    Phrase folder;        // Moodle's for the student, in which feedback goes back
    uint64_t attempt;     // greater for a later one; 0 if the path does not say
    bool is_undated;      // the path says when, in a way that cannot be read
    uint64_t upload;      // Canvas numbers files and not attempts; greater for a later one, or 0
    Phrase upload_name;   // what the student called that file
    const char *unmarked; // why the file must not be marked, to follow its name; or NULL
} Owner;

struct Layout {
    const char *name;
    // False unless the path's first part is of this layout.
    bool (*read)(const char *path, Owner *owner);
    // A student might name a file so by chance, so it counts only where a class's files lie.
    bool is_vague;
    Gradebook gradebook;
};

// Tries each layout on the path's first part, and leaves `owner` alone if none fits.
bool layouts_read(const char *path, Owner *owner);

#endif
