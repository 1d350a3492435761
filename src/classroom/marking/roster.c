#include "classroom/marking/roster.h"

#include "classroom/checker/c/token.h"
#include "classroom/marking/attempts.h"
#include "classroom/marking/names.h"

#include <stdlib.h>
#include <string.h>

static const char PLAIN_LETTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";

// `failed` is set when memory runs out.
typedef struct {
    Roster *roster;
    ExerciseSet only;
    bool failed;
} Enrolment;

static char *copy_of(Enrolment *enrolment, const char *text) {
    char *copy = strdup(text);
    if (!copy) {
        enrolment->failed = true;
    }
    return copy;
}

static Submission *enrol(Enrolment *enrolment, const Owner *owner) {
    Roster *roster = enrolment->roster;
    if (roster->count == roster->room) {
        int room = 2 * roster->room + 1;
        Submission **grown = realloc(roster->students, (size_t)room * sizeof(Submission *));
        if (grown) {
            roster->students = grown;
            roster->room = room;
        }
    }
    Submission *submission = roster->count < roster->room ? calloc(1, sizeof *submission) : NULL;
    if (!submission) {
        enrolment->failed = true;
        return NULL;
    }
    roster->students[roster->count++] = submission;
    submission->owner = *owner;
    submission->sheet.student = submission->owner.name.text;
    return submission;
}

// Shares the exercises out between the files. Nobody is marked on extras that they did not hand
// in, unless the teacher asks for them.
static void set_exercises(Submission *submission, ExerciseSet only, ExerciseSet answered) {
    ExerciseSet all = only ? only : answered;
    HandedIn *files = submission->files;
    files[1].exercises = files[1].source ? all & exercises_of_handout(true) : 0;
    files[0].exercises = all & ~files[1].exercises;
    submission->sheet.is_unread = !files[0].source && !files[1].source;
}

bool roster_add_file(Roster *roster, const char *path, const char *text, const char *problem,
                     ExerciseSet only, Error *error) {
    Enrolment enrolment = {roster, only, false};
    Owner owner = owner_of_path(path);
    Submission *submission = enrol(&enrolment, &owner);
    if (submission) {
        char *source = text ? copy_of(&enrolment, text) : NULL;
        submission->has_unreadable = !text && !name_why_other_work(path, LANGUAGE_C);
        submission->files[0].source = source;
        submission->is_on_disk = true;
        paragraph_add(&submission->sheet.note, "%s", text ? "" : problem);
        for (int i = 0; i < HANDOUTS; i++) {
            submission->sheet.files[i] = copy_of(&enrolment, path);
        }
        set_exercises(submission, only,
                      source ? grade_exercises_in(LANGUAGE_C, source)
                             : exercises_of_handout(false));
    }
    return !enrolment.failed || error_set(error, "out of memory");
}

// Those of the student's headers that the source includes. A platform may have put more in front
// of their names.
static void add_headers(Enrolment *enrolment, HandedIn *handed, const OwnedFile *files, int count) {
    int found = 0;
    for (Token token = {.start = handed->source}; token_next(&token) && found < MAX_HEADERS;) {
        size_t length = strspn(token.start + 1, PLAIN_LETTERS);
        if (!token.in_directive || *token.start != '"' || (int)length + 2 != token.length) {
            continue;
        }
        Phrase name = text_format("%.*s", (int)length, token.start + 1);
        for (int i = 0; i < count && name_has_ending(name.text, "h"); i++) {
            const char *own = name_of_last_part(files[i].file->path);
            size_t before = strlen(own) > length ? strlen(own) - length : 0;
            if (files[i].file->text && strcmp(own + before, name.text) == 0 &&
                (before == 0 || own[before - 1] == '_')) {
                handed->headers[found++] = (Header){copy_of(enrolment, name.text),
                                                    copy_of(enrolment, files[i].file->text)};
                break;
            }
        }
    }
}

static char *full_path(Enrolment *enrolment, const char *top, const OwnedFile *owned) {
    Buffer path = {0};
    buffer_format(&path, "%s%s%s", top, top[strlen(top) - 1] == '/' ? "" : "/", owned->file->path);
    char *text = buffer_take(&path);
    if (!text) {
        enrolment->failed = true;
    }
    return text;
}

