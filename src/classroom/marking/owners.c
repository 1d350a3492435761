#include "classroom/marking/owners.h"

#include "classroom/checker/c/source.h"
#include "classroom/checker/exercise.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";
static const char C_ENDINGS[] = "c cpp cc cxx";
static const char KNOWN_ENDINGS[] = "c cpp cc cxx txt zip";

// What a student may hand in by mistake. Other loose files, such as index.html, are nobody's.
static const char OTHER_WORK[] =
    "txt pdf doc docx odt rtf pages png jpg jpeg heic rar 7z gz py exe";

static Phrase first_part(const char *path) {
    return text_format("%.*s", (int)strcspn(path, "/"), path);
}

// NULL after the last part.
static const char *next_part(const char *path) {
    const char *slash = strchr(path, '/');
    return slash ? slash + 1 : NULL;
}

static Phrase without_ending(Phrase name) {
    while (export_has_ending(name.text, KNOWN_ENDINGS) ||
           export_has_ending(name.text, OTHER_WORK)) {
        *strrchr(name.text, '.') = '\0';
    }
    return name;
}

// Such as "exercises.c" or "Exercises (2).c", which says nothing of whose it is.
static bool is_handout_name(Phrase name) {
    text_lower(name.text);
    name.text[strcspn(name.text, " .-_(0123456789")] = '\0';
    return text_distance(name.text, "exercises") <= 2 || strcmp(name.text, "extra") == 0;
}

// "Some Name_123_assignsubmission_file_", and perhaps more.
static bool read_moodle(const char *part, Owner *owner) {
    const char *end = strstr(part, "_assignsubmission_");
    const char *id = end;
    while (id && id > part && isdigit((unsigned char)id[-1])) {
        id--;
    }
    if (!id || id == end || id < part + 2 || id[-1] != '_') {
        return false;
    }
    owner->name = text_format("%.*s", (int)(id - part) - 1, part);
    owner->id = text_format("%.*s", (int)(end - id), id);
    return true;
}

// "namesome_123_456_exercises-1.c", perhaps with "LATE_" after the name.
static bool read_canvas(const char *part, Owner *owner) {
    for (const char *end = strchr(part, '_'); end; end = strchr(end + 1, '_')) {
        const char *id =
            end + (strncmp(end, "_LATE_", strlen("_LATE_")) == 0 ? strlen("_LATE_") : 1);
        size_t digits = strspn(id, DIGITS);
        if (end == part || digits == 0 || id[digits] != '_') {
            continue;
        }
        const char *upload = id + digits + 1;
        size_t more = strspn(upload, DIGITS);
        if ((more > 0 && upload[more] == '_') || export_has_ending(upload, "html")) {
            owner->name = text_format("%.*s", (int)(end - part), part);
            owner->id = text_format("%.*s", (int)digits, id);
            owner->upload = strtoull(upload, NULL, 10);
            return true;
        }
    }
    return false;
}

// Canvas names only files and zips, and never a plain folder. Nor does it put them in folders, so
// its pattern counts only in the first part of `path`.
static bool read_platform(const char *path, bool is_folder, Owner *owner) {
    Phrase first = first_part(path);
    const char *part = path;
    do {
        if (read_moodle(first_part(part).text, owner)) {
            return true;
        }
    } while ((part = next_part(part)));
    bool is_file = (!is_folder && !next_part(path)) || export_has_ending(first.text, "zip");
    return is_file && read_canvas(first.text, owner);
}

bool file_is_answer(const ExportFile *file) {
    if (!file->text || export_has_ending(file->path, "h")) {
        return file->problem && export_has_ending(file->path, C_ENDINGS);
    }
    Outline outline = source_outline(file->text);
    bool found = false;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        found |= outline_find(&outline, EXERCISES[i].name) != NULL;
    }
    return found;
}

// What stands for the class, among the files whose paths start with a folder.
typedef struct {
    Phrase first;     // the first thing in it that holds an answer
    bool has_several; // there is another
    bool has_handout; // an answer lies directly in it, under the handout's own name
    bool has_platform;
    bool has_other_folders; // besides `first`
} Contents;

