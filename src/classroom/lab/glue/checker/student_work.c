// The list of exercises, and the mark for one of them.
#include "classroom/checker/c/saved.h"
#include "classroom/checker/c/source.h"
#include "classroom/checker/gradebook.h"
#include "classroom/marking/names.h"
#include "lab.h"

#include <stdlib.h>
#include <string.h>

const Cases *lab_cases(void) {
    static const Cases *cases;
    if (!cases && !(cases = cases_make_all())) {
        abort();
    }
    return cases;
}

static const char *kind_name(CollideKind kind) {
    static const char *const NAMES[] = {
        [COLLIDE_POINT] = "point", [COLLIDE_CIRCLE] = "circle", [COLLIDE_RECT] = "rect"};
    return NAMES[kind];
}

static Phrase handout_name(bool optional) {
    return text_format("%s.%s", optional ? "extra" : "exercises",
                       LANGUAGES[page_toolchain.language].ending);
}

const char *EXPORTED(lab_exercises)(void) {
    static const char *const TAKES[] = {
        [TAKES_NO_MORE] = "", [TAKES_DX] = "dx", [TAKES_AXIS] = "axis", [TAKES_WALLS] = "walls"};
    Buffer *reply = reply_start();
    reply_number(reply, "maxSourceBytes", MAX_SOURCE_BYTES);
    buffer_add(reply, "\"exercises\":[");
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const Exercise *exercise = &EXERCISES[i];
        buffer_add(reply, "{");
        reply_number(reply, "index", i);
        reply_text(reply, "name", exercise->name);
        reply_text(reply, "file", handout_name(exercise->optional).text);
        reply_flag(reply, "isExtra", exercise->optional);
        reply_text(reply, "returns", exercise->task->returns);
        reply_text(reply, "takes", TAKES[exercise->task->takes]);
        reply_text(reply, "kindA", kind_name(exercise->kind_a));
        reply_text(reply, "kindB", kind_name(exercise->kind_b));
        reply_text(reply, "nameA", exercise->name_a);
        reply_text(reply, "nameB", exercise->name_b);
        reply_close(reply, "},");
    }
    return reply_close(reply, "]}");
}

static const char *reply_set(ExerciseSet set) {
    Buffer *reply = reply_start();
    buffer_add(reply, "\"indexes\":[");
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (exercise_is_in(&EXERCISES[i], set)) {
            buffer_format(reply, "%d,", i);
        }
    }
    return reply_close(reply, "]}");
}

const char *EXPORTED(lab_exercises_named)(const char *names) {
    ExerciseSet set;
    Error error;
    return exercises_read(names, &set, &error) ? reply_set(set) : reply_error(&error);
}

const char *EXPORTED(lab_exercises_in)(const char *source) {
    return reply_set(grade_exercises_in(page_toolchain.language, source));
}

// Gives an error unless the file may be a student's work.
const char *EXPORTED(lab_file_problem)(const char *name, const char *source) {
    Language language = page_toolchain.language;
    Outline outline = language_outline(language, source);
    bool is_work = false;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        is_work = is_work || outline_find(&outline, EXERCISES[i].name) ||
                  (name_is_in(name, language) && strstr(source, EXERCISES[i].name));
    }
    const char *why = name_why_other_work(name, language);
    if (is_work && !why) {
        return reply_close(reply_start(), "}");
    }
    Error error;
    error_set(&error, "%s %s. Open your %s.", name,
              why ? why : "has no answer to an exercise in it", handout_name(false).text);
    return reply_error(&error);
}

// The lines on which each function starts and ends.
const char *EXPORTED(lab_outline)(const char *source) {
    Outline outline = language_outline(page_toolchain.language, source);
    Buffer *reply = reply_start();
    buffer_add(reply, "\"functions\":[");
    for (const Function *next = outline.functions; next < outline.functions + outline.count;
         next++) {
        buffer_add(reply, "{");
        reply_text(reply, "name", token_text(next->name).text);
        reply_number(reply, "first", source_line_at(source, next->name.start));
        reply_number(reply, "last", source_line_at(source, next->end - 1));
        reply_close(reply, "},");
    }
    return reply_close(reply, "]}");
}

static void add_evidence(Buffer *reply, const Exercise *exercise, const Mark *mark) {
    Evidence evidence = gradebook_evidence(exercise, mark);
    reply_text(reply, "input", evidence.input.text);
    reply_text(reply, "expected", evidence.expected.text);
    reply_text(reply, "got", mark->got_text.text);
    reply_text(reply, "printed", mark->printed.text);
    reply_text(reply, "sums", evidence.sums.text);
    reply_text(reply, "warnings", mark->warnings.text);
    double numbers[CASE_NUMBERS];
    memcpy(numbers, &mark->input, sizeof numbers);
    buffer_add(reply, "\"numbers\":[");
    for (int i = 0; mark->has_input && i < CASE_NUMBERS; i++) {
        buffer_format(reply, "%.17g,", numbers[i]);
    }
    reply_close(reply, "],");
}

static void add_diagnosis(Buffer *reply, const Mark *mark) {
    reply_text(reply, "hint", mark->diagnosis.hint.text);
    reply_number(reply, "line", mark->diagnosis.line);
}

static const char *reply_mark(const Grade *grade, const Exercise *exercise) {
    const Mark *mark = grade_mark(grade, exercise);
    Buffer *reply = reply_start();
    reply_text(reply, "result", RESULT_NAMES[mark->result]);
    reply_flag(reply, "awaitsHint", mark->awaits_hint);
    add_diagnosis(reply, mark);
    add_evidence(reply, exercise, mark);
    buffer_add(reply, "\"trace\":");
    trace_add_json(reply, &mark->trace);
    buffer_add(reply, ",\"badLines\":[");
    for (int i = 0; i < grade->bad_line_count; i++) {
        buffer_add(reply, "{");
        add_diagnosis(reply, &grade->bad_lines[i]);
        reply_close(reply, "},");
    }
    return reply_close(reply, "]}");
}

const char *EXPORTED(lab_check)(char *source, int index, bool is_for_verdicts) {
    const Exercise *exercise = &EXERCISES[index];
    saved_tidy(source);
    Work work = {source, NULL, exercise_bit(exercise), is_for_verdicts};
    Grade grade = {0};
    Error error;
    const char *reply = grade_work(&grade, &work, lab_cases(), &page_toolchain, &error)
                            ? reply_mark(&grade, exercise)
                            : reply_error(&error);
    grade_free(&grade);
    return reply;
}
