// One student's page: each exercise with its hint and a drawing, and then the code.
#include "classroom/marking/pages.h"

#include "classroom/checker/drawing.h"
#include "classroom/marking/names.h"

#include <ctype.h>
#include <string.h>

static void add_row(Buffer *out, const char *label, const char *text, bool is_code) {
    if (text[0]) {
        PAGE_HTML(out, is_code ? "<dt>%s<dd><pre>%s</pre>\n" : "<dt>%s<dd>%s\n", label, text);
    }
}

// `file` is the place in the submission's files, or -1 for no link.
static void add_hint(Buffer *out, const Mark *mark, int file) {
    int line = mark->diagnosis.line;
    if (mark->code.text[0]) {
        buffer_format(out, file < 0 ? "<dt>Line %d" : "<dt><a href='#line-%d-%d'>Line %d</a>", line,
                      file, line);
        PAGE_HTML(out, "<dd><pre>%s</pre>\n", mark->code.text);
    }
    const char *label = gradebook_hint_label(mark);
    buffer_format(out, "<dt>%c%s<dd class=hint>", toupper(label[0]), label + 1);
    page_add_hint(out, mark->diagnosis.hint.text);
    buffer_add(out, "\n");
}

static void add_trace(Buffer *out, const Mark *mark, int file) {
    buffer_format(out, "<details class=run%s><summary>The run, step by step</summary><table>\n",
                  gradebook_needs_trace(mark) ? " open" : "");
    TraceRow row;
    for (int next = 0; trace_next_row(&mark->trace, &next, &row);) {
        buffer_add(out, "<tr><th>");
        if (row.line > 0) {
            buffer_format(out, "<a href='#line-%d-%d'>Line %d</a>", row.line, file, row.line);
        }
        buffer_add(out, "<td>");
        page_add_hint(out, row.text.text);
        buffer_add(out, "\n");
    }
    buffer_add(out, "</table></details>\n");
}

static void add_exercise(Buffer *out, const Submission *submission, const Exercise *exercise,
                         const Mark *mark) {
    const char *result = RESULT_NAMES[mark->result];
    Evidence evidence = gradebook_evidence(exercise, mark);
    PAGE_HTML(out, "<section id=%s><h2>%s <span class='result %s'>%s</span></h2>\n<div><dl>\n",
              exercise->name, exercise->name, result, result);
    add_hint(out, mark, submission_file_of(submission, exercise));
    add_row(out, "Warning", mark->warnings.text, true);
    add_row(out, "Input", evidence.input.text, true);
    add_row(out, "Expected", evidence.expected.text, true);
    add_row(out, "Got", mark->got_text.text, true);
    add_row(out, "Printed", mark->printed.text, true);
    add_row(out, "Sums", evidence.sums.text, false);
    buffer_add(out, "</dl>\n");
    if (mark->has_input) {
        drawing_add(out, exercise, mark);
    }
    buffer_add(out, "</div>\n");
    if (mark->trace.count > 0) {
        add_trace(out, mark, submission_file_of(submission, exercise));
    }
    buffer_add(out, "</section>\n");
}

static bool is_faulty(const Submission *submission, int file, int line, const char *code) {
    const Grade *grade = &submission->sheet.grade;
    bool found = false;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (exercise_is_in(&EXERCISES[i], submission->files[file].exercises) &&
            grade->marks[i].diagnosis.line == line) {
            found = true;
        }
    }
    for (int i = 0; i < grade->bad_line_count; i++) {
        if (grade->bad_lines[i].diagnosis.line == line &&
            strstr(code, grade->bad_lines[i].code.text)) {
            found = true;
        }
    }
    return found;
}

static void add_code(Buffer *out, const Submission *submission, int file) {
    const char *rest = submission->files[file].source;
    PAGE_HTML(out, "<h2>%s</h2>\n<ol class=code>\n",
              name_of_last_part(submission->sheet.files[file]));
    for (int line = 1; *rest; line++) {
        size_t length = strcspn(rest, "\n");
        Buffer code = {0};
        buffer_add_bytes(&code, rest, length);
        buffer_format(out, "<li id=line-%d-%d%s>", line, file,
                      is_faulty(submission, file, line, buffer_text(&code)) ? " class=faulty" : "");
        PAGE_HTML(out, "%s</li>\n", buffer_text(&code));
        buffer_free(&code);
        rest += length;
        if (*rest == '\n') {
            rest++;
        }
    }
    buffer_add(out, "</ol>\n");
}

static bool has_section(const Submission *submission, const Exercise *exercise) {
    const Mark *mark = grade_mark(&submission->sheet.grade, exercise);
    return mark && mark->diagnosis.hint.text[0] && submission_source(submission, exercise);
}

static bool shows_input(const Submission *submission) {
    for (const Exercise *next = EXERCISES; next < EXERCISES + EXERCISE_COUNT; next++) {
        const Mark *mark = grade_mark(&submission->sheet.grade, next);
        if (mark && mark->has_input) {
            return true;
        }
    }
    return false;
}

static void add_summary(Buffer *out, const Submission *submission) {
    const Grade *grade = &submission->sheet.grade;
    buffer_add(out, "<p class=lead>");
    for (int optional = 0; optional < HANDOUTS; optional++) {
        ExerciseSet set = grade->checked & exercises_of_handout(optional);
        if (set) {
            buffer_format(out, "%d of %d %spass. ", grade_passed(grade, set), exercises_count(set),
                          optional ? "extras " : "");
        }
    }
    PAGE_HTML(out, "%s</p>\n<ul class=summary>\n", submission->sheet.note.text);
    for (const Exercise *next = EXERCISES; next < EXERCISES + EXERCISE_COUNT; next++) {
        const Mark *mark = grade_mark(grade, next);
        if (mark && submission_source(submission, next)) {
            const char *result = RESULT_NAMES[mark->result];
            PAGE_HTML(out, has_section(submission, next) ? "<li><a href=#%s>%s</a>" : "<li>%s",
                      next->name, next->name);
            PAGE_HTML(out, " <span class='result %s'>%s</span>\n", result, result);
        }
    }
    buffer_add(out, "</ul>\n");
}

void student_page_add(Buffer *out, const Submission *submission) {
    const Grade *grade = &submission->sheet.grade;
    page_add_head(out, submission->sheet.student);
    add_summary(out, submission);
    for (int i = 0; i < grade->bad_line_count; i++) {
        buffer_add(out, i == 0 ? "<section><h2>Outside the exercises</h2><dl>\n" : "");
        add_hint(out, &grade->bad_lines[i], -1);
        buffer_add(out, i + 1 == grade->bad_line_count ? "</dl></section>\n" : "");
    }
    for (const Exercise *next = EXERCISES; next < EXERCISES + EXERCISE_COUNT; next++) {
        if (has_section(submission, next)) {
            add_exercise(out, submission, next, grade_mark(grade, next));
        }
    }
    if (shows_input(submission)) {
        buffer_add(out, "<p class=lead>Shapes are written as <code>point:x,y</code>, "
                        "<code>circle:x,y,r</code> and <code>rect:x,y,w,h</code>.</p>\n");
    }
    for (int file = 0; file < HANDOUTS; file++) {
        if (submission->files[file].source && submission->files[file].exercises) {
            add_code(out, submission, file);
        }
    }
}
