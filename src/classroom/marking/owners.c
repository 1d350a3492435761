#include "classroom/marking/owners.h"

#include "classroom/marking/names.h"
#include "classroom/marking/report.h"

#include <stdlib.h>
#include <string.h>

// Where no platform has named the files.
static const Layout ONE_STUDENT = {.name = "one student's work"};
static const Layout FILE_EACH = {.name = "a file for each student"};
static const Layout FOLDER_EACH = {.name = "a folder for each student"};
static const Layout CLASSES = {.name = "folders of classes"};

// A file, or a folder with all that is in it. The files are sorted so that these lie together.
typedef struct {
    OwnedFile *first, *end;
    size_t start, inside; // where its name starts in their paths, and where what is in it does
    Phrase name;
    bool is_folder, has_answer;
} Entry;

// Empty for the folder itself.
static const char *path_inside(const Entry *folder, const OwnedFile *owned) {
    const char *path = owned->file->path;
    return strlen(path) > folder->inside ? path + folder->inside : "";
}

static bool holds_file(const Entry *folder, const char *name) {
    for (const OwnedFile *next = folder->first; next < folder->end; next++) {
        if (strcmp(path_inside(folder, next), name) == 0) {
            return true;
        }
    }
    return false;
}

// A report's zip has Moodle's folders in it, which must not be taken for students.
static bool is_report(const Entry *entry) {
    return !entry->has_answer &&
           (strcmp(entry->name.text, REPORT_FEEDBACK) == 0 ||
            (holds_file(entry, REPORT_INDEX) && holds_file(entry, REPORT_MARKS)));
}

// Start with `Entry entry = {0};`. It passes over old reports, and is false after the last.
static bool next_entry(const Entry *folder, Entry *entry) {
    OwnedFile *next = entry->end ? entry->end : folder->first;
    while (next < folder->end && !*path_inside(folder, next)) {
        next++;
    }
    if (next == folder->end) {
        return false;
    }
    const char *path = path_inside(folder, next);
    size_t length = strcspn(path, "/");
    *entry = (Entry){next, next, folder->inside, folder->inside + length + 1,
                     .name = name_of_first_part(path)};
    for (; entry->end < folder->end; entry->end++) {
        const char *other = path_inside(folder, entry->end);
        if (strcspn(other, "/") != length || strncmp(other, path, length) != 0) {
            break;
        }
        if (entry->end->file->is_folder || other[length] == '/') {
            entry->is_folder = true;
        }
        if (entry->end->file->is_answer) {
            entry->has_answer = true;
        }
    }
    return !is_report(entry) || next_entry(folder, entry);
}

static bool is_name_cut(const Entry *entry) {
    return entry->inside - entry->start > sizeof entry->name.text;
}

static bool may_be_work(const Entry *entry) {
    return entry->is_folder || name_is_work(entry->name.text);
}

// Counts different names: 0, 1, or 2 for any more.
typedef struct {
    int count;
    Phrase first;
} Names;

static void count_name(Names *names, Phrase name, bool is_cut) {
    if (names->count == 0) {
        *names = (Names){1, name};
    } else if (is_cut || strcmp(name.text, names->first.text) != 0) {
        names->count = 2;
    }
}

// NULL unless a platform named it.
static const Layout *platform_of(const Entry *entry) {
    Owner owner = {0};
    for (const OwnedFile *next = entry->first; next < entry->end && !owner.layout; next++) {
        layouts_read(next->file->path + entry->start, &owner);
    }
    return owner.layout;
}

// What lies directly in a folder.
typedef struct {
    int answers;           // entries that are an answer, or hold one
    Names people;          // that those bear, other than the folder's own
    Names folders;         // the same, of the folders among them
    Names inner_folders;   // the same, one level down
    bool has_own_name;     // as kiwi/exercises_kiwi.c has
    bool has_numbered;     // one of them is such as "exercises (2).c"
    bool has_loose_answer; // a file that may be a student's by itself
    bool has_other_person; // something with no answer in it bears a person's name
    bool has_platform, has_class;
    bool has_plain_student; // a folder in which no answer bears another's name
} Contents;

// `is_likely` says that there is another reason to think so, and then less evidence will do.
static bool is_class(const Contents *contents, bool is_likely) {
    if (contents->has_platform || contents->has_class || contents->people.count > 1) {
        return true;
    }
    if (!is_likely || contents->has_own_name) {
        return false;
    }
    if (contents->answers == 0) {
        return contents->has_other_person;
    }
    return contents->people.count > 0 || (contents->has_numbered && contents->answers > 1);
}

// The export's own name is no evidence: Windows calls a zip after one of the files in it.
static bool bears_name_of(const Entry *entry, const Entry *folder) {
    Phrase own = name_read(entry->name.text).text;
    Phrase folders = name_read(folder->name.text).text;
    return folder->inside > 0 && !name_is_of_class(folder->name.text) && !is_name_cut(entry) &&
           strcmp(text_lower(own.text), text_lower(folders.text)) == 0;
}

