// A marked class as files for the teacher: a spreadsheet, a page for the class, and one for each
// student. The pages need no other file, and hold no script.
#ifndef MARKING_REPORT_H
#define MARKING_REPORT_H

#include "classroom/marking/roster.h"

// Each adds a whole file to `out`.

// marks.csv. It starts with a byte-order mark, by which Excel knows that it is UTF-8.
void report_add_csv(Buffer *out, const Roster *roster, MarkColumns columns);

// index.html. It links to each student's page under report_page_name.
void report_add_class_page(Buffer *out, const Roster *roster, MarkColumns columns);

// It shows nothing of any other student, so it can be handed back.
void report_add_student_page(Buffer *out, const Submission *submission);

// Such as "007-some-name.html". It is safe as a file's name and in a link.
Phrase report_page_name(const Roster *roster, int student);

// ---- For the two kinds of page ----

void report_add_head(Buffer *out, const char *title);

// Writes `format` with each %s replaced by the next of `texts`, as text. They end with NULL.
void report_add_html(Buffer *out, const char *format, const char *const *texts);
#define REPORT_HTML(out, format, ...)                                                              \
    report_add_html(out, format, (const char *[]){__VA_ARGS__, NULL})

// A hint, with what it has in backticks set as code.
void report_add_hint(Buffer *out, const char *hint);

#endif
