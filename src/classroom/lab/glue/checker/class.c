// Marking a class, in the steps that `flappy check` takes. The page reads the files.
#include "classroom/checker/quote.h"
#include "classroom/marking/report.h"
#include "lab.h"

void IMPORTED(page_take_file)(const char *name, const char *bytes, size_t size);

static struct {
    Export export;
    Roster roster;
    MarkColumns columns;
} current;

static const char *reply_done(bool done, const Error *error) {
    return done ? reply_close(reply_start(), "}") : reply_error(error);
}

void EXPORTED(lab_class_clear)(void) {
    current.export.language = page_toolchain.language;
    export_free(&current.export);
    roster_free(&current.roster);
}

// How many bytes are worth reading of a file in the export, or of the export's own zip.
size_t EXPORTED(lab_class_byte_limit)(const char *path, bool is_export) {
    const size_t mib = (size_t)1 << 20;
    if (is_export) {
        return MAX_EXPORT_MIB * mib;
    }
    return export_ignores(path) ? 0 : export_byte_limit(&current.export, path);
}

const char *EXPORTED(lab_class_add_zip)(const char *bytes, size_t size) {
    Error error;
    return reply_done(export_add_zip(&current.export, bytes, size, &error), &error);
}

const char *EXPORTED(lab_class_add_folder)(const char *path) {
    Error error;
    return reply_done(export_add_folder(&current.export, path, &error), &error);
}

const char *EXPORTED(lab_class_add_file)(const char *path, double modified, const char *bytes,
                                         size_t size) {
    Error error;
    bool added = export_add_file(&current.export, path, (time_t)modified, bytes, size, &error);
    return reply_done(added, &error);
}

// Finds the students among the files. `names` is the exercises to check, or empty.
const char *EXPORTED(lab_class_enrol)(const char *export_name, const char *names) {
    Roster *roster = &current.roster;
    ExerciseSet only = 0;
    Error error;
    bool enrolled = (!names[0] || exercises_read(names, &only, &error)) &&
                    roster_add_export(roster, &current.export, export_name, only, &error);
    export_free(&current.export);
    if (!enrolled) {
        return reply_error(&error);
    }
    current.columns = gradebook_columns(only, roster_exercises(roster));
    Buffer *reply = reply_start();
    reply_text(reply, "found", buffer_text(&roster->found));
    buffer_add(reply, "\"students\":[");
    for (int i = 0; i < roster->count; i++) {
        quote_json(reply, roster->students[i]->sheet.student);
        buffer_add(reply, ",");
    }
    return reply_close(reply, "]}");
}

// If there is a `refusal`, the work is not run, and that is its mark.
const char *EXPORTED(lab_class_mark)(int student, bool is_for_verdicts, const char *refusal) {
    Submission *submission = current.roster.students[student];
    Grade *grade = &submission->sheet.grade;
    ExerciseSet all = submission->files[0].exercises | submission->files[1].exercises;
    Error error;
    bool marked = refusal ? grade_refuse(grade, all, RESULT_COMPILE_ERROR, refusal, &error)
                          : submission_grade(submission, lab_cases(), &page_toolchain,
                                             is_for_verdicts, &error);
    if (!marked) {
        return reply_error(&error);
    }
    Buffer *reply = reply_start();
    reply_flag(reply, "awaitsHint", grade_awaits_hint(grade));
    return reply_close(reply, "}");
}

// Hands each file of the report to the page.
const char *EXPORTED(lab_class_report)(void) {
    const Roster *roster = &current.roster;
    bool done = true;
    for (int i = 0, count = report_file_count(roster); done && i < count; i++) {
        Buffer file = {0};
        report_add_file(&file, roster, current.columns, i);
        page_take_file(report_file_name(roster, i).text, buffer_text(&file), file.size);
        done = !file.failed;
        buffer_free(&file);
    }
    return reply_done(done, &(Error){"out of memory"});
}
