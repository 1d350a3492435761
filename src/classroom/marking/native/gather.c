#include "classroom/marking/native/gather.h"

#include "classroom/checker/c/source.h"
#include "platform/os.h"
#include "platform/process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Reads all of a file that is within the limit. Otherwise it gives only the size, which is
// returned; 0 with no bytes if it cannot be read.
static size_t read_bytes(const char *path, size_t limit, Buffer *out) {
    FILE *file = limit > 0 ? os_open(path, "rb") : NULL;
    if (!file) {
        return 0;
    }
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (size >= 0 && (size_t)size <= limit && fseek(file, 0, SEEK_SET) == 0) {
        char bytes[16384];
        buffer_add(out, "");
        for (size_t count; out->size <= limit && (count = fread(bytes, 1, sizeof bytes, file));) {
            buffer_add_bytes(out, bytes, count);
        }
    }
    if (ferror(file) || out->failed) {
        buffer_free(out);
    }
    fclose(file);
    return out->bytes ? out->size : size > 0 ? (size_t)size : 0;
}

typedef struct {
    Export *export;
    const char *top;
    const char *skipped; // as os_follow_links gives it, or NULL
    Path within;         // the folder being listed, from the top
    Error *error;
    bool failed;
} FolderWalk;

static bool is_skipped(const FolderWalk *walk, const char *folder) {
    char *full = walk->skipped ? os_follow_links(folder) : NULL;
    bool same = full && strcmp(full, walk->skipped) == 0;
    free(full);
    return same;
}

static void visit(void *context, const char *name, bool is_folder, time_t modified) {
    FolderWalk *walk = context;
    FolderWalk inner = *walk;
    inner.within = path_join(walk->within.text, name);
    const char *path = inner.within.text;
    Path full = path_join(walk->top, path);
    if (walk->failed || export_ignores(name) || (is_folder && is_skipped(walk, full.text))) {
        return;
    }
    if (is_folder) {
        inner.failed = !export_add_folder(walk->export, path, walk->error);
        folder_list(full.text, visit, &inner); // one that cannot be listed counts as empty
        walk->failed = inner.failed;
        return;
    }
    if (path_is_link(full.text)) { // it may lead to any file of the teacher's
        walk->failed = !export_add_link(walk->export, path, walk->error);
        return;
    }
    Buffer content = {0};
    size_t size = read_bytes(full.text, export_byte_limit(name), &content);
    walk->failed = !export_add_file(walk->export, path, modified, content.bytes, size, walk->error);
    buffer_free(&content);
}

static bool read_folder(Export *export, const char *path, const char *skipped, Error *error) {
    char *full = skipped ? os_follow_links(skipped) : NULL;
    FolderWalk walk = {export, path, full, {""}, error, false};
    bool listed =
        folder_list(path, visit, &walk) || error_set(error, "cannot open it: %s", strerror(errno));
    free(full);
    return listed && !walk.failed;
}

static bool read_zip(Export *export, const char *path, Error *error) {
    Buffer content = {0};
    size_t limit = (size_t)MAX_EXPORT_MIB << 20;
    size_t size = read_bytes(path, limit, &content);
    bool done = content.bytes  ? export_add_zip(export, content.bytes, size, error)
                : size > limit ? error_set(error, "too large; the limit is %d MiB", MAX_EXPORT_MIB)
                               : error_set(error, "cannot open it: %s", strerror(errno));
    buffer_free(&content);
    return done;
}

static bool gather_file(Roster *roster, const char *path, ExerciseSet only, Error *error) {
    char *text = file_read_text(path, MAX_SOURCE_BYTES, error);
    bool is_read = text != NULL;
    bool done = (is_read || file_exists(path)) &&
                roster_add_file(roster, path, text, error->message, only, error);
    free(text);
    return done && is_read;
}

bool gather_is_export(const char *path) {
    return path_kind(path) == PATH_IS_FOLDER || export_has_ending(path, "zip");
}

bool gather_path(Roster *roster, const char *path, const char *skipped, ExerciseSet only,
                 Error *error) {
    bool is_folder = path_kind(path) == PATH_IS_FOLDER;
    if (!gather_is_export(path)) {
        return gather_file(roster, path, only, error);
    }
    // "." says nothing of whose folder it is.
    char *full = path[strspn(path, "./")] ? NULL : os_follow_links(path);
    Export export = {0};
    bool done =
        (is_folder ? read_folder(&export, path, skipped, error) : read_zip(&export, path, error)) &&
        roster_add_export(roster, &export, full ? full : path, only, error);
    export_free(&export);
    free(full);
    return done || error_prefix(error, "%s: ", path);
}
