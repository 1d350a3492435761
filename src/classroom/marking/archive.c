#include "classroom/marking/archive.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

enum { CHUNK_BYTES = 16384 };

Archive *archive_open(const char *bytes, size_t size) {
    zip_source_t *source = size > 0 ? zip_source_buffer_create(bytes, size, 0, NULL) : NULL;
    Archive *archive = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!archive) {
        zip_source_free(source);
    }
    return archive;
}

void archive_close(Archive *archive) {
    zip_discard(archive);
}

size_t archive_count(Archive *archive) {
    return (size_t)zip_get_num_entries(archive, 0);
}

// Some of Windows's tools put backslashes between folders. But in a code page such as Shift-JIS,
// which libzip reads as code page 437, the same byte can be the second half of a letter.
static void turn_backslashes(char *name, bool is_code_page) {
    for (char *slash = name; (slash = strchr(slash, '\\')); slash++) {
        if (!is_code_page || slash == name || (unsigned char)slash[-1] < 0x80) {
            *slash = '/';
        }
    }
}

static bool is_link(Archive *archive, size_t index) {
    enum { UNIX_MODE_SHIFT = 16, KIND_BITS = 0170000, LINK = 0120000 };
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, NULL, &attributes);
    return (attributes >> UNIX_MODE_SHIFT & KIND_BITS) == LINK;
}

bool archive_entry(Archive *archive, size_t index, ArchiveEntry *entry) {
    zip_stat_t status;
    const char *stored_name = zip_get_name(archive, index, ZIP_FL_ENC_RAW);
    if (!stored_name || zip_stat_index(archive, index, 0, &status) != 0) {
        return false;
    }
    *entry = (ArchiveEntry){
        .name = strdup(status.name),
        .modified = status.mtime,
        .size = status.size < SIZE_MAX ? (size_t)status.size : SIZE_MAX,
        .is_locked = status.encryption_method != ZIP_EM_NONE,
        .is_link = is_link(archive, index),
    };
    if (entry->name) {
        turn_backslashes(entry->name, strcmp(stored_name, status.name) != 0);
    }
    return entry->name != NULL;
}

bool archive_read(Archive *archive, size_t index, size_t size, Buffer *out) {
    zip_file_t *file = zip_fopen_index(archive, index, 0);
    if (!file) {
        return false;
    }
    char bytes[CHUNK_BYTES];
    zip_int64_t count;
    while ((count = zip_fread(file, bytes, sizeof bytes)) > 0 && out->size <= size) {
        buffer_add_bytes(out, bytes, (size_t)count);
    }
    zip_fclose(file);
    return count == 0 && out->size == size;
}

void named_files_free(NamedFile *files, int count) {
    for (int i = 0; i < count; i++) {
        buffer_free(&files[i].name);
        buffer_free(&files[i].content);
    }
    free(files);
}

static bool add_file(Archive *archive, const NamedFile *file) {
    zip_source_t *content = zip_source_buffer(archive, file->content.bytes, file->content.size, 0);
    if (!content) {
        return false;
    }
    zip_int64_t index = zip_file_add(archive, buffer_text(&file->name), content, ZIP_FL_OVERWRITE);
    if (index < 0) {
        zip_source_free(content);
        return false;
    }
    return zip_set_file_compression(archive, (zip_uint64_t)index, ZIP_CM_STORE, 0) == 0 &&
           !file->name.failed && !file->content.failed;
}

static bool fill(zip_source_t *memory, const NamedFile *files, int count) {
    Archive *archive = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    if (!archive) {
        return false;
    }
    zip_source_keep(memory); // or it would be freed with the archive
    bool done = true;
    for (int i = 0; done && i < count; i++) {
        done = add_file(archive, &files[i]);
    }
    if (done && zip_close(archive) == 0) {
        return true;
    }
    zip_discard(archive);
    return false;
}

void archive_write(Buffer *out, const NamedFile *files, int count) {
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    if (memory && fill(memory, files, count) && zip_source_open(memory) == 0) {
        char bytes[CHUNK_BYTES];
        for (zip_int64_t size; (size = zip_source_read(memory, bytes, sizeof bytes)) > 0;) {
            buffer_add_bytes(out, bytes, (size_t)size);
        }
        zip_source_close(memory);
    } else {
        out->failed = true;
    }
    zip_source_free(memory);
}
