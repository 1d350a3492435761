#include "classroom/checker/c/tracer.h"

#include "classroom/checker/c/probes.h"
#include "classroom/checker/c/source.h"

#include <math.h>
#include <stdlib.h>

// As assets/exercises/probes.c keeps them.
typedef struct {
    double probe, type, numbers[4];
} Note;

typedef struct {
    Tester *tester;
    const Exercise *exercise;
    int numbers_read;
} NoteReader;

static double read_number(NoteReader *reader) {
    Answer answer =
        tester_call(reader->tester, reader->exercise, -++reader->numbers_read, &(Case){0});
    return answer.kind == ANSWER_VALUE ? answer.value : (double)NAN;
}

static Note read_note(NoteReader *reader) {
    Note note;
    note.probe = read_number(reader);
    note.type = read_number(reader);
    for (int i = 0; i < 4; i++) {
        note.numbers[i] = read_number(reader);
    }
    return note;
}

// Adding 0 makes -0 a plain 0.
static Phrase number_text(double number) {
    return isnan(number) ? text_format("nan") : text_format("%.8g", number + 0.0);
}

static Phrase shape_text(const Note *note, const char *kind, int count) {
    Phrase text = text_format("%s:", kind);
    for (int i = 0; i < count; i++) {
        text_append(&text, "%s%s", i > 0 ? "," : "", number_text(note->numbers[i]).text);
    }
    return text;
}

static Phrase value_text(const Note *note) {
    if (note->type == 'b') {
        return text_format("%s", note->numbers[0] != 0 ? "true" : "false");
    }
    if (note->type == 'P') {
        return shape_text(note, "point", 2);
    }
    if (note->type == 'C') {
        return shape_text(note, "circle", 3);
    }
    if (note->type == 'R') {
        return shape_text(note, "rect", 4);
    }
    return note->type == '?' ? text_format("(not shown)") : number_text(note->numbers[0]);
}

// Sides that differ are never written alike, or a false `0.3 == 0.3` would look like our mistake.
static Phrase worked_text(const Probe *probe, double left, double right) {
    Phrase sides[] = {number_text(left), number_text(right)};
    if (left != right && fabs(left - right) < 1e-7 * fabs(left)) {
        sides[0] = text_number(left);
        sides[1] = text_number(right);
    }
    return text_format("%s %s %s", sides[0].text, token_text(probe->comparison).text,
                       sides[1].text);
}

// The student's code may have written anything over the notes.
static void add_step(Buffer *lines, const Probes *probes, const Note *note) {
    if (!(note->probe >= 0 && note->probe < probes->count)) {
        return;
    }
    const Probe *probe = &probes->items[(int)note->probe];
    bool has_value = probe->kind != STEP_CALL && probe->kind != STEP_JUMP;
    buffer_format(lines, "%d\t%s\t%s\t%s", probe->line, STEP_NAMES[probe->kind], probe->code.text,
                  has_value ? value_text(note).text : "");
    bool has_sides = probe->comparison.length > 0 && note->numbers[3] != 0;
    buffer_format(lines, "\t%s\n",
                  has_sides ? worked_text(probe, note->numbers[1], note->numbers[2]).text : "");
}

static void read_steps(NoteReader *reader, const Probes *probes, Trace *trace) {
    const int most_kept = MAX_STEPS + LAST_STEPS;
    double made = read_number(reader);
    Buffer lines = {0};
    for (int i = 0; i < made && i < most_kept; i++) {
        if (i == MAX_STEPS && made > most_kept) {
            buffer_format(&lines, "0\tskip\t%.0f\n", made - most_kept);
        }
        Note note = read_note(reader);
        add_step(&lines, probes, &note);
    }
    trace_read(trace, buffer_text(&lines));
    buffer_free(&lines);
}

Answer tracer_run(Tester *tester, const char *source, const Exercise *exercise, const Case *input,
                  Trace *trace) {
    Answer answer = {.kind = ANSWER_NOT_RUN};
    Probes *probes = tester_got_memory(tester, malloc(sizeof *probes));
    char *part = probes ? source_keep_only(source, exercise->name) : NULL;
    char *probed = part ? probes_add(probes, part, exercise->name) : NULL;
    tester_got_memory(tester, probed);
    if (probed && probed[0] && tester_compile(tester, probed, NULL) == COMPILE_DONE) {
        answer = tester_call(tester, exercise, 0, input);
        read_steps(&(NoteReader){tester, exercise, 0}, probes, trace);
    }
    free(probed);
    free(part);
    free(probes);
    return answer;
}
