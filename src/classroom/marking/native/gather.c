#include "classroom/marking/native/gather.h"

#include "classroom/checker/native/read.h"
#include "classroom/marking/names.h"
#include "platform/os.h"
#include "platform/process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Export *export;
    const char *top;
    Path within; // the folder being listed, from the top
    Error *error;
    bool failed;
} FolderWalk;

static void visit(void *context, const char *name, bool is_folder, time_t modified) {
    FolderWalk *walk = context;
    FolderWalk inner = *walk;
    inner.within = path_join(walk->within.text, name);
    const char *path = inner.within.text;
    Path full = path_join(walk->top, path);
    if (walk->failed || export_ignores(name)) {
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
    size_t limit = export_byte_limit(walk->export, name);
    size_t size = limit > 0 ? read_bytes(full.text, limit, &content) : 0;
    walk->failed = !export_add_file(walk->export, path, modified, content.bytes, size, walk->error);
    buffer_free(&content);
}

static bool read_folder(Export *export, const char *path, Error *error) {
    FolderWalk walk = {export, path, {""}, error, false};
    if (!folder_list(path, visit, &walk)) {
        return error_set(error, "cannot open it: %s", strerror(errno));
    }
    return !walk.failed;
}

static bool read_zip(Export *export, const char *path, Error *error) {
    Buffer content = {0};
    size_t limit = (size_t)MAX_EXPORT_MIB << 20;
    if (read_bytes(path, limit, &content) > limit) {
        return error_set(error, "too large; the limit is %d MiB", MAX_EXPORT_MIB);
    }
    if (!content.bytes) {
        return error_set(error, "cannot open it: %s", strerror(errno));
    }
    bool done = export_add_zip(export, content.bytes, content.size, error);
    buffer_free(&content);
    return done;
}

static bool gather_file(Roster *roster, const char *path, ExerciseSet only, Error *error) {
    char *text = NULL;
    const char *other_work = name_why_other_work(path, LANGUAGE_C);
    if (other_work && file_exists(path)) {
        error_set(error, "%s %s", path, other_work);
    } else {
        text = read_source(path, error);
    }
    bool is_read = text != NULL;
    bool done = (is_read || file_exists(path)) &&
                roster_add_file(roster, path, text, error->message, only, error);
    free(text);
    return done && is_read;
}

bool gather_is_export(const char *path) {
    return path_kind(path) == PATH_IS_FOLDER || name_has_ending(path, "zip");
}

bool gather_path(Roster *roster, const char *path, ExerciseSet only, Error *error) {
    bool is_folder = path_kind(path) == PATH_IS_FOLDER;
    if (!gather_is_export(path)) {
        return gather_file(roster, path, only, error);
    }
    // "." says nothing of whose folder it is.
    char *full = path[strspn(path, "./")] ? NULL : os_follow_links(path);
    Export export = {0};
    bool done = (is_folder ? read_folder(&export, path, error) : read_zip(&export, path, error)) &&
                roster_add_export(roster, &export, full ? full : path, only, error);
    export_free(&export);
    free(full);
    return done || error_prefix(error, "%s: ", path);
}