static const char *path_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 ? path + length : NULL;
}

static Contents contents_of(const Export *export, const char *folder) {
    Contents contents = {0};
    for (int i = 0; i < export->count; i++) {
        const ExportFile *file = &export->files[i];
        const char *path = path_within(file->path, folder);
        Owner owner;
        if (!path) {
            continue;
        }
        contents.has_platform |= read_platform(path, file->is_folder, &owner);
        Phrase first = first_part(path);
        if (!file_is_answer(file)) {
            continue;
        }
        if (!next_part(path) && is_handout_name(first)) {
            contents.has_handout = true;
        } else if (!contents.first.text[0]) {
            contents.first = first;
        } else {
            contents.has_several |= strcmp(first.text, contents.first.text) != 0;
        }
    }
    for (int i = 0; i < export->count; i++) {
        const ExportFile *file = &export->files[i];
        const char *path = path_within(file->path, folder);
        contents.has_other_folders |= path && (file->is_folder || next_part(path)) &&
                                      strcmp(first_part(path).text, contents.first.text) != 0;
    }
    return contents;
}

// A class is often wrapped in one folder or more. One that holds a single student's work is taken
// for that student's, and not for a wrapper.
static Phrase class_folder(const Export *export, Contents *found) {
    Phrase folder = {""};
    Contents contents = *found = contents_of(export, "");
    for (int depth = 0; depth < MAX_FOLDER_DEPTH; depth++) {
        if (contents.has_several || contents.has_platform) {
            *found = contents;
            return folder;
        }
        if (!contents.first.text[0] || contents.has_handout) {
            break;
        }
        // One answer among several students' folders, or one student's folder among a few.
        if (contents.has_other_folders) {
            *found = contents;
            return folder;
        }
        text_append(&folder, "%s/", contents.first.text);
        contents = contents_of(export, folder.text);
    }
    return (Phrase){""};
}

static void name_by_place(Owner *owner, const char *path, const Contents *contents,
                          const char *top) {
    const ExportFile *file = owner->file;
    Phrase first = first_part(path);
    bool is_loose = !file->is_folder && !next_part(path);
    bool is_one_student = contents->has_handout && !contents->has_several;
    bool is_work = file_is_answer(file) || (!contents->has_platform &&
                                            (!is_loose || export_has_ending(path, KNOWN_ENDINGS) ||
                                             export_has_ending(path, OTHER_WORK)));
    if (is_one_student || (is_loose && is_handout_name(first) && is_work)) {
        owner->name = without_ending(text_format("%s", top));
    } else if (is_work) {
        owner->name =
            is_loose || export_has_ending(first.text, "zip") ? without_ending(first) : first;
    }
}

void owners_find(const Export *export, const char *top, Owner *owners) {
    Contents contents;
    Phrase folder = class_folder(export, &contents);
    for (int i = 0; i < export->count; i++) {
        const ExportFile *file = &export->files[i];
        const char *path = path_within(file->path, folder.text);
        owners[i] = (Owner){.file = file};
        if (read_platform(top, false, &owners[i])) {
            continue;
        }
        if (path && !read_platform(path, file->is_folder, &owners[i])) {
            name_by_place(&owners[i], path, &contents, top);
        }
    }
}

Phrase owner_of_path(const char *path) {
    Phrase parts[2] = {{""}, {""}}; // the last, and the one before it
    Owner owner;
    for (; *path; path += strspn(path, "/\\")) {
        int length = (int)strcspn(path, "/\\");
        parts[1] = parts[0];
        parts[0] = text_format("%.*s", length, path);
        if (read_moodle(parts[0].text, &owner)) {
            return owner.name;
        }
        path += length;
    }
    if (read_canvas(parts[0].text, &owner)) {
        return owner.name;
    }
    bool has_folder = parts[1].text[strspn(parts[1].text, ".")] != '\0';
    return has_folder && is_handout_name(parts[0]) ? parts[1] : without_ending(parts[0]);
}
