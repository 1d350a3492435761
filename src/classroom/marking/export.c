#include "classroom/marking/export.h"

#include "classroom/checker/c/saved.h"
#include "classroom/checker/grade.h"
#include "classroom/marking/archive.h"
#include "classroom/marking/names.h"

#include <stdlib.h>
#include <string.h>

static const size_t MIB = (size_t)1 << 20;
static const char LINK[] = "is only a link";

bool export_ignores(const char *path) {
    while (*path) {
        Token part = {path, .length = (int)strcspn(path, "/")};
        bool is_hidden = *path == '.' && !token_is_any(part, ". ..");
        if (is_hidden || token_is_any(part, "__MACOSX __pycache__ Thumbs.db desktop.ini")) {
            return true;
        }
        path += part.length;
        path += strspn(path, "/");
    }
    return false;
}

size_t export_byte_limit(const Export *export, const char *path) {
    if (name_has_ending(path, "zip")) {
        return MAX_INNER_ZIP_MIB * MIB;
    }
    return name_is_in(path, export->language) || name_has_ending(path, "txt h") ? MAX_SOURCE_BYTES
                                                                                : 0;
}

// Leaves out the parts that lead nowhere or upward, as in "/a/./../b". NULL if memory runs out.
static char *plain_path(const char *path, int *depth) {
    Buffer plain = {0};
    for (*depth = 0; *path; path += strspn(path, "/")) {
        Token part = {path, .length = (int)strcspn(path, "/")};
        if (part.length > 0 && !token_is_any(part, ". ..")) {
            buffer_format(&plain, "%s%.*s", (*depth)++ > 0 ? "/" : "", part.length, path);
        }
        path += part.length;
    }
    return buffer_take(&plain);
}

static bool count_file(Export *export, Error *error) {
    return ++export->seen <= MAX_EXPORT_FILES ||
           error_set(error, "too many files; the limit is %d", MAX_EXPORT_FILES);
}

static bool count_bytes(Export *export, size_t size, Error *error) {
    export->bytes += size;
    return export->bytes <= MAX_EXPORT_MIB * MIB ||
           error_set(error, "too large; the limit is %d MiB of sources and zips", MAX_EXPORT_MIB);
}

static void look_for_answers(ExportFile *file, Language language) {
    file->is_source = !file->is_folder && name_is_in(file->path, language);
    file->other_work = name_why_other_work(file->path, language);
    if (!file->text || name_has_ending(file->path, "h")) {
        file->is_answer = file->problem && file->is_source;
        return;
    }
    file->answered = grade_exercises_in(language, file->text);
    Outline outline = language_outline(language, file->text);
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const Function *function = outline_find(&outline, EXERCISES[i].name);
        if (function) {
            file->is_answer = true;
        }
        if (function && !function_mentions(function, "TODO")) {
            file->written |= exercise_bit(&EXERCISES[i]);
        }
    }
}

static bool make_room(Export *export) {
    if (export->count < export->room) {
        return true;
    }
    int room = 2 * export->room + 1;
    ExportFile *grown = realloc(export->files, (size_t)room * sizeof *grown);
    if (grown) {
        export->files = grown;
        export->room = room;
    }
    return grown != NULL;
}

// Takes over the file's text.
static bool add(Export *export, const char *path, ExportFile file, Error *error) {
    int depth;
    file.path = plain_path(path, &depth);
    bool done = (file.path && make_room(export)) || error_set(error, "out of memory");
    if (depth > MAX_FOLDER_DEPTH) {
        done = error_set(error, "too many folders inside each other; the limit is %d",
                         MAX_FOLDER_DEPTH);
    }
    if (done && depth > 0) {
        look_for_answers(&file, export->language);
        export->files[export->count++] = file;
    } else {
        free(file.path);
        free(file.text);
    }
    return done;
}

static bool add_entries(Export *export, Archive *zip, const char *folder, int depth, Error *error);

static bool add_inner_zip(Export *export, const char *path, const char *bytes, size_t size,
                          int depth, Error *error) {
    if (depth >= MAX_ZIP_DEPTH) {
        return add(export, path, (ExportFile){.problem = "lies inside too many other zips"}, error);
    }
    Archive *zip = archive_open(bytes, size);
    if (!zip) {
        return add(export, path, (ExportFile){.problem = "is damaged, or is no zip"}, error);
    }
    bool done = add(export, path, (ExportFile){.is_folder = true}, error) &&
                add_entries(export, zip, path, depth + 1, error);
    archive_close(zip);
    return done;
}

