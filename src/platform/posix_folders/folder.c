#include "platform/process.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h> // where macOS declares mkdtemp

enum { MAX_OPEN_FOLDERS = 16 };

PathKind path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return PATH_IS_ABSENT;
    }
    return S_ISDIR(status.st_mode) ? PATH_IS_FOLDER : PATH_IS_FILE;
}

bool path_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool folder_make(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return mkdir(path, 0777) == 0;
    }
    errno = ENOTDIR;
    return S_ISDIR(status.st_mode);
}

bool folder_make_temporary(Path *path) {
    const char *chosen = getenv("TMPDIR");
    char *parent = realpath(chosen && chosen[0] ? chosen : "/tmp", NULL);
    if (!parent) {
        return false;
    }
    *path = path_join(parent, "flappy-XXXXXX");
    free(parent);
    return mkdtemp(path->text) != NULL;
}

bool folder_list(const char *path, FolderVisitor *visit, void *context) {
    DIR *folder = opendir(path);
    if (!folder) {
        return false;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *name = entry->d_name;
        Path full = path_join(path, name);
        struct stat status;
        if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || lstat(full.text, &status) != 0) {
            continue;
        }
        bool is_folder = S_ISDIR(status.st_mode);
        if (is_folder || (stat(full.text, &status) == 0 && S_ISREG(status.st_mode))) {
            visit(context, name, is_folder, status.st_mtime);
        }
    }
    closedir(folder);
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void folder_remove(const char *path) {
    nftw(path, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
