// Tells from their paths whose the files of an export are. Two files are one student's only on
// evidence: a platform says so, they bear one name, or they lie in one folder under names that do
// not tell of two people. Otherwise each gets a row, which a teacher can see and put right.
#ifndef MARKING_OWNERS_H
#define MARKING_OWNERS_H

#include "classroom/marking/export.h"
#include "classroom/marking/layouts.h"

typedef struct {
    const ExportFile *file;
    int place; // in the order of the paths
    Owner owner;
} OwnedFile;

// Fills one OwnedFile for each file, with each student's together, in the order of their names.
// Nobody's come first. `top` is the name of the export's folder or zip.
void owners_find(const Export *export, const char *top, OwnedFile *files);

// Negative, zero or positive, as for strcmp. Zero means that they are one student.
int owners_compare(const Owner *a, const Owner *b);

// The student that a file given on its own is taken to be from.
Owner owner_of_path(const char *path);

#endif
