// Reads a zip that lies in memory, through minizip.
#ifndef MARKING_ZIP_H
#define MARKING_ZIP_H

#include "classroom/checker/buffer.h"

#include <time.h>

typedef struct {
    char name[1024]; // in UTF-8, with forward slashes; a folder's ends in one
    time_t modified; // good only for comparing with another's
    size_t size;     // as the zip declares it
    bool is_locked, is_link;
} ZipEntry;

typedef struct Zip Zip;

// The bytes must outlive it. NULL if they are no zip.
Zip *zip_open_bytes(const char *bytes, size_t size);
void zip_free(Zip *zip);

// False after the last entry, and at damage in the zip's list.
bool zip_next(Zip *zip, ZipEntry *entry);
bool zip_is_damaged(const Zip *zip);

// Adds the entry's content to `out`. False if it is damaged, or packed in an unusual way. It never
// reads more than the declared size.
bool zip_read(Zip *zip, Buffer *out);

#endif
