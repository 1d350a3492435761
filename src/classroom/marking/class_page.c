// The class's page: who is stuck where, the commonest mistakes, and what was not marked.
#include "classroom/marking/pages.h"

#include "classroom/marking/alike.h"
#include "classroom/marking/report.h"
#include "classroom/marking/uploads.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_MISTAKE_NAMES = 256, MISTAKES_SHOWN = 8 };

// A mistake, and how many students made it.
typedef struct {
    const char *name;
    int students;
    ExerciseSet exercises;
    const Mark *example;
} CommonMistake;

// That a function calls a wrong one is no mistake of its own.
static const char *mistake_in(const Submission *submission, const Exercise *exercise) {
    const Mark *mark = grade_mark(&submission->sheet.grade, exercise);
    const char *name = mark ? mark->diagnosis.mistake : NULL;
    return name && strcmp(name, CALLS_WRONG_FUNCTION) != 0 ? name : NULL;
}

// The first exercise in which the student made this mistake, or NULL.
static const Exercise *where_made(const Submission *submission, const char *name) {
    for (const Exercise *next = EXERCISES; next < EXERCISES + EXERCISE_COUNT; next++) {
        const char *own = mistake_in(submission, next);
        if (own && strcmp(own, name) == 0) {
            return next;
        }
    }
    return NULL;
}

static int count_mistakes(const Submission *submission, CommonMistake *mistakes, int count) {
    for (const Exercise *next = EXERCISES; next < EXERCISES + EXERCISE_COUNT; next++) {
        const char *name = mistake_in(submission, next);
        int i = 0;
        while (name && i < count && strcmp(mistakes[i].name, name) != 0) {
            i++;
        }
        if (!name || i == MAX_MISTAKE_NAMES) {
            continue;
        }
        if (i == count) {
            mistakes[count++] =
                (CommonMistake){name, 0, 0, grade_mark(&submission->sheet.grade, next)};
        }
        if (where_made(submission, name) == next) {
            mistakes[i].students++;
        }
        mistakes[i].exercises |= exercise_bit(next);
    }
    return count;
}

static int commoner_first(const void *first, const void *second) {
    const CommonMistake *a = first;
    const CommonMistake *b = second;
    return a->students != b->students ? b->students - a->students : strcmp(a->name, b->name);
}

// "touching-rule" becomes "touching rule".
static Phrase in_words(const char *name) {
    Phrase words = text_format("%s", name);
    for (char *dash = words.text; (dash = strchr(dash, '-'));) {
        *dash = ' ';
    }
    return words;
}

static void add_mistake(Buffer *out, const Roster *roster, const CommonMistake *mistake) {
    PAGE_HTML(out, "<tr><th scope=row>%s", in_words(mistake->name).text);
    buffer_format(out, "<td>%d<td>", mistake->students);
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (exercise_is_in(&EXERCISES[i], mistake->exercises)) {
            PAGE_HTML(out, "<code>%s</code> ", EXERCISES[i].name);
        }
    }
    buffer_add(out, "<td>");
    page_add_hint(out, mistake->example->diagnosis.hint.text);
    buffer_add(out, "<p>");
    for (int i = 0, named = 0; i < roster->count; i++) {
        const Exercise *exercise = where_made(roster->students[i], mistake->name);
        if (exercise) {
            PAGE_HTML(out, "%s<a href='%s#%s'>%s</a>", named++ ? ", " : "",
                      report_file_name(roster, i).text, exercise->name,
                      roster->students[i]->sheet.student);
        }
    }
    buffer_add(out, "\n");
}

static void add_commonest(Buffer *out, const Roster *roster) {
    CommonMistake mistakes[MAX_MISTAKE_NAMES];
    int count = 0;
    for (int i = 0; i < roster->count; i++) {
        count = count_mistakes(roster->students[i], mistakes, count);
    }
    if (count == 0) {
        return;
    }
    qsort(mistakes, (size_t)count, sizeof *mistakes, commoner_first);
    buffer_add(out, "<h2>The commonest mistakes</h2>\n<div class=wide><table class=mistakes>\n"
                    "<tr><th>Mistake<th>Students<th>In<th>One of the hints, and who made it\n");
    for (int i = 0; i < count && i < MISTAKES_SHOWN; i++) {
        add_mistake(out, roster, &mistakes[i]);
    }
    buffer_add(out, "</table></div>\n");
}

static void add_cell(Buffer *out, const Mark *mark, const char *page, const Exercise *exercise) {
    const char *result = mark ? RESULT_NAMES[mark->result] : "";
    const char *mistake = mark ? mark->diagnosis.mistake : NULL;
    if (!mark || !mark->diagnosis.hint.text[0]) {
        PAGE_HTML(out, "<td class='%s'>%s", result, result);
        return;
    }
    PAGE_HTML(out, "<td class='%s'><a href='%s#%s' title=\"%s\">%s</a><small>%s</small>", result,
              page, exercise->name, mark->diagnosis.hint.text, in_words(result).text,
              in_words(mistake ? mistake : "").text);
}

