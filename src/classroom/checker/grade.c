#include "classroom/checker/grade.h"

#include "classroom/checker/c/messages.h"
#include "classroom/checker/hints/hints.h"
#include "classroom/checker/language.h"

#include <stdlib.h>
#include <string.h>

const char *const RESULT_NAMES[] = {
    [RESULT_PASS] = "pass",       [RESULT_FAIL] = "fail",
    [RESULT_TODO] = "todo",       [RESULT_CRASH] = "crash",
    [RESULT_TIMEOUT] = "timeout", [RESULT_COMPILE_ERROR] = "compile-error",
};

typedef struct {
    Grade *grade;
    const Work *work;
    const Cases *cases;
    Tester tester;
    Language language;
    char *source;       // the work's, less its bad lines
    int bad_lines;      // how many of those there were
    Attempt **attempts; // for each exercise, or NULL
    Mark *marks;        // for each exercise
    ExerciseSet wrong;  // those that are written, and do not pass
} Grading;

static Mark compile_error(Diagnosis diagnosis) {
    return (Mark){.result = RESULT_COMPILE_ERROR, .diagnosis = diagnosis};
}

static Diagnosis explain_failure(const Grading *grading, CompileResult result, const char *source) {
    return result == COMPILE_REFUSED
               ? language_explain_refusal(grading->language, buffer_text(&grading->tester.messages),
                                          source)
               : (Diagnosis){.hint = {"The compiler did not finish in time."}};
}

static void quote_line(const Grading *grading, Mark *mark) {
    if (mark->diagnosis.line > 0) {
        mark->code = source_quote_line(grading->work->source, mark->diagnosis.line);
    }
}

static void add_bad_line(Grading *grading, Diagnosis diagnosis) {
    Grade *grade = grading->grade;
    size_t size = (size_t)(grade->bad_line_count + 1) * sizeof(Mark);
    Mark *grown = tester_got_memory(&grading->tester, realloc(grade->bad_lines, size));
    if (grown) {
        grade->bad_lines = grown;
        grown[grade->bad_line_count] = compile_error(diagnosis);
        quote_line(grading, &grown[grade->bad_line_count++]);
    }
}

// Compiles the whole file, or only what `exercise` uses. Bad lines are taken out as they are met.
static CompileResult compile(Grading *grading, const Exercise *exercise, Diagnosis *failure) {
    for (;;) {
        char *text = exercise
                         ? language_keep_only(grading->language, grading->source, exercise->name)
                         : strdup(grading->source);
        CompileResult result = tester_compile(&grading->tester, text, NULL);
        if (result != COMPILE_DONE) {
            *failure = explain_failure(grading, result, text);
        }
        free(text);
        Diagnosis found;
        char *mended =
            result == COMPILE_REFUSED && grading->bad_lines < MAX_BAD_LINES
                ? language_remove_bad_line(grading->language, grading->source,
                                           buffer_text(&grading->tester.messages), &found)
                : NULL;
        if (!mended) {
            return result;
        }
        free(grading->source);
        grading->source = mended;
        grading->bad_lines++;
        add_bad_line(grading, found);
    }
}

// The program must be compiled already.
static void attempt(Grading *grading, int index) {
    const Exercise *exercise = &EXERCISES[index];
    Attempt *made = tester_attempt(&grading->tester, exercise, &grading->cases[index]);
    grading->attempts[index] = made;
    if (made && made->wrong > 0 && !made->is_stub) {
        grading->wrong |= exercise_bit(exercise);
        char *part = language_keep_only(grading->language, grading->source, exercise->name);
        messages_add_warnings(buffer_text(&grading->tester.messages), part ? part : "",
                              &grading->marks[index].warnings);
        free(part);
    }
}

// Those to be checked, and any that they call: the mistake may lie there.
static ExerciseSet exercises_used(const Grading *grading) {
    ExerciseSet used = grading->work->exercises;
    Outline outline = language_outline(grading->language, grading->source);
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (exercise_is_in(&EXERCISES[i], grading->work->exercises)) {
            outline_need(&outline, EXERCISES[i].name);
        }
    }
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const Function *function = outline_find(&outline, EXERCISES[i].name);
        if (function && function->needed && EXERCISES[i].right_body) {
            used |= exercise_bit(&EXERCISES[i]);
        }
    }
    return used;
}

static void attempt_all(Grading *grading) {
    Diagnosis first = {0};
    CompileResult whole = compile(grading, NULL, &first);
    ExerciseSet used = exercises_used(grading);
    bool is_told = whole == COMPILE_DONE;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (!exercise_is_in(&EXERCISES[i], used)) {
            continue;
        }
        Diagnosis failure = first;
        CompileResult result =
            whole == COMPILE_REFUSED ? compile(grading, &EXERCISES[i], &failure) : whole;
        if (result == COMPILE_REFUSED) {
            grading->wrong |= exercise_bit(&EXERCISES[i]);
        }
        if (result == COMPILE_DONE) {
            attempt(grading, i);
        } else {
            grading->marks[i] = compile_error(failure);
            is_told = true;
        }
    }
    Outline outline = language_outline(grading->language, grading->source);
    const char *line = source_line_start(grading->source, first.line);
    const Function *owner = outline_function_at(&outline, line + strspn(line, " \t"));
    bool is_in_exercise = owner && exercise_find(token_text(owner->name).text);
    if (!is_told && !is_in_exercise) {
        add_bad_line(grading, first);
    }
}

// A function whose first line cannot be read was taken out as a bad line, but it is no todo.
static void look_among_bad_lines(const Grading *grading, const Exercise *exercise, Mark *mark) {
    for (int i = 0; i < grading->grade->bad_line_count; i++) {
        const Mark *bad = &grading->grade->bad_lines[i];
        if (source_mentions(bad->code.text, exercise->name) &&
            !source_mentions(grading->source, exercise->name)) {
            *mark = compile_error(bad->diagnosis);
        }
    }
}

