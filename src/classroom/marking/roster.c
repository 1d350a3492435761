#include "classroom/marking/roster.h"

#include "classroom/checker/c/source.h"
#include "classroom/marking/attempts.h"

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
    enrolment->failed |= !copy;
    return copy;
}

static Submission *enrol(Enrolment *enrolment, const char *student) {
    Roster *roster = enrolment->roster;
    if (roster->count == roster->room) {
        int room = 2 * roster->room + 1;
        Submission **grown = realloc(roster->students, (size_t)room * sizeof(Submission *));
        roster->students = grown ? grown : roster->students;
        roster->room = grown ? room : roster->room;
    }
    Submission *submission = roster->count < roster->room ? calloc(1, sizeof *submission) : NULL;
    enrolment->failed |= !submission;
    if (submission) {
        roster->students[roster->count++] = submission;
        submission->sheet.student = copy_of(enrolment, student);
    }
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
    Submission *submission = enrol(&enrolment, owner_of_path(path).text);
    if (submission) {
        char *source = text ? copy_of(&enrolment, text) : NULL;
        if (source) {
            source_tidy(source);
        }
        submission->files[0].source = source;
        submission->is_on_disk = true;
        paragraph_add(&submission->sheet.note, "%s", text ? "" : problem);
        for (int i = 0; i < HANDOUTS; i++) {
            submission->sheet.files[i] = copy_of(&enrolment, path);
        }
        set_exercises(submission, only,
                      source ? grade_exercises_in(source) : exercises_of_handout(false));
    }
    return !enrolment.failed || error_set(error, "out of memory");
}

static const char *name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// Those of the student's headers that the source includes. A platform may have put more in front
// of their names.
static void add_headers(Enrolment *enrolment, HandedIn *handed, const Owner *owners, int count) {
    int found = 0;
    for (Token token = {.start = handed->source}; token_next(&token) && found < MAX_HEADERS;) {
        size_t length = strspn(token.start + 1, PLAIN_LETTERS);
        if (!token.in_directive || *token.start != '"' || (int)length + 2 != token.length) {
            continue;
        }
        Phrase name = text_format("%.*s", (int)length, token.start + 1);
        for (int i = 0; i < count && export_has_ending(name.text, "h"); i++) {
            const char *own = name_of(owners[i].file->path);
            size_t before = strlen(own) > length ? strlen(own) - length : 0;
            if (owners[i].file->text && strcmp(own + before, name.text) == 0 &&
                (before == 0 || own[before - 1] == '_')) {
                handed->headers[found++] = (Header){copy_of(enrolment, name.text),
                                                    copy_of(enrolment, owners[i].file->text)};
                break;
            }
        }
    }
}

static void add_student(Enrolment *enrolment, const char *top, const Owner *owners, int count) {
    Submission *submission = enrol(enrolment, owners[0].name.text);
    if (!submission) {
        return;
    }
    const ExportFile *chosen[HANDOUTS];
    attempts_choose(owners, count, chosen, &submission->sheet.note);
    bool is_one_file = chosen[0] == chosen[1];
    for (int i = 0; i < HANDOUTS; i++) {
        const ExportFile *named = chosen[i] ? chosen[i] : chosen[!i] ? chosen[!i] : owners[0].file;
        Buffer path = {0};
        buffer_format(&path, "%s%s%s", top, top[strlen(top) - 1] == '/' ? "" : "/", named->path);
        enrolment->failed |= !(submission->sheet.files[i] = buffer_take(&path));
        HandedIn *handed = &submission->files[i];
        if (chosen[i] && !(i > 0 && is_one_file) &&
            (handed->source = copy_of(enrolment, chosen[i]->text))) {
            add_headers(enrolment, handed, owners, count);
        }
    }
    set_exercises(submission, enrolment->only,
                  exercises_of_handout(false) | (chosen[1] ? exercises_of_handout(true) : 0));
}

static int compare_students(const Owner *a, const Owner *b) {
    Phrase names[] = {a->name, b->name};
    int order = strcmp(text_lower(names[0].text), text_lower(names[1].text));
    order = order ? order : strcmp(a->name.text, b->name.text);
    return order ? order : strcmp(a->id.text, b->id.text);
}

static int by_student_and_path(const void *first, const void *second) {
    const Owner *a = first;
    const Owner *b = second;
    int order = compare_students(a, b);
    return order ? order : strcmp(a->file->path, b->file->path);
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

bool roster_add_export(Roster *roster, const Export *export, const char *path, ExerciseSet only,
                       Error *error) {
    Owner *owners = calloc((size_t) export->count + 1, sizeof *owners);
    Enrolment enrolment = {roster, only, !owners};
    int before = roster->count;
    if (owners) {
        owners_find(export, last_part(path).text, owners);
        qsort(owners, (size_t) export->count, sizeof *owners, by_student_and_path);
    }
    for (int first = 0, end = 0; owners && first < export->count; first = end) {
        while (end < export->count && compare_students(&owners[first], &owners[end]) == 0) {
            end++;
        }
        if (owners[first].name.text[0]) {
            add_student(&enrolment, path, &owners[first], end - first);
        }
    }
    free(owners);
    if (enrolment.failed) {
        return error_set(error, "out of memory");
    }
    return roster->count > before || error_set(error, "there is no student's work in it");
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
    free((char *)submission->sheet.student);
    grade_free(&submission->sheet.grade);
    free(submission);
}

void roster_free(Roster *roster) {
    for (int i = 0; i < roster->count; i++) {
        submission_free(roster->students[i]);
    }
    free(roster->students);
    *roster = (Roster){0};
}

bool submission_grade(Submission *submission, const Cases *cases, const Toolchain *toolchain,
                      Error *error) {
    MarkSheet *sheet = &submission->sheet;
    bool done = true;
    for (const HandedIn *file = submission->files; file < submission->files + HANDOUTS; file++) {
        Work work = {file->source, file->headers, file->exercises};
        if (done && work.exercises) {
            done = work.source
                       ? grade_work(&sheet->grade, &work, cases, toolchain, error)
                       : grade_refuse(&sheet->grade, work.exercises, sheet->note.text, error);
        }
    }
    return done;
}

const char *submission_source(const Submission *submission, const Exercise *exercise) {
    return submission->files[exercise_is_in(exercise, submission->files[1].exercises)].source;
}
