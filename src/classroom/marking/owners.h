// Tells from their paths whose the files of an export are.
#ifndef MARKING_OWNERS_H
#define MARKING_OWNERS_H

#include "base/text.h"
#include "classroom/marking/export.h"

typedef struct {
    const ExportFile *file;
    Phrase name;     // the student's; empty if the file is nobody's
    Phrase id;       // tells namesakes apart
    uint64_t upload; // Canvas's number for the file, which is greater for a later one
} Owner;

// Fills one Owner for each file. `top` is the name of the export's folder or zip, which is the
// student's if it holds one student's work.
void owners_find(const Export *export, const char *top, Owner *owners);

// The student that a file given on its own is taken to be from.
Phrase owner_of_path(const char *path);

// Whether the file defines an exercise, or is a C file that cannot be read.
bool file_is_answer(const ExportFile *file);

#endif
