#include "classroom/checker/gradebook.h"

#include "classroom/checker/quote.h"

#include <string.h>

enum { LABEL_WIDTH = 9, INDENT = 6, TEXT_WIDTH = 84 };

Evidence gradebook_evidence(const Exercise *exercise, const Mark *mark) {
    if (!mark->has_input) {
        return (Evidence){0};
    }
    Case input = mark->input;
    Evidence evidence = {
        exercise_input_text(exercise, input),
        exercise_case_text(exercise, input),
        exercise_answer_text(exercise, exercise_answer(exercise, input, exercise->edges)),
        exercise_lesson_command(exercise, input, mark->got),
        {""},
    };
    if (mark->result == RESULT_FAIL) {
        exercise->task->sums(exercise, &input, &evidence.sums);
    }
    return evidence;
}

const char *gradebook_hint_label(const Mark *mark) {
    switch (mark->result) {
    case RESULT_PASS:
        return "note";
    case RESULT_COMPILE_ERROR:
        return "error";
    default:
        return "hint";
    }
}

// A missing return's line is only the closing brace.
bool gradebook_needs_trace(const Mark *mark) {
    const char *mistake = mark->diagnosis.mistake;
    return mark->diagnosis.line == 0 || !mistake || strcmp(mistake, WRONG_FORMULA) == 0 ||
           mark->result != RESULT_FAIL;
}

// Each line of the text gets a line of its own, and the first has the label.
static void add_detail(Buffer *out, const char *label, const char *text) {
    Paragraph copy = {""};
    paragraph_add(&copy, "%s", text);
    char *rest = copy.text;
    for (const char *line; (line = text_next_line(&rest)); label = "") {
        if (line[0]) {
            buffer_format(out, "%*s%-*s ", INDENT, "", LABEL_WIDTH, label);
            quote_terminal(out, line);
            buffer_add(out, "\n");
        }
    }
}

// Breaks lines between sentences, so that a phrase is never cut in two.
static void add_sentences(Buffer *out, const char *label, Paragraph words) {
    char *line = words.text;
    char *last_end = NULL;
    for (char *at = words.text; *at; at++) {
        if (last_end && at - line >= TEXT_WIDTH) {
            *last_end = '\n';
            line = last_end + 1;
            last_end = NULL;
        }
        last_end = at[0] == '.' && at[1] == ' ' ? at + 1 : last_end;
    }
    add_detail(out, label, words.text);
}

static void add_trace(Buffer *out, const Trace *trace) {
    const char *label = "the run";
    TraceRow row;
    for (int next = 0; trace_next_row(trace, &next, &row); label = "") {
        Phrase place = row.line > 0 ? text_format("line %d", row.line) : (Phrase){""};
        add_detail(out, label, text_format("%-9s %s", place.text, row.text.text).text);
    }
}

static void add_mark(Buffer *out, const Exercise *exercise, const Mark *mark) {
    Evidence evidence = gradebook_evidence(exercise, mark);
    buffer_format(out, "  %-17s %s\n", exercise->name, RESULT_NAMES[mark->result]);
    add_detail(out, "input", evidence.input.text);
    add_detail(out, "expected", evidence.expected.text);
    add_detail(out, "got", mark->got_text.text);
    add_detail(out, "printed", mark->printed.text);
    add_sentences(out, "sums", evidence.sums);
    add_detail(out, text_format("line %d", mark->diagnosis.line).text, mark->code.text);
    add_sentences(out, gradebook_hint_label(mark), mark->diagnosis.hint);
    if (gradebook_needs_trace(mark)) {
        add_trace(out, &mark->trace);
    }
    add_detail(out, "warning", mark->warnings.text);
    add_detail(out, "see it", evidence.see_it.text);
}

static void add_handout(Buffer *out, const MarkSheet *sheet, bool optional) {
    ExerciseSet set = sheet->grade.checked & exercises_of_handout(optional);
    if (!set) {
        return;
    }
    quote_terminal(out, sheet->files[optional]);
    buffer_add(out, "\n");
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (exercise_is_in(&EXERCISES[i], set)) {
            add_mark(out, &EXERCISES[i], &sheet->grade.marks[i]);
        }
    }
    buffer_format(out, "%d of %d %spass.\n", grade_passed(&sheet->grade, set), exercises_count(set),
                  optional ? "extras " : "");
}

// For a student of whose work nothing could be read, the reason is given once.
static void add_refusal(Buffer *out, const MarkSheet *sheet) {
    quote_terminal(out, sheet->files[0]);
    buffer_add(out, "\n  ");
    quote_terminal(out, sheet->note.text);
    buffer_format(out, "\n0 of %d pass.\n", exercises_count(sheet->grade.checked));
}

void gradebook_add_text(Buffer *out, const MarkSheet *sheet) {
    if (sheet->is_unread) {
        add_refusal(out, sheet);
        return;
    }
    add_handout(out, sheet, false);
    add_handout(out, sheet, true);
    if (sheet->note.text[0]) {
        quote_terminal(out, sheet->note.text);
        buffer_add(out, "\n");
    }
}

