#include "classroom/marking/zip.h"

#include "classroom/checker/quote.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>
#include <unzip.h>

struct Zip {
    const char *bytes;
    size_t size, position;
    unzFile reader;
    bool started, is_damaged;
};

// minizip reads through these, as if the bytes were a file.

static void *memory_open(void *zip, const void *name, int mode) {
    (void)name;
    (void)mode;
    return zip;
}

static uLong memory_read(void *context, void *stream, void *into, uLong wanted) {
    (void)stream;
    Zip *zip = context;
    size_t count = wanted < zip->size - zip->position ? wanted : zip->size - zip->position;
    memcpy(into, zip->bytes + zip->position, count);
    zip->position += count;
    return (uLong)count;
}

static ZPOS64_T memory_tell(void *context, void *stream) {
    (void)stream;
    return ((Zip *)context)->position;
}

static long memory_seek(void *context, void *stream, ZPOS64_T offset, int origin) {
    (void)stream;
    Zip *zip = context;
    size_t from = origin == ZLIB_FILEFUNC_SEEK_END   ? zip->size
                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? zip->position
                                                     : 0;
    if (offset > zip->size - from) {
        return -1;
    }
    zip->position = from + (size_t)offset;
    return 0;
}

static int memory_is_fine(void *context, void *stream) {
    (void)context;
    (void)stream;
    return 0;
}

Zip *zip_open_bytes(const char *bytes, size_t size) {
    Zip *zip = malloc(sizeof *zip);
    if (!zip) {
        return NULL;
    }
    *zip = (Zip){.bytes = bytes, .size = size};
    zlib_filefunc64_def memory = {memory_open, memory_read,    NULL,           memory_tell,
                                  memory_seek, memory_is_fine, memory_is_fine, zip};
    zip->reader = unzOpen2_64("", &memory);
    if (!zip->reader) {
        free(zip);
        return NULL;
    }
    return zip;
}

void zip_free(Zip *zip) {
    unzClose(zip->reader);
    free(zip);
}

// A name that is not UTF-8 is in the code page that the zip format prescribes.
static void tidy_name(ZipEntry *entry) {
    char *name = entry->name;
    char *converted =
        quote_is_utf8(name) ? NULL : SDL_iconv_string("UTF-8", "CP437", name, strlen(name) + 1);
    if (converted) {
        SDL_utf8strlcpy(name, converted, sizeof entry->name);
        SDL_free(converted);
    }
    for (char *slash = name; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
}

bool zip_next(Zip *zip, ZipEntry *entry) {
    enum { LOCKED = 1, KIND_BITS = 0170000, LINK = 0120000 };
    *entry = (ZipEntry){0};
    unz_file_info64 info;
    int status = zip->started ? unzGoToNextFile(zip->reader) : unzGoToFirstFile(zip->reader);
    zip->started = true;
    if (status == UNZ_OK) {
        status = unzGetCurrentFileInfo64(zip->reader, &info, entry->name, sizeof entry->name - 1,
                                         NULL, 0, NULL, 0);
    }
    if (status != UNZ_OK) {
        zip->is_damaged = status != UNZ_END_OF_LIST_OF_FILE;
        return false;
    }
    tidy_name(entry);
    entry->modified = (time_t)info.dosDate;
    entry->size = info.uncompressed_size < SIZE_MAX ? (size_t)info.uncompressed_size : SIZE_MAX;
    entry->is_locked = info.flag & LOCKED;
    entry->is_link = (info.external_fa >> 16 & KIND_BITS) == LINK;
    return true;
}

bool zip_is_damaged(const Zip *zip) {
    return zip->is_damaged;
}

bool zip_read(Zip *zip, Buffer *out) {
    if (unzOpenCurrentFile(zip->reader) != UNZ_OK) {
        return false;
    }
    char bytes[16384];
    int count;
    while ((count = unzReadCurrentFile(zip->reader, bytes, sizeof bytes)) > 0) {
        buffer_add_bytes(out, bytes, (size_t)count);
    }
    return unzCloseCurrentFile(zip->reader) == UNZ_OK && count == 0 && !out->failed;
}
