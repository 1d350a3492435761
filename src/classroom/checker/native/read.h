// Reads students' files from the disk.
#ifndef CHECKER_NATIVE_READ_H
#define CHECKER_NATIVE_READ_H

#include "classroom/checker/buffer.h"

// Puts all of a file in `out` if it is within the limit, and gives its size. Otherwise `out` stays
// empty: the size is over the limit, or it is 0 and errno says why the file cannot be read.
size_t read_bytes(const char *path, size_t limit, Buffer *out);

// A C file's text as saved_text gives it, for the caller to free. NULL if it cannot be read.
char *read_source(const char *path, Error *error);

#endif
