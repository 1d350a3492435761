#include "platform/files.h"

#include "base/text.h"
#include "platform/os.h"
#include "platform/process.h"

#include <SDL.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

Path path_join(const char *folder, const char *name) {
    Path path;
    size_t length = strlen(folder);
    bool has_slash = length == 0 || strchr("/\\", folder[length - 1]);
    snprintf(path.text, sizeof path.text, "%s%s%s", folder, has_slash ? "" : "/", name);
    return path;
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr("/\\", name[-1])) {
        name--;
    }
    return name;
}

const char *path_left_out(const char *message, const char *path) {
    size_t folder = (size_t)(path_name(path) - path);
    return strncmp(message, path, folder) == 0 ? message + folder : message;
}

Path path_user_folder(void) {
    char *folder = os_user_folder();
    Path path = path_join(folder ? folder : "", "");
    SDL_free(folder);
    return path;
}

bool file_exists(const char *path) {
    FILE *file = os_open(path, "rb");
    if (!file) {
        return errno != ENOENT && errno != ENOTDIR && errno != ENAMETOOLONG && errno != EINVAL;
    }
    fclose(file);
    return true;
}

typedef struct {
    const char *folder, *name;
    Path *path;
    bool found;
} NameSearch;

static void match_name(void *context, const char *name, bool is_folder, time_t modified) {
    (void)modified;
    NameSearch *search = context;
    if (!search->found && !is_folder && SDL_strcasecmp(name, search->name) == 0) {
        *search->path = path_join(search->folder, name);
        search->found = true;
    }
}

bool folder_find(const char *folder, const char *name, Path *path) {
    *path = path_join(folder, name);
    NameSearch search = {folder, name, path, file_exists(path->text)};
    if (!search.found) {
        folder_list(folder, match_name, &search);
    }
    return search.found;
}

bool file_may_have_changed(const char *path, FileStamp *stamp) {
    const double coarsest_clock = 2; // seconds; two saves this close can bear the same time
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return false;
    }
    FileStamp old = *stamp;
    *stamp = (FileStamp){status.st_mtime, time(NULL), status.st_size};
    return stamp->modified != old.modified || stamp->size != old.size ||
           difftime(old.seen, old.modified) <= coarsest_clock;
}

char *file_read_stream(FILE *stream, const char *name, size_t limit, Error *error) {
    char *text = malloc(limit + 1); // the system lends only the pages that get used
    size_t size = text ? fread(text, 1, limit + 1, stream) : 0;
    if (!text || ferror(stream)) {
        error_set(error, "%s: cannot read it: %s", name, strerror(errno));
    } else if (size > limit) {
        error_set(error, "%s: too large; the limit is %lu KiB", name, (unsigned long)limit / 1024);
    } else if (memchr(text, '\0', size)) {
        error_set(error, "%s: not UTF-8 text; if it is UTF-16, save it again as UTF-8", name);
    } else {
        text[size] = '\0';
        return text;
    }
    free(text);
    return NULL;
}

char *file_read_text(const char *path, size_t limit, Error *error) {
    FILE *file = os_open(path, "rb");
    if (!file) {
        error_set(error, "%s: cannot open it: %s", path, strerror(errno));
        return NULL;
    }
    char *text = file_read_stream(file, path, limit, error);
    fclose(file);
    return text;
}

// `original` is the file that this one is to replace, or NULL.
static bool write_whole(const char *path, const char *original, FileWriter *write,
                        const void *data) {
    FILE *file = os_open(path, "wb");
    if (!file) {
        return false;
    }
    if (original) {
        os_copy_permissions(original, file);
    }
    write(file, data);
    bool written = !ferror(file) && (os_is_stream(path) || os_flush(file));
    return fclose(file) == 0 && written;
}

static bool write_and_replace(const char *path, FileWriter *write, const void *data) {
    Path draft;
    snprintf(draft.text, sizeof draft.text, "%s.%d.tmp", path, os_process_id());
    if (write_whole(draft.text, path, write, data) && os_replace(draft.text, path)) {
        return true;
    }
    int cause = errno;
    os_remove(draft.text);
    errno = cause;
    return false;
}

bool file_save(const char *path, FileWriter *write, const void *data, Error *error) {
    char *target = os_follow_links(path);
    bool saved = target && (os_is_stream(path) ? write_whole(path, NULL, write, data)
                                               : write_and_replace(target, write, data));
    if (!saved) {
        error_set(error, "%s: cannot save it: %s", path, os_error_text(errno));
    }
    free(target);
    return saved;
}

// A draft whose process still runs belongs to another copy of the game, which is saving now.
static void remove_if_abandoned(void *folder, const char *name, bool is_folder, time_t modified) {
    (void)modified;
    Phrase parts = text_format("%s", name);
    char *ending = strrchr(parts.text, '.');
    if (is_folder || !ending || strcmp(ending, ".tmp") != 0) {
        return;
    }
    *ending = '\0';
    const char *number = strrchr(parts.text, '.');
    uint64_t id;
    if (number && text_to_whole(number + 1, INT_MAX, &id) && !os_process_exists((int)id)) {
        os_remove(path_join(((Path *)folder)->text, name).text);
    }
}

void folder_remove_drafts(const char *folder) {
    Path path = path_join(folder, "");
    if (folder[0]) {
        folder_list(folder, remove_if_abandoned, &path);
    }
}
