#include "classroom/marking/uploads.h"

#include "classroom/checker/quote.h"
#include "classroom/marking/archive.h"
#include "classroom/marking/pages.h"
#include "classroom/marking/report.h"

#include <stdlib.h>

#define CANVAS_ASSIGNMENT "Flappy exercises"
#define LINK(name) "<a href=" name ">" name "</a>"

static bool is_from(const Submission *submission, Gradebook gradebook) {
    return submission->owner.layout->gradebook == gradebook;
}

bool uploads_are_for(const Roster *roster, Gradebook gradebook) {
    for (int i = 0; i < roster->count; i++) {
        if (is_from(roster->students[i], gradebook)) {
            return true;
        }
    }
    return false;
}

// Moodle needs the last column, but nothing in it. Ids are digits, here and in Canvas.
void uploads_add_moodle_csv(Buffer *out, const Roster *roster, MarkColumns columns) {
    buffer_add(out, "Identifier,Full name,Grade,Last modified (grade)\n");
    for (int i = 0; i < roster->count; i++) {
        const Submission *next = roster->students[i];
        if (is_from(next, GRADEBOOK_MOODLE)) {
            buffer_format(out, "Participant %s,", next->owner.id.text);
            quote_csv(out, next->sheet.student);
            buffer_format(out, ",%d,\n", grade_passed(&next->sheet.grade, columns.counted));
        }
    }
}

void uploads_add_moodle_feedback(Buffer *out, const Roster *roster, MarkColumns columns) {
    (void)columns;
    NamedFile *files = calloc((size_t)roster->count, sizeof *files);
    if (!files) {
        out->failed = true;
        return;
    }
    int count = 0;
    for (int i = 0; i < roster->count; i++) {
        const Submission *next = roster->students[i];
        if (is_from(next, GRADEBOOK_MOODLE)) {
            buffer_format(&files[count].name, "%s/feedback.html", next->owner.folder.text);
            student_page_add(&files[count++].content, next);
        }
    }
    archive_write(out, files, count);
    named_files_free(files, count);
}

// Canvas finds a student by the ID alone, but wants all these columns before the marks.
void uploads_add_canvas_csv(Buffer *out, const Roster *roster, MarkColumns columns) {
    buffer_add(out, "Student,ID,SIS User ID,SIS Login ID,Section," CANVAS_ASSIGNMENT "\n");
    for (int i = 0; i < roster->count; i++) {
        const Submission *next = roster->students[i];
        if (is_from(next, GRADEBOOK_CANVAS)) {
            quote_csv(out, next->sheet.student);
            buffer_format(out, ",%s,,,,%d\n", next->owner.id.text,
                          grade_passed(&next->sheet.grade, columns.counted));
        }
    }
}

// clang-format off
static const char FOR_MOODLE[] =
    "<li>For Moodle, set the assignment's maximum grade to %d, and tick the feedback types "
    "<i>Offline grading worksheet</i> and <i>Feedback files</i>. Then, on its page of submissions:"
    "<ol><li>Choose <i>Upload grading worksheet</i>, and give it " LINK(REPORT_MOODLE) ". "
    "To replace earlier marks, tick <i>Allow updating records that have been modified more "
    "recently</i>. If your site is not in English, first put its own words in the headings and for "
    "<i>Participant</i>."
    "<li>Choose <i>Upload multiple feedback files in a zip</i>, and give it "
    LINK(REPORT_FEEDBACK) ". Each student gets their own page.</ol>\n";

static const char FOR_CANVAS[] =
    "<li>For Canvas, open <i>Grades</i>, choose <i>Import</i>, and give it " LINK(REPORT_CANVAS)
    ". When it asks what <i>" CANVAS_ASSIGNMENT "</i> is, choose your assignment, or a new one out "
    "of %d points.\n";

static const char FOR_ALL[] =
    "<li>For a spreadsheet, open " LINK(REPORT_MARKS) ". If Excel puts it all in one column, open "
    LINK(REPORT_SEMICOLON_MARKS) ".\n";
// clang-format on

void uploads_add_directions(Buffer *out, const Roster *roster, MarkColumns columns) {
    buffer_add(out, "<h2>Into the gradebook</h2>\n<ul class=directions>\n");
    if (uploads_are_for(roster, GRADEBOOK_MOODLE)) {
        buffer_format(out, FOR_MOODLE, exercises_count(columns.counted));
    }
    if (uploads_are_for(roster, GRADEBOOK_CANVAS)) {
        buffer_format(out, FOR_CANVAS, exercises_count(columns.counted));
    }
    buffer_format(out, "%s</ul>\n", FOR_ALL);
}
