// Reads what `flappy check` is given from the disk.
#ifndef MARKING_NATIVE_GATHER_H
#define MARKING_NATIVE_GATHER_H

#include "classroom/marking/roster.h"

// Whether it is a folder or a zip, and not one file.
bool gather_is_export(const char *path);

// Adds the students of a C file, a folder or a zip.
// On failure the error names the path; a C file that is there but cannot be read is still added.
bool gather_path(Roster *roster, const char *path, ExerciseSet only, Error *error);

#endif
