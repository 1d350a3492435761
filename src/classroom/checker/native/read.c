#include "classroom/checker/native/read.h"

#include "classroom/checker/c/saved.h"
#include "classroom/checker/c/source.h"
#include "platform/os.h"

#include <errno.h>
#include <string.h>

// 0 for a pipe, which does not tell.
static size_t size_of(FILE *file) {
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    rewind(file);
    return size > 0 ? (size_t)size : 0;
}

size_t read_bytes(const char *path, size_t limit, Buffer *out) {
    FILE *file = os_open(path, "rb");
    if (!file) {
        return 0;
    }
    size_t size = size_of(file);
    if (size <= limit) {
        char bytes[16384];
        buffer_add(out, "");
        for (size_t count; out->size <= limit && (count = fread(bytes, 1, sizeof bytes, file));) {
            buffer_add_bytes(out, bytes, count);
        }
        size = ferror(file) || out->failed ? 0 : out->size;
    }
    if (ferror(file) || out->failed || size > limit) {
        buffer_free(out);
    }
    fclose(file);
    return size;
}

char *read_source(const char *path, Error *error) {
    Buffer content = {0};
    size_t size = read_bytes(path, MAX_SOURCE_BYTES, &content);
    char *text = NULL;
    if (size > MAX_SOURCE_BYTES) {
        error_set(error, "%s: too large; the limit is %d KiB", path, MAX_SOURCE_BYTES / 1024);
    } else if (!content.bytes) {
        error_set(error, "%s: cannot open it: %s", path, strerror(errno));
    } else if (!(text = saved_text(content.bytes, size))) {
        error_set(error, "%s " NOT_TEXT, path);
    }
    buffer_free(&content);
    return text;
}
