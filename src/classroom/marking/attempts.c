#include "classroom/marking/attempts.h"

#include "classroom/marking/names.h"

#include <stdlib.h>
#include <string.h>

// What makes one file the likelier to be meant, with the weightiest first.
enum {
    HAS_WORK,
    IS_ANSWER,
    ATTEMPT,
    IS_NOT_REPLACED,
    WRITTEN,
    IS_FOR_THIS_HANDOUT_ALONE,
    IS_NOT_OLD,
    UPLOAD,
    BEARS_STUDENTS_NAME,
    NUMBER,
    MODIFIED,
    SHORTNESS,
    MERITS
};

typedef struct {
    long long of[MERITS];
} Merit;

// As in "exercises (2).c", "exercises-2.c" or "attempt 2/exercises.c".
static long long attempt_number(const char *path) {
    enum { MOST_DIGITS = 2 };
    long long number = 0;
    while (*(path += strcspn(path, "0123456789"))) {
        size_t digits = strspn(path, "0123456789");
        bool is_platforms = path[digits] == '_' || digits > MOST_DIGITS;
        number = is_platforms ? number : strtoll(path, NULL, 10);
        path += digits;
    }
    return number;
}

// By a later upload of the same name, with work in it.
static bool is_replaced(const Owner *owner, const OwnedFile *files, int count,
                        ExerciseSet handout) {
    for (const OwnedFile *next = files; owner->upload && next < files + count; next++) {
        if (next->owner.upload > owner->upload && (next->file->written & handout) &&
            strcmp(next->owner.upload_name.text, owner->upload_name.text) == 0) {
            return true;
        }
    }
    return false;
}

static Merit merit_of(const OwnedFile *owned, const OwnedFile *files, int count,
                      ExerciseSet handout) {
    const ExportFile *file = owned->file;
    int written = exercises_count(file->written & handout);
    return (Merit){{
        [HAS_WORK] = written > 0,
        [IS_ANSWER] = file->is_answer,
        [ATTEMPT] = (long long)owned->owner.attempt,
        [IS_NOT_REPLACED] = !is_replaced(&owned->owner, files, count, handout),
        [WRITTEN] = written,
        [IS_FOR_THIS_HANDOUT_ALONE] = file->answered == handout,
        [IS_NOT_OLD] = !name_is_old(file->path),
        [UPLOAD] = (long long)owned->owner.upload,
        [BEARS_STUDENTS_NAME] =
            strstr(name_of_last_part(file->path), owned->owner.name.text) != NULL,
        [NUMBER] = attempt_number(file->path),
        [MODIFIED] = file->modified,
        [SHORTNESS] = -(long long)strlen(file->path),
    }};
}

static bool is_better(Merit a, Merit b) {
    int i = 0;
    while (i + 1 < MERITS && a.of[i] == b.of[i]) {
        i++;
    }
    return a.of[i] > b.of[i];
}

// A source file with no exercise in it may still be the work, with its names misspelt.
static bool may_answer(const OwnedFile *owned, ExerciseSet handout) {
    const ExportFile *file = owned->file;
    return file->text && !owned->owner.unmarked && (file->is_answer || file->is_source) &&
           (file->answered & handout);
}

static const OwnedFile *choose(const OwnedFile *files, int count, ExerciseSet handout,
                               Paragraph *note) {
    const OwnedFile *chosen = NULL;
    Merit best = {{0}};
    int attempts = 0;
    bool has_undated = false;
    for (const OwnedFile *next = files; next < files + count; next++) {
        if (!may_answer(next, handout)) {
            continue;
        }
        Merit merit = merit_of(next, files, count, handout);
        if (merit.of[HAS_WORK]) {
            attempts++;
            has_undated = has_undated || next->owner.is_undated;
        }
        if (!chosen || is_better(merit, best)) {
            chosen = next;
            best = merit;
        }
    }
    if (chosen && attempts > 1) {
        paragraph_add(note, "Of %d attempts, %s was marked.", attempts, chosen->file->path);
        if (has_undated) {
            paragraph_add(note, "A date could not be read, so the latest could not be told.");
        }
    }
    return chosen;
}

const char *attempts_why_unmarked(const OwnedFile *owned) {
    const ExportFile *file = owned->file;
    bool is_source = file->is_answer || file->is_source;
    bool is_typed = owned->owner.unmarked && name_has_ending(file->path, "html");
    if (file->is_folder || !(is_source || is_typed || file->problem || file->other_work)) {
        return NULL;
    }
    if (owned->owner.unmarked) {
        return owned->owner.unmarked;
    }
    if (file->problem) {
        return file->problem;
    }
    if (!is_source) {
        return file->other_work;
    }
    if (!file->written) {
        return "has no answer written in it";
    }
    return owned->owner.layout ? "is another attempt" : "is in no student's folder";
}

// With nothing marked, every file is accounted for. Otherwise only those that could not be read.
static void add_file_notes(const OwnedFile *files, int count, bool is_all, Paragraph *note) {
    enum { MOST_NAMED = 3 };
    int named = 0;
    for (int i = 0; i < count && named < MOST_NAMED; i++) {
        const ExportFile *file = files[i].file;
        const char *why = attempts_why_unmarked(&files[i]);
        if (!file->is_folder && (is_all || (why && why == file->problem))) {
            paragraph_add(note, "%s %s.", name_of_last_part(file->path),
                          why ? why : "has no answer in it");
            named++;
        }
    }
    if (is_all && named == 0) {
        paragraph_add(note, "There are no files.");
    }
}

void attempts_choose(const OwnedFile *files, int count, const OwnedFile *chosen[HANDOUTS],
                     Paragraph *note) {
    chosen[0] = choose(files, count, exercises_of_handout(false), note);
    chosen[1] = choose(files, count, exercises_of_handout(true), note);
    if (!chosen[0]) {
        paragraph_add(note, chosen[1] ? "Only the extras were handed in."
                                      : "Nothing usable was handed in.");
    }
    add_file_notes(files, count, !chosen[0] && !chosen[1], note);
}
