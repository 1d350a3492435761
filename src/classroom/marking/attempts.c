#include "classroom/marking/attempts.h"

#include "classroom/checker/c/source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// What makes one file the likelier to be meant, with the weightiest first.
enum { HAS_WORK, UPLOAD, WRITTEN, IS_NOT_OLD, NUMBER, MODIFIED, SHORTNESS, MERITS };

typedef struct {
    long long of[MERITS];
} Merit;

// How many of a handout's functions are there, and are no stubs.
static int count_written(const char *text, bool optional) {
    Outline outline = source_outline(text);
    int count = 0;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const Function *function = outline_find(&outline, EXERCISES[i].name);
        if (function && EXERCISES[i].optional == optional) {
            count += source_find(function->start, "TODO").start >= function->end;
        }
    }
    return count;
}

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

static bool is_old(const char *path) {
    Phrase words = text_format("%s", path);
    for (char *letter = words.text; *letter; letter++) {
        *letter = (char)(isalpha((unsigned char)*letter) ? tolower((unsigned char)*letter) : ' ');
    }
    return source_mentions(words.text, "old backup bak draft");
}

static Merit merit_of(const Owner *owner, bool optional) {
    const ExportFile *file = owner->file;
    int written = count_written(file->text, optional);
    return (Merit){{
        [HAS_WORK] = (written > 0) + file_is_answer(file),
        [UPLOAD] = (long long)owner->upload,
        [WRITTEN] = written,
        [IS_NOT_OLD] = !is_old(file->path),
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

// A C file with no exercise in it may still be the work, with its names misspelt.
static bool may_answer(const ExportFile *file, bool optional) {
    return file->text && (file_is_answer(file) || export_has_ending(file->path, "c cpp cc cxx")) &&
           (grade_exercises_in(file->text) & exercises_of_handout(optional));
}

static const ExportFile *choose(const Owner *files, int count, bool optional, Paragraph *note) {
    const ExportFile *chosen = NULL;
    Merit best = {{0}};
    int attempts = 0;
    for (const Owner *next = files; next < files + count; next++) {
        if (!may_answer(next->file, optional)) {
            continue;
        }
        Merit merit = merit_of(next, optional);
        attempts += count_written(next->file->text, optional) > 0;
        if (!chosen || is_better(merit, best)) {
            chosen = next->file;
            best = merit;
        }
    }
    if (chosen && attempts > 1) {
        paragraph_add(note, "Of %d attempts, %s was marked.", attempts, chosen->path);
    }
    return chosen;
}

static void add_file_notes(const Owner *files, int count, bool is_all, Paragraph *note) {
    enum { MOST_NAMED = 3 };
    int named = 0;
    for (int i = 0; i < count && named < MOST_NAMED; i++) {
        const ExportFile *file = files[i].file;
        const char *slash = strrchr(file->path, '/');
        if (file->problem || (is_all && !file->is_folder)) {
            paragraph_add(note, "%s %s.", slash ? slash + 1 : file->path,
                          file->problem ? file->problem
                          : file->text  ? "has no answer to exercises.c in it"
                                        : "is not a C file");
            named++;
        }
    }
    if (is_all && named == 0) {
        paragraph_add(note, "There are no files.");
    }
}

void attempts_choose(const Owner *files, int count, const ExportFile *chosen[HANDOUTS],
                     Paragraph *note) {
    chosen[0] = choose(files, count, false, note);
    chosen[1] = choose(files, count, true, note);
    if (!chosen[0]) {
        paragraph_add(note, chosen[1] ? "Only the extras were handed in."
                                      : "Nothing usable was handed in.");
    }
    add_file_notes(files, count, !chosen[0] && !chosen[1], note);
}
