// A marked class as files for the teacher: a page for the class and one for each student,
// spreadsheets, and the files that take the marks back to the platform that the work came from.
#ifndef MARKING_REPORT_H
#define MARKING_REPORT_H

#include "classroom/marking/roster.h"

#define REPORT_INDEX "index.html"
#define REPORT_MARKS "marks.csv"
#define REPORT_SEMICOLON_MARKS "marks-semicolon.csv"
#define REPORT_MOODLE "moodle.csv"
#define REPORT_FEEDBACK "feedback.zip"
#define REPORT_CANVAS "canvas.csv"

// These two can be asked before the class is marked. File i is student i's page, and the class's
// files follow those. A name, such as "007-kiwi-green.html", is safe on a disk and in a link.
int report_file_count(const Roster *roster);
Phrase report_file_name(const Roster *roster, int file);

// Adds the whole file to `out`.
void report_add_file(Buffer *out, const Roster *roster, MarkColumns columns, int file);

#endif
