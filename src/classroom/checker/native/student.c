#include "classroom/checker/student.h"

#include "classroom/checker/c/bad_lines.h"
#include "classroom/checker/c/compile_error.h"
#include "classroom/checker/c/program.h"
#include "classroom/checker/c/source.h"
#include "classroom/checker/native/read.h"
#include "classroom/checker/native/runner.h"
#include "classroom/marking/names.h"

#include <stdlib.h>
#include <string.h>

static const char FUNCTION[] = "rects_hit";

// New code is built beside the old, which may have to be started again at any moment.
static const char *const PROGRAMS[] = {"first.exe", "second.exe"};

// Any start on the exercise answers this, and a stub does not.
static const Case PROBE = {.a = {0, 0, 2, 2, 0}, .b = {1, 1, 2, 2, 0}};

// A save goes through these stages in order, unless it passes or fails sooner.
typedef enum {
    STAGE_IDLE,
    STAGE_UNREADABLE, // the editor may be halfway through saving, so it gets one more look
    STAGE_BUILDING_ALL,
    STAGE_BUILDING_PART,
    STAGE_PROBING,
} Stage;

struct Student {
    Path path;
    FileStamp stamp;
    char *text;   // as last read; NULL if it could not be
    char *source; // the same, less its bad lines
    int bad_lines;
    Stage stage;
    Compiler compiler;
    int in_use; // which of PROGRAMS is the last good code
    Runner runner;
    Runner newcomer;
};

static StudentNews broken(Student *student, Error *error) {
    runner_stop(&student->newcomer);
    student->stage = STAGE_IDLE;
    error_prefix(error, "%s: ", student->path.text);
    return STUDENT_BROKEN;
}

static StudentNews start_build(Student *student, Stage stage, Error *error) {
    char *part = NULL;
    if (student->source) {
        part = stage == STAGE_BUILDING_ALL ? strdup(student->source)
                                           : source_keep_only(student->source, FUNCTION);
    }
    Buffer text = {.failed = !part};
    program_of_source(&text, part ? part : "");
    bool started = text.failed ? error_set(error, "out of memory")
                               : compiler_start(&student->compiler, buffer_text(&text), NULL,
                                                PROGRAMS[!student->in_use], error);
    buffer_free(&text);
    free(part);
    student->stage = stage;
    return started ? STUDENT_SAME : broken(student, error);
}

static StudentNews start_on_text(Student *student, Error *error) {
    free(student->source);
    student->source = strdup(student->text);
    student->bad_lines = 0;
    return start_build(student, STAGE_BUILDING_ALL, error);
}

static StudentNews after_refusal(Student *student, Error *error) {
    const char *messages = buffer_text(&student->compiler.messages);
    Diagnosis diagnosis;
    char *mended = student->bad_lines++ < MAX_BAD_LINES
                       ? bad_line_remove(student->source, messages, &diagnosis)
                       : NULL;
    if (mended) {
        free(student->source);
        student->source = mended;
        return start_build(student, student->stage, error);
    }
    if (student->stage == STAGE_BUILDING_ALL) {
        return start_build(student, STAGE_BUILDING_PART, error);
    }
    error_set(error, "%s", compile_error_explain(messages, student->source).hint.text);
    return broken(student, error);
}

static StudentNews after_build(Student *student, Error *error) {
    if (student->compiler.result == COMPILE_REFUSED) {
        return after_refusal(student, error);
    }
    if (student->compiler.result != COMPILE_DONE) {
        error_set(error, "the compiler did not finish in time");
        return broken(student, error);
    }
    if (!runner_start(&student->newcomer, &student->compiler, PROGRAMS[!student->in_use], error)) {
        return broken(student, error);
    }
    runner_send(&student->newcomer, exercise_find(FUNCTION), 0, &PROBE);
    student->stage = STAGE_PROBING;
    return STUDENT_SAME;
}

