// Whole files in and out, and the folder where the user's own files live.
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include "base/error.h"

#include <stddef.h>
#include <stdio.h>
#include <time.h>

typedef struct {
    char text[4096];
} Path;

Path path_join(const char *folder, const char *name);

// The part after the last slash.
const char *path_name(const char *path);

// A message about this file, without the folder at its start. On screen a file goes by its name.
const char *path_left_out(const char *message, const char *path);

// The folder of flappy.ini, the scores and the replays. Empty when the system has none to give.
Path path_user_folder(void);

// False only when there is surely no such file; one that cannot be read still exists.
bool file_exists(const char *path);

// Finds the file of this name in the folder, in any letter case, and gives its path.
bool folder_find(const char *folder, const char *name, Path *path);

// What a file looked like from outside. Starts as {0}.
typedef struct {
    time_t modified, seen;
    long long size;
} FileStamp;

// A cheap look, for polling. False means that there is no new content to read: the file is as it
// was at the last look, or is absent, or is a pipe.
bool file_may_have_changed(const char *path, FileStamp *stamp);

// Returns the text, for the caller to free. NULL if it cannot be read, is longer than `limit`
// bytes or is not text. `name` is what an error calls the stream.
char *file_read_text(const char *path, size_t limit, Error *error);
char *file_read_stream(FILE *stream, const char *name, size_t limit, Error *error);

// Saves whatever `write` prints. The file is replaced in one step, so a crash or a full disk
// leaves the old version or the new one, never half. It keeps its permissions.
typedef void FileWriter(FILE *out, const void *data);
bool file_save(const char *path, FileWriter *write, const void *data, Error *error);

// Removes the half-written files that file_save left in the folder when a program was killed.
// They are told by their names, NAME.PROCESS.tmp, so use it only on the game's own folder.
void folder_remove_drafts(const char *folder);

#endif