// The roster has an export's students in the order of their names.
static bool has_namesake(const Roster *roster, int index) {
    Submission *const *own = &roster->students[index];
    const char *name = own[0]->sheet.student;
    return (index > 0 && strcmp(own[-1]->sheet.student, name) == 0) ||
           (index + 1 < roster->count && strcmp(own[1]->sheet.student, name) == 0);
}

static void add_student(Buffer *out, const Roster *roster, int index, MarkColumns columns) {
    const MarkSheet *sheet = &roster->students[index]->sheet;
    ExerciseSet shown = columns.counted | columns.others;
    Phrase page = report_file_name(roster, index);
    PAGE_HTML(out, "<tr><th scope=row><a href='%s' title=\"%s\">%s</a>", page.text, sheet->files[0],
              sheet->student);
    if (has_namesake(roster, index)) {
        PAGE_HTML(out, "<small>%s</small>", sheet->files[0]);
    }
    buffer_format(out, "<td>%d", grade_passed(&sheet->grade, columns.counted));
    if (sheet->is_unread) {
        buffer_format(out, "<td class=todo colspan=%d>", exercises_count(shown));
        PAGE_HTML(out, "%s\n", sheet->note.text);
        return;
    }
    for (const Exercise *next = EXERCISES; next < EXERCISES + EXERCISE_COUNT; next++) {
        if (exercise_is_in(next, shown)) {
            add_cell(out, grade_mark(&sheet->grade, next), page.text, next);
        }
    }
    buffer_add(out, "\n");
}

// Two rows: the exercises, and how many students pass each.
static void add_headings(Buffer *out, const Roster *roster, ExerciseSet shown) {
    Buffer passes = {0};
    buffer_add(out, "<thead><tr><th>Student<th>Passed");
    for (const Exercise *next = EXERCISES; next < EXERCISES + EXERCISE_COUNT; next++) {
        if (!exercise_is_in(next, shown)) {
            continue;
        }
        int passed = 0;
        int checked = 0;
        for (int i = 0; i < roster->count; i++) {
            const Mark *mark = grade_mark(&roster->students[i]->sheet.grade, next);
            if (mark) {
                checked++;
                passed += grade_passed(&roster->students[i]->sheet.grade, exercise_bit(next));
            }
        }
        buffer_add(out, "<th>");
        for (const char *letter = next->name; *letter; letter++) {
            buffer_format(out, *letter == '_' ? "%c<wbr>" : "%c", *letter);
        }
        buffer_format(&passes, "<td>%d of %d<meter max=%d value=%d></meter>", passed, checked,
                      checked, passed);
    }
    buffer_format(out, "\n<tbody><tr><th scope=row>All<td>%s\n", buffer_text(&passes));
    buffer_free(&passes);
}

static void add_unmarked(Buffer *out, const Roster *roster) {
    if (roster->unmarked_count == 0) {
        return;
    }
    buffer_add(out, "<h2 id=unmarked>Files that were not marked</h2>\n<ul class=unmarked>\n");
    for (int i = 0; i < roster->unmarked_count; i++) {
        PAGE_HTML(out, "<li><code>%s</code> %s.\n", roster->unmarked[i].path,
                  roster->unmarked[i].why);
    }
    buffer_add(out, "</ul>\n");
}

static void add_lead(Buffer *out, const Roster *roster, ExerciseSet counted) {
    int finished = 0;
    int awaiting = 0;
    for (int i = 0; i < roster->count; i++) {
        awaiting += grade_awaits_hint(&roster->students[i]->sheet.grade);
        if (grade_passed(&roster->students[i]->sheet.grade, counted) == exercises_count(counted)) {
            finished++;
        }
    }
    PAGE_HTML(out, "<p class=lead>%s", buffer_text(&roster->found));
    buffer_format(out, " Full marks: %d of %d.", finished, roster->count);
    if (awaiting > 0) {
        buffer_format(out, " Students whose hints have not been looked for yet: %d.", awaiting);
    }
    if (roster->unmarked_count > 0) {
        buffer_format(out, " <a href=#unmarked>Files that were not marked</a>: %d.",
                      roster->unmarked_count);
    }
    buffer_add(out, "</p>\n");
}

void class_page_add(Buffer *out, const Roster *roster, MarkColumns columns) {
    page_add_head(out, "The class");
    add_lead(out, roster, columns.counted);
    add_commonest(out, roster);
    buffer_add(out, "<h2>Who is stuck where</h2>\n<div class=wide><table class=marks>\n");
    add_headings(out, roster, columns.counted | columns.others);
    for (int i = 0; i < roster->count; i++) {
        add_student(out, roster, i, columns);
    }
    buffer_add(out, "</table></div>\n");
    add_unmarked(out, roster);
    alike_add_section(out, roster);
    uploads_add_directions(out, roster, columns);
}
