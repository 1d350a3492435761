#include "platform/process.h"

#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { MAX_OPEN_FOLDERS = 16 };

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