// The roster must have room for them all.
static void add_unmarked(Enrolment *enrolment, const char *top, const OwnedFile *files, int count,
                         const OwnedFile *const chosen[HANDOUTS]) {
    Roster *roster = enrolment->roster;
    for (const OwnedFile *next = files; next < files + count; next++) {
        const char *why = attempts_why_unmarked(next);
        if (why && next != chosen[0] && next != chosen[1]) {
            roster->unmarked[roster->unmarked_count++] =
                (Unmarked){full_path(enrolment, top, next), why};
        }
    }
}

// The one that stands for the student's work in a row.
static const OwnedFile *main_file(const OwnedFile *files, int count,
                                  const OwnedFile *const chosen[HANDOUTS]) {
    for (int i = 0; i < HANDOUTS; i++) {
        if (chosen[i]) {
            return chosen[i];
        }
    }
    for (int i = 0; i < count; i++) {
        if (!files[i].file->is_folder) {
            return &files[i];
        }
    }
    return files;
}

static void add_student(Enrolment *enrolment, const char *top, const OwnedFile *files, int count) {
    const OwnedFile *chosen[HANDOUTS];
    Paragraph note = {""};
    attempts_choose(files, count, chosen, &note);
    add_unmarked(enrolment, top, files, count, chosen);
    const OwnedFile *main = main_file(files, count, chosen);
    Submission *submission = enrol(enrolment, &main->owner);
    if (!submission) {
        return;
    }
    submission->sheet.note = note;
    for (int i = 0; i < count; i++) {
        if (files[i].file->problem) {
            submission->has_unreadable = true;
        }
    }
    for (int i = 0; i < HANDOUTS; i++) {
        submission->sheet.files[i] = full_path(enrolment, top, chosen[i] ? chosen[i] : main);
        HandedIn *handed = &submission->files[i];
        bool is_taken = i > 0 && chosen[i] == chosen[0];
        if (chosen[i] && !is_taken &&
            (handed->source = copy_of(enrolment, chosen[i]->file->text))) {
            add_headers(enrolment, handed, files, count);
        }
    }
    set_exercises(submission, enrolment->only,
                  exercises_of_handout(false) | (chosen[1] ? exercises_of_handout(true) : 0));
}

static void add_students(Enrolment *enrolment, const char *top, const OwnedFile *files, int count) {
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && owners_compare(&files[first].owner, &files[end].owner) == 0) {
            end++;
        }
        if (files[first].owner.layout) {
            add_student(enrolment, top, &files[first], end - first);
        } else {
            add_unmarked(enrolment, top, &files[first], end - first,
                         (const OwnedFile *[HANDOUTS]){NULL});
        }
    }
}

static Phrase last_part(const char *path) {
    Phrase part = {""};
    for (; *path; path += strspn(path, "/\\")) {
        int length = (int)strcspn(path, "/\\");
        part = text_format("%.*s", length, path);
        path += length;
    }
    return part;
}

// Of the students from `first` on.
static void tell_what_was_found(Roster *roster, const char *path, int first) {
    Phrase layouts = {""};
    for (int i = first; i < roster->count; i++) {
        const char *name = roster->students[i]->owner.layout->name;
        if (!strstr(layouts.text, name)) {
            text_append(&layouts, "%s%s", layouts.text[0] ? " and " : "", name);
        }
    }
    int count = roster->count - first;
    buffer_format(&roster->found, "%s%s: %d student%s, read as %s.", roster->found.size ? " " : "",
                  path, count, count == 1 ? "" : "s", layouts.text);
}

// A gradebook takes one mark for each id, and only the teacher knows which export should give it.
static void tell_of_repeats(Roster *roster, int first) {
    for (int i = first; i < roster->count; i++) {
        const Owner *owner = &roster->students[i]->owner;
        for (int j = 0; j < first && owner->layout->gradebook != GRADEBOOK_NONE; j++) {
            const Owner *earlier = &roster->students[j]->owner;
            if (earlier->layout == owner->layout && strcmp(earlier->id.text, owner->id.text) == 0) {
                buffer_format(&roster->found,
                              " %s is in an earlier export too: keep only one of their rows when "
                              "you upload the marks.",
                              owner->name.text);
                break;
            }
        }
    }
}