static Contents contents_of(const Entry *folder) {
    Contents contents = {0};
    for (Entry entry = {0}; next_entry(folder, &entry);) {
        const Layout *platform = platform_of(&entry);
        Name name = name_read(entry.name.text);
        if (platform && !platform->is_vague) {
            contents.has_platform = true;
        }
        if (!entry.has_answer) {
            if (name.kind == NAME_OF_PERSON && may_be_work(&entry)) {
                contents.has_other_person = true;
            }
            continue;
        }
        contents.answers++;
        if (name.kind == NAME_OF_NUMBERED) {
            contents.has_numbered = true;
        }
        if (name.kind != NAME_OF_WORK && !entry.is_folder) {
            contents.has_loose_answer = true;
        }
        if (name.kind == NAME_OF_PERSON && bears_name_of(&entry, folder)) {
            contents.has_own_name = true;
        } else if (name.kind == NAME_OF_PERSON) {
            count_name(&contents.people, name.text, is_name_cut(&entry));
            if (entry.is_folder) {
                count_name(&contents.folders, name.text, is_name_cut(&entry));
            }
        }
        if (entry.is_folder && !platform) {
            Contents inner = contents_of(&entry);
            if (is_class(&inner, name_is_of_class(entry.name.text))) {
                contents.has_class = true;
            } else if (inner.people.count == 0 || inner.has_own_name) {
                contents.has_plain_student = true;
            } else if (inner.folders.count > 0) {
                count_name(&contents.inner_folders, inner.folders.first, false);
            }
        }
    }
    return contents;
}

// Whether its name, or what lies `around` it, suggests that a folder is not one student's.
static bool is_likely_class(const Entry *folder, const Contents *inner, const Contents *around) {
    if (name_is_of_class(folder->name.text)) {
        return true;
    }
    if (name_read(folder->name.text).kind != NAME_OF_PERSON) {
        return inner->has_numbered || inner->people.count > 0;
    }
    if (around->has_plain_student) {
        return around->has_class && inner->folders.count > 0;
    }
    return around->has_class || (around->inner_folders.count > 1 && inner->folders.count > 0);
}

// Such as Rubric.pdf, where the students' work is all in folders.
static bool is_teachers(const Entry *entry, const Contents *around) {
    return !entry->is_folder && entry->first->file->other_work && around->answers > 0 &&
           !around->has_loose_answer;
}

static void give(const Entry *entry, Owner owner) {
    for (OwnedFile *next = entry->first; next < entry->end; next++) {
        next->owner = owner;
    }
}

static Phrase id_of_place(const Entry *entry) {
    return text_format("%06d/%d", entry->first->place, (int)entry->inside);
}

// Where the platform gives no id, namesakes in two classes are still two students.
static void give_by_platform(const Entry *entry, const Entry *class) {
    for (OwnedFile *next = entry->first; next < entry->end; next++) {
        if (layouts_read(next->file->path + entry->start, &next->owner) &&
            !next->owner.id.text[0]) {
            next->owner.id = id_of_place(class);
        }
    }
}

// Things in one folder that bear one name are one student's, as kiwi.c and extra_kiwi.c are.
static void give_to_student(const Entry *entry, const Entry *class, Phrase prefix, bool is_top) {
    Name name = name_read(entry->name.text);
    Phrase full = text_format("%s%s", prefix.text, name.text.text);
    bool is_whole = !is_name_cut(entry) && strlen(full.text) + 1 < sizeof full.text;
    const Entry *place = name.kind == NAME_OF_PERSON && is_whole ? class : entry;
    Owner owner = {&CLASSES, full, .id = id_of_place(place)};
    if (is_top) {
        owner.layout = entry->is_folder ? &FOLDER_EACH : &FILE_EACH;
    }
    give(entry, owner);
}

// A platform's own index is no student's, and nor are the teacher's notes or a spare handout.
static bool is_student(const Entry *entry, bool is_among_platforms) {
    bool is_named = name_read(entry->name.text).kind != NAME_OF_WORK;
    if (entry->is_folder || is_named) {
        return entry->has_answer || (is_named && may_be_work(entry) && !is_among_platforms);
    }
    return entry->has_answer && (entry->first->file->written || entry->first->file->problem);
}

// A folder that is shared out may be one student's after all, so it stays in its rows' names, as in
// "kiwi/part1". It is left out only if it is plainly nobody's, and they have names without it.
static Phrase prefix_inside(const Entry *folder, const Contents *inner, Phrase prefix) {
    Name name = name_read(folder->name.text);
    bool is_nobodys = name_is_of_class(folder->name.text) || name.kind == NAME_OF_WORK;
    if (!is_nobodys || inner->has_numbered) {
        text_append(&prefix, "%s/", name.text.text);
    }
    return prefix;
}