// Code that crashes on the probe is let in: the game shows that with inputs of its own.
static StudentNews after_probe(Student *student, Error *error) {
    const Answer *answer = &student->newcomer.answer;
    if (answer->kind == ANSWER_TODO) {
        error_set(error, "%s is not written yet: it is missing, or still says `return TODO;`",
                  answer->detail.text);
        return broken(student, error);
    }
    runner_stop(&student->runner);
    student->runner = student->newcomer;
    student->newcomer = (Runner){0};
    student->in_use = !student->in_use;
    student->stage = STAGE_IDLE;
    return STUDENT_RELOADED;
}

static bool is_building(const Student *student) {
    return student->stage == STAGE_BUILDING_ALL || student->stage == STAGE_BUILDING_PART;
}

static bool load_now(Student *student, Error *error) {
    StudentNews news = start_on_text(student, error);
    while (is_building(student)) {
        compiler_wait(&student->compiler);
        news = after_build(student, error);
    }
    if (news == STUDENT_BROKEN) {
        return false;
    }
    runner_wait(&student->newcomer);
    return after_probe(student, error) == STUDENT_RELOADED;
}

// True if the text is not what it was. The stamp does not show that a file has gone.
static bool read_anew(Student *student, Error *error) {
    const char *path = student->path.text;
    if (!file_may_have_changed(path, &student->stamp) && student->text &&
        path_kind(path) == PATH_IS_FILE) {
        return false;
    }
    char *text = read_source(path, error);
    bool changed = text && student->text ? strcmp(text, student->text) != 0 : text != student->text;
    free(student->text);
    student->text = text;
    return changed;
}

Student *student_open(const char *path, Error *error) {
    const char *other_work = name_why_other_work(path, LANGUAGE_C);
    if (other_work) {
        error_set(error, "%s %s", path, other_work);
        return NULL;
    }
    Student *student = calloc(1, sizeof *student);
    if (!student) {
        error_set(error, "out of memory");
        return NULL;
    }
    student->path = path_join("", path);
    bool opened = compiler_open(&student->compiler, process_can_confine(), error) &&
                  read_anew(student, error);
    if (opened) {
        compiler_begin_student(&student->compiler, path);
    }
    if (!opened || !load_now(student, error)) {
        student_close(student);
        return NULL;
    }
    return student;
}

bool student_can_compile(void) {
    Compiler compiler;
    Error ignored;
    if (!compiler_open(&compiler, process_can_confine(), &ignored)) {
        return false;
    }
    compiler_close(&compiler);
    return true;
}

StudentNews student_poll(Student *student, Error *error) {
    if (read_anew(student, error)) {
        compiler_cancel(&student->compiler);
        runner_stop(&student->newcomer);
        student->stage = STAGE_UNREADABLE;
        return student->text ? start_on_text(student, error) : STUDENT_SAME;
    }
    if (student->stage == STAGE_UNREADABLE) {
        student->stage = STAGE_IDLE;
        return STUDENT_BROKEN;
    }
    if (is_building(student) && compiler_poll(&student->compiler)) {
        return after_build(student, error);
    }
    if (student->stage == STAGE_PROBING && runner_poll(&student->newcomer)) {
        return after_probe(student, error);
    }
    return STUDENT_SAME;
}

bool student_rects_hit(Student *student, CollideRect a, CollideRect b, bool *hit, Error *error) {
    if (!student->runner.process &&
        !runner_start(&student->runner, &student->compiler, PROGRAMS[student->in_use], error)) {
        return false;
    }
    const Exercise *exercise = exercise_find(FUNCTION);
    Case input = {.a = {a.x, a.y, a.w, a.h, 0}, .b = {b.x, b.y, b.w, b.h, 0}};
    Answer answer = runner_ask(&student->runner, exercise, 0, &input);
    if (answer.kind != ANSWER_VALUE) {
        return error_set(error, "%s %s. Its inputs were %s", FUNCTION,
                         answer_accident(&answer).text, exercise_input_text(exercise, input).text);
    }
    *hit = answer.value != 0;
    return true;
}

void student_close(Student *student) {
    if (student) {
        runner_stop(&student->runner);
        runner_stop(&student->newcomer);
        compiler_close(&student->compiler);
        free(student->text);
        free(student->source);
        free(student);
    }
}
