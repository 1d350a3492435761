#include "checker/gradebook.h"

#include "checker/quote.h"

#include <string.h>

static const char *const RESULTS[] = {
    [RESULT_PASS] = "pass",       [RESULT_FAIL] = "fail",
    [RESULT_TODO] = "todo",       [RESULT_CRASH] = "crash",
    [RESULT_TIMEOUT] = "timeout", [RESULT_COMPILE_ERROR] = "compile-error",
};

// What is said of the input that went wrong. All empty when there is none.
typedef struct {
    Phrase input, shapes_and_move, expected, draw;
} Evidence;

static Evidence evidence_for(const Exercise *exercise, const Verdict *verdict) {
    if (!verdict->has_input) {
        return (Evidence){0};
    }
    Case input = verdict->input;
    Phrase shapes = exercise_shapes_text(exercise, input);
    Phrase move = text_format(" %s,0", text_number(input.dx).text);
    return (Evidence){
        exercise_input_text(exercise, input),
        text_format("%s%s", shapes.text, exercise->task == TASK_HIT ? "" : move.text),
        exercise_answer_text(exercise, exercise_answer(exercise, input, exercise->edges)),
        text_format("flappy lesson pairs --shapes %s", shapes.text),
    };
}

static void write_detail(FILE *out, const char *label, const char *text) {
    if (text[0]) {
        fprintf(out, "      %-9s ", label);
        quote_terminal(out, text);
        fputc('\n', out);
    }
}

static void write_verdict(FILE *out, const Exercise *exercise, Verdict verdict) {
    Evidence evidence = evidence_for(exercise, &verdict);
    fprintf(out, "  %-17s %s\n", exercise->name, RESULTS[verdict.result]);
    write_detail(out, "input", evidence.input.text);
    write_detail(out, "expected", evidence.expected.text);
    write_detail(out, "got", verdict.got.text);
    char *rest = verdict.printed.text;
    for (const char *label = "printed", *line; (line = text_next_line(&rest)); label = "") {
        write_detail(out, label, line);
    }
    write_detail(out, verdict.result == RESULT_COMPILE_ERROR ? "error" : "hint", verdict.hint.text);
    write_detail(out, "see it", evidence.draw.text);
}

void gradebook_write_text(FILE *out, const char *file, const Grade *grade) {
    quote_terminal(out, file);
    fputc('\n', out);
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        write_verdict(out, &EXERCISES[i], grade->verdicts[i]);
    }
    fprintf(out, "%d of %d pass.\n", grade_count(grade, RESULT_PASS), EXERCISE_COUNT);
}

void gradebook_write_json(FILE *out, const char *file, const Grade *grade) {
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const Verdict *verdict = &grade->verdicts[i];
        Evidence evidence = evidence_for(&EXERCISES[i], verdict);
        const char *const fields[][2] = {
            {"file", file},
            {"exercise", EXERCISES[i].name},
            {"result", RESULTS[verdict->result]},
            {"case", evidence.shapes_and_move.text},
            {"expected", evidence.expected.text},
            {"got", verdict->got.text},
            {"hint", verdict->hint.text},
            {NULL, NULL},
        };
        for (int field = 0; fields[field][0]; field++) {
            fprintf(out, "%s\"%s\": ", field == 0 ? "{" : ", ", fields[field][0]);
            quote_json(out, fields[field][1]);
        }
        fputs("}\n", out);
    }
}

void gradebook_write_csv_heading(FILE *out) {
    fputs("file,passed", out);
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        fprintf(out, ",%s", EXERCISES[i].name);
    }
    fputs(",notes\n", out);
}

// The hints, each after its exercise's name. One that only repeats the last is left out.
static void write_notes(FILE *out, const Grade *grade) {
    char notes[2 * sizeof(Phrase) * EXERCISE_COUNT];
    int size = snprintf(notes, sizeof notes, "%s", grade->stray_error.text);
    const char *last = "";
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const char *hint = grade->verdicts[i].hint.text;
        if (hint[0] && strcmp(hint, last) != 0) {
            size += snprintf(notes + size, sizeof notes - (size_t)size, "%s%s: %s",
                             size > 0 ? " | " : "", EXERCISES[i].name, hint);
            last = hint;
        }
    }
    quote_csv(out, notes);
}

void gradebook_write_csv(FILE *out, const char *file, const Grade *grade) {
    quote_csv(out, file);
    fprintf(out, ",%d,", grade_count(grade, RESULT_PASS));
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        fprintf(out, "%s,", RESULTS[grade->verdicts[i].result]);
    }
    write_notes(out, grade);
    fputc('\n', out);
}