static void share_out(const Entry *class, Phrase prefix, bool is_top) {
    Contents contents = contents_of(class);
    bool is_among_platforms = false;
    for (Entry entry = {0}; next_entry(class, &entry);) {
        if (platform_of(&entry)) {
            is_among_platforms = true;
        }
    }
    for (Entry entry = {0}; next_entry(class, &entry);) {
        if (platform_of(&entry)) {
            give_by_platform(&entry, class);
            continue;
        }
        Contents inner = contents_of(&entry);
        if (is_class(&inner, is_likely_class(&entry, &inner, &contents))) {
            share_out(&entry, prefix_inside(&entry, &inner, prefix), false);
        } else if (is_student(&entry, is_among_platforms) && !is_teachers(&entry, &contents)) {
            give_to_student(&entry, class, prefix, is_top);
        }
    }
}

// True if all that the folder holds of any interest is another folder, and not a platform's.
static bool wraps_folder(const Entry *folder, Entry *inner) {
    Contents contents = contents_of(folder);
    int count = 0;
    for (Entry entry = {0}; next_entry(folder, &entry);) {
        if ((may_be_work(&entry) && !is_teachers(&entry, &contents)) || platform_of(&entry)) {
            *inner = entry;
            count++;
        }
    }
    return count == 1 && inner->is_folder && !platform_of(inner);
}

static bool holds_source(const Entry *folder) {
    for (const OwnedFile *next = folder->first; next < folder->end; next++) {
        if (next->file->is_source) {
            return true;
        }
    }
    return false;
}

// For when a platform named the export's own folder, as it may one student's.
static bool give_by_top(const Entry *all) {
    bool is_named = false;
    for (OwnedFile *next = all->first; next < all->end; next++) {
        Buffer path = {0};
        buffer_format(&path, "%s/%s", all->name.text, next->file->path);
        if (layouts_read(buffer_text(&path), &next->owner) && !next->owner.unmarked) {
            is_named = true;
        }
        buffer_free(&path);
    }
    if (!is_named) {
        give(all, (Owner){0});
    }
    return is_named;
}

static void find_in(Entry folder) {
    Phrase student = name_read(folder.name.text).text;
    bool is_named = false; // by the outermost folder that may be called after a student
    for (Entry inner; wraps_folder(&folder, &inner); folder = inner) {
        Name name = name_read(inner.name.text);
        if (!is_named && name.kind == NAME_OF_PERSON && !name_is_of_class(inner.name.text)) {
            student = name.text;
            is_named = true;
        }
    }
    Contents contents = contents_of(&folder);
    if (is_class(&contents, true)) {
        share_out(&folder, (Phrase){""}, true);
    } else if (is_named || contents.answers > 0 || holds_source(&folder)) {
        give(&folder, (Owner){&ONE_STUDENT, .name = student});
    }
}

// A slash comes before every letter, so that a folder's files lie together.
static int by_path(const void *first, const void *second) {
    const char *a = ((const OwnedFile *)first)->file->path;
    const char *b = ((const OwnedFile *)second)->file->path;
    for (; *a && *a == *b; a++, b++) {
    }
    if (*a && *b && (*a == '/' || *b == '/')) {
        return *a == '/' ? -1 : 1;
    }
    return strcmp(a, b);
}

int owners_compare(const Owner *a, const Owner *b) {
    Phrase names[] = {a->name, b->name};
    int order = strcmp(text_lower(names[0].text), text_lower(names[1].text));
    if (order == 0) {
        order = strcmp(a->name.text, b->name.text);
    }
    return order != 0 ? order : strcmp(a->id.text, b->id.text);
}

static int by_owner_and_path(const void *first, const void *second) {
    int order =
        owners_compare(&((const OwnedFile *)first)->owner, &((const OwnedFile *)second)->owner);
    return order != 0 ? order : by_path(first, second);
}

void owners_find(const Export *export, const char *top, OwnedFile *files) {
    size_t count = (size_t) export->count;
    for (size_t i = 0; i < count; i++) {
        files[i] = (OwnedFile){.file = &export->files[i]};
    }
    qsort(files, count, sizeof *files, by_path);
    for (size_t i = 0; i < count; i++) {
        files[i].place = (int)i;
    }
    Entry all = {files, files + count, .name = text_format("%s", top), .is_folder = true};
    if (!give_by_top(&all)) {
        find_in(all);
    }
    qsort(files, count, sizeof *files, by_owner_and_path);
}

Owner owner_of_path(const char *path) {
    Buffer plain = {0};
    for (const char *at = path; *at; at++) {
        buffer_add_bytes(&plain, *at == '\\' ? "/" : at, 1);
    }
    Owner owner = {0};
    Phrase parts[2] = {{""}, {""}}; // the last, and the one before it
    for (const char *rest = buffer_text(&plain); rest && !layouts_read(rest, &owner);
         rest = name_after_first_part(rest)) {
        parts[1] = parts[0];
        parts[0] = name_of_first_part(rest);
    }
    buffer_free(&plain);
    if (owner.layout) {
        return owner;
    }
    Name name = name_read(parts[0].text);
    bool has_folder = parts[1].text[strspn(parts[1].text, ".")] != '\0';
    if (name.kind != NAME_OF_PERSON && has_folder) {
        return (Owner){&FOLDER_EACH, .name = name_read(parts[1].text).text};
    }
    return (Owner){&FILE_EACH, .name = name.text};
}
