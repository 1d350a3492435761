// The report's pages. They need no other file, and hold no script. Each function adds to `out`.
#ifndef MARKING_PAGES_H
#define MARKING_PAGES_H

#include "classroom/marking/roster.h"

void class_page_add(Buffer *out, const Roster *roster, MarkColumns columns);

// It shows nothing of any other student, and asks for no terminal, so it can be handed back.
void student_page_add(Buffer *out, const Submission *submission);

// ---- For the two kinds of page ----

void page_add_head(Buffer *out, const char *title);

// Writes `format` with each %s replaced by the next of `texts`, as text. They end with NULL.
void page_add_html(Buffer *out, const char *format, const char *const *texts);
#define PAGE_HTML(out, format, ...) page_add_html(out, format, (const char *[]){__VA_ARGS__, NULL})

// A hint, with what it has in backticks set as code.
void page_add_hint(Buffer *out, const char *hint);

#endif