static void mark_all(Grading *grading) {
    Mark *marks = grading->marks;
    Hinter hinter = {&grading->tester, grading->cases, grading->source, grading->wrong,
                     grading->work->is_for_verdicts};
    for (int i = 0; i < EXERCISE_COUNT && !grading->tester.stopped; i++) {
        if (!exercise_is_in(&EXERCISES[i], grading->work->exercises)) {
            continue;
        }
        hints_mark(&hinter, &EXERCISES[i], grading->attempts[i], &marks[i]);
        if (grading->attempts[i] && grading->attempts[i]->was_refused) {
            paragraph_add(&marks[i].diagnosis.hint,
                          "It tried to reach a file outside its own folder, another program or the "
                          "network. That is not allowed, and was stopped.");
        }
        if (marks[i].result == RESULT_TODO) {
            look_among_bad_lines(grading, &EXERCISES[i], &marks[i]);
        }
        quote_line(grading, &marks[i]);
    }
}

// Keeps the marks that the work was for, and drops those of the exercises that it only called.
static bool keep_marks(Grade *grade, const Mark *marks, ExerciseSet exercises, Error *error) {
    if (!grade->marks && !(grade->marks = calloc((size_t)EXERCISE_COUNT, sizeof(Mark)))) {
        return error_set(error, "out of memory");
    }
    for (int i = 0; i < EXERCISE_COUNT && marks; i++) {
        if (exercise_is_in(&EXERCISES[i], exercises)) {
            grade->marks[i] = marks[i];
        }
    }
    grade->checked |= exercises;
    return true;
}

bool grade_work(Grade *grade, const Work *work, const Cases *cases, const Toolchain *toolchain,
                Error *error) {
    Grading grading = {grade,
                       work,
                       cases,
                       {toolchain, work->headers, .error = error},
                       toolchain->language,
                       .source = strdup(work->source)};
    Tester *tester = &grading.tester;
    grading.attempts = calloc((size_t)EXERCISE_COUNT, sizeof(Attempt *));
    grading.marks = calloc((size_t)EXERCISE_COUNT, sizeof(Mark));
    if (tester_got_memory(tester, grading.source) && tester_got_memory(tester, grading.attempts) &&
        tester_got_memory(tester, grading.marks)) {
        attempt_all(&grading);
        mark_all(&grading);
    }
    bool done = !tester->stopped && keep_marks(grade, grading.marks, work->exercises, error);
    for (int i = 0; i < EXERCISE_COUNT && grading.attempts; i++) {
        free(grading.attempts[i]);
    }
    free(grading.attempts);
    free(grading.marks);
    free(grading.source);
    buffer_free(&tester->messages);
    return done;
}

bool grade_refuse(Grade *grade, ExerciseSet exercises, Result result, const char *reason,
                  Error *error) {
    if (!keep_marks(grade, NULL, exercises, error)) {
        return false;
    }
    Diagnosis diagnosis = {0};
    paragraph_add(&diagnosis.hint, "%s", reason);
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (exercise_is_in(&EXERCISES[i], exercises)) {
            grade->marks[i] = (Mark){result, .diagnosis = diagnosis};
        }
    }
    return true;
}

bool grade_awaits_hint(const Grade *grade) {
    for (const Exercise *next = EXERCISES; next < EXERCISES + EXERCISE_COUNT; next++) {
        const Mark *mark = grade_mark(grade, next);
        if (mark && mark->awaits_hint) {
            return true;
        }
    }
    return false;
}

void grade_free(Grade *grade) {
    free(grade->marks);
    free(grade->bad_lines);
    *grade = (Grade){0};
}

// A student's own helper may have an extra's name by chance. But then one of the first exercises
// calls it, or in C it does not start with a Rect, as every extra does.
static bool has_an_extra(Outline *outline) {
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (!EXERCISES[i].optional) {
            outline_need(outline, EXERCISES[i].name);
        }
    }
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const Function *function = outline_find(outline, EXERCISES[i].name);
        if (function && !function->needed &&
            (function->name.language != LANGUAGE_C ||
             token_is_any(token_after(token_after(function->name)), "Rect const"))) {
            return true;
        }
    }
    return false;
}

// A file of extras may have a few of the first exercises copied into it, to call.
ExerciseSet grade_exercises_in(Language language, const char *source) {
    ExerciseSet required = exercises_of_handout(false);
    ExerciseSet optional = exercises_of_handout(true);
    ExerciseSet defined = 0;
    Outline outline = language_outline(language, source);
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        defined |= outline_find(&outline, EXERCISES[i].name) ? exercise_bit(&EXERCISES[i]) : 0;
    }
    if (source_mentions(source, "\"extra.h\" \"Extra.h\"")) {
        return (defined & required) == required ? required | optional : optional;
    }
    if ((defined & optional) != optional && !has_an_extra(&outline)) {
        return required;
    }
    bool has_most = 2 * exercises_count(defined & required) > exercises_count(required);
    return has_most ? required | optional : optional;
}

const Mark *grade_mark(const Grade *grade, const Exercise *exercise) {
    return exercise_is_in(exercise, grade->checked) ? &grade->marks[exercise - EXERCISES] : NULL;
}

int grade_passed(const Grade *grade, ExerciseSet exercises) {
    int count = 0;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (exercise_is_in(&EXERCISES[i], exercises & grade->checked) &&
            grade->marks[i].result == RESULT_PASS) {
            count++;
        }
    }
    return count;
}
