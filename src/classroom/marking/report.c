#include "classroom/marking/report.h"

#include "base/array.h"
#include "classroom/checker/utf8.h"
#include "classroom/marking/pages.h"
#include "classroom/marking/uploads.h"

#include <ctype.h>
#include <string.h>

// By the byte-order mark, Excel knows that it is UTF-8.
static void add_marks(Buffer *out, const Roster *roster, MarkColumns columns) {
    buffer_add(out, "\xEF\xBB\xBF");
    gradebook_add_csv_heading(out, columns);
    for (int i = 0; i < roster->count; i++) {
        gradebook_add_csv(out, columns, &roster->students[i]->sheet);
    }
}

static void add_semicolon_marks(Buffer *out, const Roster *roster, MarkColumns columns) {
    columns.separator = ';';
    add_marks(out, roster, columns);
}

typedef struct {
    const char *name;
    void (*add)(Buffer *out, const Roster *roster, MarkColumns columns);
    Gradebook only_for;
} ClassFile;

static const ClassFile CLASS_FILES[] = {
    {REPORT_INDEX, class_page_add, GRADEBOOK_NONE},
    {REPORT_MARKS, add_marks, GRADEBOOK_NONE},
    {REPORT_SEMICOLON_MARKS, add_semicolon_marks, GRADEBOOK_NONE},
    {REPORT_MOODLE, uploads_add_moodle_csv, GRADEBOOK_MOODLE},
    {REPORT_FEEDBACK, uploads_add_moodle_feedback, GRADEBOOK_MOODLE},
    {REPORT_CANVAS, uploads_add_canvas_csv, GRADEBOOK_CANVAS},
};

// Lists those that this class gets, and returns how many.
static int class_files(const Roster *roster, const ClassFile *list[COUNT_OF(CLASS_FILES)]) {
    int count = 0;
    for (const ClassFile *next = CLASS_FILES; next < CLASS_FILES + COUNT_OF(CLASS_FILES); next++) {
        if (next->only_for == GRADEBOOK_NONE || uploads_are_for(roster, next->only_for)) {
            list[count++] = next;
        }
    }
    return count;
}

static const ClassFile *class_file(const Roster *roster, int file) {
    const ClassFile *list[COUNT_OF(CLASS_FILES)];
    class_files(roster, list);
    return list[file - roster->count];
}

// Beyond ASCII, all but the controls and the punctuation, which may be unseen or turn a name round.
static bool suits_file_name(Letter letter) {
    enum { FIRST_ACCENTED = 0xC0, FIRST_PUNCTUATION = 0x2000, LAST_PUNCTUATION = 0x206F };
    if (letter.length == 1) {
        return letter.is_valid && isalnum((int)letter.code);
    }
    return letter.code >= FIRST_ACCENTED &&
           (letter.code < FIRST_PUNCTUATION || letter.code > LAST_PUNCTUATION);
}

static Phrase page_name(const char *student, int number) {
    enum { LONGEST = 64 };
    Phrase name = text_format("%03d", number);
    const char *gap = "-";
    while (*student && strlen(name.text) < LONGEST) {
        Letter letter = utf8_letter(student);
        if (suits_file_name(letter)) {
            text_append(&name, "%s%.*s", gap, letter.length, student);
        }
        gap = suits_file_name(letter) ? "" : "-";
        student += letter.length;
    }
    return text_format("%s.html", text_lower(name.text));
}

int report_file_count(const Roster *roster) {
    const ClassFile *list[COUNT_OF(CLASS_FILES)];
    return roster->count + class_files(roster, list);
}

Phrase report_file_name(const Roster *roster, int file) {
    if (file < roster->count) {
        return page_name(roster->students[file]->sheet.student, file + 1);
    }
    return text_format("%s", class_file(roster, file)->name);
}

void report_add_file(Buffer *out, const Roster *roster, MarkColumns columns, int file) {
    if (file < roster->count) {
        student_page_add(out, roster->students[file]);
    } else {
        class_file(roster, file)->add(out, roster, columns);
    }
}