// With nothing else to mark, such a zip may be the whole class, and not one student's work.
static const ExportFile *unread_zip_alone(const Export *export) {
    const ExportFile *unread = NULL;
    for (int i = 0; i < export->count; i++) {
        const ExportFile *file = &export->files[i];
        if (file->is_answer && file->text) {
            return NULL;
        }
        if (file->problem && strstr(file->path, ".zip")) {
            unread = file;
        }
    }
    return unread;
}

bool roster_add_export(Roster *roster, const Export *export, const char *path, ExerciseSet only,
                       Error *error) {
    const ExportFile *unread = unread_zip_alone(export);
    if (unread) {
        return error_set(error, "%s %s", unread->path, unread->problem);
    }
    size_t room = (size_t)(roster->unmarked_count + export->count) + 1;
    Unmarked *unmarked = realloc(roster->unmarked, room * sizeof *unmarked);
    if (unmarked) {
        roster->unmarked = unmarked;
    }
    OwnedFile *files = calloc((size_t) export->count + 1, sizeof *files);
    roster->language = export->language;
    Enrolment enrolment = {roster, only, !files || !unmarked};
    int before = roster->count;
    if (!enrolment.failed) {
        owners_find(export, last_part(path).text, files);
        add_students(&enrolment, path, files, export->count);
    }
    free(files);
    if (enrolment.failed) {
        return error_set(error, "out of memory");
    }
    if (roster->count == before) {
        return error_set(error, "there is no student's work in it");
    }
    tell_what_was_found(roster, path, before);
    tell_of_repeats(roster, before);
    return true;
}

ExerciseSet roster_exercises(const Roster *roster) {
    ExerciseSet set = 0;
    for (int i = 0; i < roster->count; i++) {
        set |= roster->students[i]->files[0].exercises | roster->students[i]->files[1].exercises;
    }
    return set;
}

static void submission_free(Submission *submission) {
    for (int i = 0; i < HANDOUTS; i++) {
        HandedIn *handed = &submission->files[i];
        for (int j = 0; j < MAX_HEADERS; j++) {
            free((char *)handed->headers[j].name);
            free((char *)handed->headers[j].text);
        }
        free(handed->source);
        free((char *)submission->sheet.files[i]);
    }
    grade_free(&submission->sheet.grade);
    free(submission);
}

void roster_free(Roster *roster) {
    for (int i = 0; i < roster->count; i++) {
        submission_free(roster->students[i]);
    }
    for (int i = 0; i < roster->unmarked_count; i++) {
        free(roster->unmarked[i].path);
    }
    free(roster->unmarked);
    buffer_free(&roster->found);
    free(roster->students);
    *roster = (Roster){0};
}

bool submission_grade(Submission *submission, const Cases *cases, const Toolchain *toolchain,
                      bool is_for_verdicts, Error *error) {
    MarkSheet *sheet = &submission->sheet;
    Result if_unread = submission->has_unreadable ? RESULT_COMPILE_ERROR : RESULT_TODO;
    Grade grade = {0};
    bool done = true;
    for (const HandedIn *file = submission->files; file < submission->files + HANDOUTS; file++) {
        Work work = {file->source, file->headers, file->exercises, is_for_verdicts};
        if (done && work.exercises) {
            done = work.source
                       ? grade_work(&grade, &work, cases, toolchain, error)
                       : grade_refuse(&grade, work.exercises, if_unread, sheet->note.text, error);
        }
    }
    if (!done) {
        grade_free(&grade);
        return false;
    }
    grade_free(&sheet->grade);
    sheet->grade = grade;
    return true;
}

int submission_file_of(const Submission *submission, const Exercise *exercise) {
    return exercise_is_in(exercise, submission->files[1].exercises) ? 1 : 0;
}

const char *submission_source(const Submission *submission, const Exercise *exercise) {
    return submission->files[submission_file_of(submission, exercise)].source;
}
