#include "store/user_file.h"

#include "base/text.h"
#include "platform/os.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Returns whether there was a NUL. A power cut can leave runs of them in a file.
static bool replace_nuls(char *text, size_t size) {
    bool found = false;
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '\0') {
            text[i] = '\n';
            found = true;
        }
    }
    return found;
}

char *user_file_read(const char *folder, const char *name, FileHealth *health, Error *error) {
    Path path = path_join(folder, name);
    *health = HEALTH_GOOD;
    if (!folder[0] || !file_exists(path.text)) {
        return NULL;
    }
    FILE *file = os_open(path.text, "rb");
    char *text = file ? malloc(USER_FILE_MAX_BYTES + 1) : NULL;
    size_t size = text ? fread(text, 1, USER_FILE_MAX_BYTES, file) : 0;
    if (!text || ferror(file)) {
        *health = HEALTH_UNKNOWN;
        error_set(error, "%s: cannot read it: %s", path.text, strerror(errno));
        free(text);
        text = NULL;
    } else {
        text[size] = '\0';
        if (replace_nuls(text, size) || size == USER_FILE_MAX_BYTES) {
            *health = HEALTH_DAMAGED;
            error_set(error, "%s: %s", path.text,
                      size == USER_FILE_MAX_BYTES ? "too large" : "not all of it is UTF-8 text");
        }
    }
    if (file) {
        fclose(file);
    }
    return text;
}

static void write_copy(FILE *out, const void *data) {
    FILE *original = *(FILE *const *)data;
    char bytes[4096];
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, original));) {
        fwrite(bytes, 1, size, out);
    }
}

static bool copy_file(const char *from, const char *to, Error *error) {
    FILE *original = os_open(from, "rb");
    if (!original) {
        return error_set(error, "%s: cannot read it: %s", from, strerror(errno));
    }
    bool copied = file_save(to, write_copy, &original, error);
    if (copied && ferror(original)) {
        copied = error_set(error, "%s: cannot read all of it", from);
        os_remove(to);
    }
    fclose(original);
    return copied;
}

static Path unused_copy_name(const char *folder, const char *name) {
    int stem = (int)strcspn(name, ".");
    for (int number = 1;; number++) {
        Phrase copy = text_format("%.*s-damaged-%d%s", stem, name, number, name + stem);
        Path path = path_join(folder, copy.text);
        if (!file_exists(path.text)) {
            return path;
        }
    }
}

// The damaged file is copied, not moved, so that there is no moment without one.
SaveResult user_file_save(const char *folder, const char *name, FileHealth health,
                          FileWriter *write, const void *data, Error *error) {
    Path path = path_join(folder, name);
    if (health != HEALTH_DAMAGED) {
        bool saved = health == HEALTH_GOOD && file_save(path.text, write, data, error);
        return saved ? SAVE_DONE : SAVE_FAILED;
    }
    Path copy = unused_copy_name(folder, name);
    if (!copy_file(path.text, copy.text, error)) {
        return SAVE_FAILED;
    }
    if (!file_save(path.text, write, data, error)) {
        os_remove(copy.text);
        return SAVE_FAILED;
    }
    error_set(error, "%s was damaged. What could be read is still in use, and all of it is in %s",
              name, copy.text);
    return SAVE_RESCUED;
}

FILE *user_folder_lock(const char *folder, const char *name, Error *error) {
    if (!folder[0]) {
        error_set(error, "there is no home folder to write in, so nothing will be saved");
        return NULL;
    }
    FILE *lock = os_open(path_join(folder, "scores.lock").text, "ab");
    if (lock && os_lock(lock)) {
        return lock;
    }
    error_set(error, "%s: cannot save it: %s", path_join(folder, name).text, strerror(errno));
    if (lock) {
        fclose(lock);
    }
    return NULL;
}