Paragraph gradebook_quoted_hint(const Mark *mark) {
    Paragraph hint = mark->diagnosis.hint;
    if (mark->code.text[0]) {
        paragraph_add(&hint, "Line %d is: %s", mark->diagnosis.line, mark->code.text);
    }
    return hint;
}

static void add_field(Buffer *out, const char *key, const char *text) {
    buffer_format(out, ", \"%s\": ", key);
    quote_json(out, text ? text : "");
}

void gradebook_add_json(Buffer *out, const MarkSheet *sheet) {
    for (const Exercise *next = EXERCISES; next < EXERCISES + EXERCISE_COUNT; next++) {
        const Mark *mark = grade_mark(&sheet->grade, next);
        if (!mark) {
            continue;
        }
        Evidence evidence = gradebook_evidence(next, mark);
        Paragraph hint = gradebook_quoted_hint(mark);
        if (!mark->diagnosis.mistake && !mark->code.text[0]) {
            paragraph_add(&hint, "%s", evidence.sums.text);
        }
        buffer_add(out, "{\"file\": ");
        quote_json(out, sheet->files[next->optional]);
        add_field(out, "exercise", next->name);
        add_field(out, "result", RESULT_NAMES[mark->result]);
        add_field(out, "case", evidence.case_text.text);
        add_field(out, "expected", evidence.expected.text);
        add_field(out, "got", mark->got_text.text);
        add_field(out, "hint", hint.text);
        add_field(out, "student", sheet->student);
        add_field(out, "mistake", mark->diagnosis.mistake);
        buffer_format(out, mark->diagnosis.line > 0 ? ", \"line\": %d" : ", \"line\": null",
                      mark->diagnosis.line);
        add_field(out, "warning", mark->warnings.text);
        buffer_add(out, ", \"trace\": ");
        trace_add_json(out, &mark->trace);
        buffer_add(out, "}\n");
    }
}

MarkColumns gradebook_columns(ExerciseSet only, ExerciseSet checked) {
    ExerciseSet counted = exercises_of_handout(false);
    if (only) {
        counted = only;
    } else if (checked && !(checked & counted)) {
        counted = checked;
    }
    return (MarkColumns){counted, checked & ~counted, ','};
}

static void add_names(Buffer *out, ExerciseSet set, char separator) {
    for (const Exercise *next = EXERCISES; next < EXERCISES + EXERCISE_COUNT; next++) {
        if (exercise_is_in(next, set)) {
            buffer_format(out, "%c%s", separator, next->name);
        }
    }
}

static void add_results(Buffer *out, ExerciseSet set, char separator, const Grade *grade) {
    for (const Exercise *next = EXERCISES; next < EXERCISES + EXERCISE_COUNT; next++) {
        const Mark *mark = grade_mark(grade, next);
        if (exercise_is_in(next, set)) {
            buffer_format(out, "%c%s", separator, mark ? RESULT_NAMES[mark->result] : "");
        }
    }
}

void gradebook_add_csv_heading(Buffer *out, MarkColumns columns) {
    char separator = columns.separator;
    buffer_format(out, "file%cpassed", separator);
    add_names(out, columns.counted, separator);
    buffer_format(out, "%cnotes%cstudent", separator, separator);
    add_names(out, columns.others, separator);
    buffer_add(out, "\n");
}

// The sheet's own note, and then the hints, each after its exercise's name.
static void add_notes(Buffer *out, const MarkSheet *sheet) {
    const Grade *grade = &sheet->grade;
    Buffer notes = {0};
    buffer_add(&notes, sheet->note.text);
    for (int i = 0; i < grade->bad_line_count; i++) {
        buffer_format(&notes, "%s%s", notes.size ? " | " : "",
                      gradebook_quoted_hint(&grade->bad_lines[i]).text);
    }
    for (const Exercise *next = EXERCISES; next < EXERCISES + EXERCISE_COUNT; next++) {
        const Mark *mark = grade_mark(grade, next);
        const char *hint = mark ? mark->diagnosis.hint.text : "";
        if (mark && hint[0] && strcmp(hint, sheet->note.text) != 0) {
            buffer_format(&notes, "%s%s: %s", notes.size ? " | " : "", next->name,
                          gradebook_quoted_hint(mark).text);
        }
    }
    quote_csv(out, buffer_text(&notes));
    buffer_free(&notes);
}

void gradebook_add_csv(Buffer *out, MarkColumns columns, const MarkSheet *sheet) {
    char separator = columns.separator;
    quote_csv(out, sheet->files[0]);
    buffer_format(out, "%c%d", separator, grade_passed(&sheet->grade, columns.counted));
    add_results(out, columns.counted, separator, &sheet->grade);
    buffer_format(out, "%c", separator);
    add_notes(out, sheet);
    buffer_format(out, "%c", separator);
    quote_csv(out, sheet->student);
    add_results(out, columns.others, separator, &sheet->grade);
    buffer_add(out, "\n");
}
