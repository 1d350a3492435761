// The files that a class handed in, held in memory. Zips are opened there too, so nothing in one is
// ever written to the disk under its own name.
#ifndef MARKING_EXPORT_H
#define MARKING_EXPORT_H

#include "classroom/checker/language.h"

#include <time.h>

// Past any of these, the whole export is refused. The bytes are those of the sources and zips that
// are read, and not of the other files.
enum { MAX_EXPORT_FILES = 50000, MAX_EXPORT_MIB = 512, MAX_FOLDER_DEPTH = 32 };

// A student's zip inside more zips than this, or one that is larger, is left unopened.
enum { MAX_ZIP_DEPTH = 3, MAX_INNER_ZIP_MIB = 64 };

typedef struct {
    char *path; // from the top of the export, with slashes; a zip counts as a folder
    bool is_folder;
    time_t modified;
    char *text;             // from saved_text; NULL unless it may be source, and could be read
    const char *problem;    // why it could not be, such as "is too large"; or NULL
    bool is_source;         // by its name, in the export's language
    const char *other_work; // from name_why_other_work
    bool is_answer;         // it defines an exercise, or is source that cannot be read
    ExerciseSet answered;   // those that it is an answer to
    ExerciseSet written;    // those that it defines, and that are no stubs
} ExportFile;

// Starts as {0} but for its language, and is freed with export_free.
typedef struct {
    Language language; // which is marked
    ExportFile *files;
    int count, room;
    int seen;     // with the files that were left out
    size_t bytes; // read so far
} Export;

// Whether to leave out a file or folder that a system made, such as __MACOSX or .git.
bool export_ignores(const char *path);

// The most bytes that are worth reading of a file of this name; 0 if it is neither source nor zip.
size_t export_byte_limit(const Export *export, const char *path);

// Each is false if the export is past a limit. `bytes` is NULL for a file that was not read.
bool export_add_file(Export *export, const char *path, time_t modified, const char *bytes,
                     size_t size, Error *error);
bool export_add_link(Export *export, const char *path, Error *error);
bool export_add_folder(Export *export, const char *path, Error *error);

// Adds all that is in the zip at the top of the export. False too if it is no zip, or is damaged.
bool export_add_zip(Export *export, const char *bytes, size_t size, Error *error);

void export_free(Export *export);

#endif
