// Reads and writes zips that lie in memory, through libzip.
#ifndef MARKING_ARCHIVE_H
#define MARKING_ARCHIVE_H

#include "classroom/checker/buffer.h"

#include <time.h>

typedef struct {
    char *name; // in UTF-8, with forward slashes; a folder's ends in one. The caller frees it.
    time_t modified;
    size_t size; // as the zip declares it
    bool is_locked, is_link;
} ArchiveEntry;

typedef struct zip Archive;

// The bytes must outlive it. NULL if they are no zip, or if its list of entries is damaged.
Archive *archive_open(const char *bytes, size_t size);
void archive_close(Archive *archive);

size_t archive_count(Archive *archive);

// False if memory runs out.
bool archive_entry(Archive *archive, size_t index, ArchiveEntry *entry);

// Adds an entry's content to `out`. False if it is damaged, is packed in an unusual way, or does
// not have the size that it declares.
bool archive_read(Archive *archive, size_t index, size_t size, Buffer *out);

typedef struct {
    Buffer name, content;
} NamedFile;

// Frees the list too.
void named_files_free(NamedFile *files, int count);

// Adds a whole zip of these files to `out`.
void archive_write(Buffer *out, const NamedFile *files, int count);

#endif