// `depth` is how many zips the file is in.
static bool add_content(Export *export, const char *path, ExportFile file, const char *bytes,
                        size_t size, int depth, Error *error) {
    size_t limit = export_byte_limit(export, path);
    if (limit == 0) {
        return add(export, path, file, error);
    }
    if (size > limit) {
        file.problem = "is too large";
    } else if (!bytes) {
        file.problem = "cannot be read";
    } else if (name_has_ending(path, "zip")) {
        return add_inner_zip(export, path, bytes, size, depth, error);
    } else if (!(file.text = saved_text(bytes, size))) {
        file.problem = NOT_TEXT;
    }
    return add(export, path, file, error);
}

// A fault in a student's own zip is that student's, but one in the export's is nobody's.
static bool add_unreadable(Export *export, const char *path, const char *problem, int depth,
                           Error *error) {
    if (depth == 1) {
        return error_set(error, "%s %s; unpack the zip, or download it again", path + 1, problem);
    }
    return add(export, path, (ExportFile){.problem = problem}, error);
}

static bool add_entry(Export *export, Archive *zip, size_t index, const ArchiveEntry *entry,
                      const char *path, int depth, Error *error) {
    if (path[strlen(path) - 1] == '/') {
        return add(export, path, (ExportFile){.is_folder = true}, error);
    }
    ExportFile file = {.modified = entry->modified};
    size_t limit = export_byte_limit(export, path);
    if (entry->is_link) {
        return add(export, path, (ExportFile){.problem = LINK}, error);
    }
    if (limit == 0 || entry->size > limit) {
        return add_content(export, path, file, NULL, entry->size, depth, error);
    }
    if (entry->is_locked) {
        return add_unreadable(export, path, "needs a password", depth, error);
    }
    if (!count_bytes(export, entry->size, error)) {
        return false;
    }
    Buffer content = {0};
    bool done =
        archive_read(zip, index, entry->size, &content)
            ? add_content(export, path, file, buffer_text(&content), content.size, depth, error)
            : add_unreadable(export, path, "is damaged, or packed in an unusual way", depth, error);
    buffer_free(&content);
    return done;
}

static bool add_entries(Export *export, Archive *zip, const char *folder, int depth, Error *error) {
    bool done = true;
    for (size_t i = 0; done && i < archive_count(zip); i++) {
        ArchiveEntry entry;
        if (!archive_entry(zip, i, &entry)) {
            return error_set(error, "out of memory");
        }
        Buffer path = {0};
        buffer_format(&path, "%s/%s", folder, entry.name);
        done = path.failed ? error_set(error, "out of memory") : count_file(export, error);
        if (done && !export_ignores(entry.name)) {
            done = add_entry(export, zip, i, &entry, path.bytes, depth, error);
        }
        buffer_free(&path);
        free(entry.name);
    }
    return done;
}

bool export_add_file(Export *export, const char *path, time_t modified, const char *bytes,
                     size_t size, Error *error) {
    return export_ignores(path) ||
           (count_file(export, error) && count_bytes(export, bytes ? size : 0, error) &&
            add_content(export, path, (ExportFile){.modified = modified}, bytes, size, 0, error));
}

bool export_add_link(Export *export, const char *path, Error *error) {
    return count_file(export, error) && add(export, path, (ExportFile){.problem = LINK}, error);
}

bool export_add_folder(Export *export, const char *path, Error *error) {
    return export_ignores(path) ||
           (count_file(export, error) && add(export, path, (ExportFile){.is_folder = true}, error));
}

bool export_add_zip(Export *export, const char *bytes, size_t size, Error *error) {
    Archive *zip = archive_open(bytes, size);
    if (!zip) {
        return error_set(error, "the zip is empty, damaged or cut short; download it again");
    }
    bool done = add_entries(export, zip, "", 1, error);
    archive_close(zip);
    return done;
}

void export_free(Export *export) {
    for (int i = 0; i < export->count; i++) {
        free(export->files[i].path);
        free(export->files[i].text);
    }
    free(export->files);
    *export = (Export){.language = export->language};
}
