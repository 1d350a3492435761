#include "cli/handout.h"

#include "base/embedded.h"
#include "platform/process.h"

#include <errno.h>
#include <string.h>

bool make_folders(const char *folder, Error *error) {
    Path path = path_join("", folder);
    for (char *slash = path.text; (slash = strpbrk(slash + 1, "/\\"));) {
        char kept = *slash;
        *slash = '\0';
        folder_make(path.text); // if this fails, so does the last one
        *slash = kept;
    }
    return folder_make(folder) ||
           error_set(error, "%s: cannot make the folder: %s", folder, strerror(errno));
}

static void write_embedded(FILE *out, const void *data) {
    const Embedded *file = data;
    fwrite(file->data, 1, file->size, out);
}

bool hand_out(const char *folder, const char *name, Error *error) {
    Path path = path_join(folder, path_name(name));
    return file_exists(path.text) ||
           file_save(path.text, write_embedded, embedded_find(name), error);
}
