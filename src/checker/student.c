#include "checker/student.h"

#include "checker/runner.h"
#include "checker/source.h"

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
    char *text; // as last read; NULL if it could not be
    Stage stage;
    Workshop workshop;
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
    char *text = stage == STAGE_BUILDING_ALL ? strdup(student->text)
                                             : source_keep_only(student->text, FUNCTION);
    bool started = text ? workshop_start_build(&student->workshop, text, student->path.text,
                                               PROGRAMS[!student->in_use], error)
                        : error_set(error, "out of memory");
    free(text);
    student->stage = stage;
    return started ? STUDENT_SAME : broken(student, error);
}

static StudentNews after_build(Student *student, BuildState state, Error *error) {
    if (state == BUILD_BUSY) {
        return STUDENT_SAME;
    }
    if (state == BUILD_REFUSED && student->stage == STAGE_BUILDING_ALL) {
        return start_build(student, STAGE_BUILDING_PART, error);
    }
    if (state != BUILD_DONE ||
        !runner_start(&student->newcomer, &student->workshop, PROGRAMS[!student->in_use], error)) {
        return broken(student, error);
    }
    runner_send(&student->newcomer, exercise_find(FUNCTION), PROBE);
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
    StudentNews news = start_build(student, STAGE_BUILDING_ALL, error);
    while (is_building(student)) {
        news = after_build(student, workshop_finish_build(&student->workshop, error), error);
    }
    if (news == STUDENT_BROKEN) {
        return false;
    }
    runner_wait(&student->newcomer);
    return after_probe(student, error) == STUDENT_RELOADED;
}

Student *student_open(const char *path, Error *error) {
    Student *student = calloc(1, sizeof *student);
    if (!student) {
        error_set(error, "out of memory");
        return NULL;
    }
    student->path = path_join("", path);
    if (!workshop_open(&student->workshop, error) || !(student->text = source_read(path, error)) ||
        !load_now(student, error)) {
        student_close(student);
        return NULL;
    }
    return student;
}

bool student_can_compile(void) {
    Workshop workshop;
    Error ignored;
    bool opened = workshop_open(&workshop, &ignored);
    workshop_close(&workshop);
    return opened;
}

// Compares the text itself, since a file's time can miss two saves in one second.
static bool read_anew(Student *student, Error *error) {
    char *text = source_read(student->path.text, error);
    bool changed = text && student->text ? strcmp(text, student->text) != 0 : text != student->text;
    free(student->text);
    student->text = text;
    return changed;
}

StudentNews student_poll(Student *student, Error *error) {
    if (read_anew(student, error)) {
        workshop_cancel_build(&student->workshop);
        runner_stop(&student->newcomer);
        student->stage = STAGE_UNREADABLE;
        return student->text ? start_build(student, STAGE_BUILDING_ALL, error) : STUDENT_SAME;
    }
    if (student->stage == STAGE_UNREADABLE) {
        student->stage = STAGE_IDLE;
        return STUDENT_BROKEN;
    }
    if (is_building(student)) {
        return after_build(student, workshop_poll_build(&student->workshop, error), error);
    }
    if (student->stage == STAGE_PROBING && runner_poll(&student->newcomer)) {
        return after_probe(student, error);
    }
    return STUDENT_SAME;
}

bool student_rects_hit(Student *student, CollideRect a, CollideRect b, bool *hit, Error *error) {
    if (!student->runner.process &&
        !runner_start(&student->runner, &student->workshop, PROGRAMS[student->in_use], error)) {
        return false;
    }
    const Exercise *exercise = exercise_find(FUNCTION);
    Case input = {{a.x, a.y, a.w, a.h, 0}, {b.x, b.y, b.w, b.h, 0}, 0};
    Answer answer = runner_ask(&student->runner, exercise, input);
    if (answer.kind != ANSWER_VALUE) {
        return error_set(error, "%s %s. Its inputs were %s", FUNCTION,
                         answer.kind == ANSWER_TODO ? "came to `return TODO;`" : answer.detail.text,
                         exercise_input_text(exercise, input).text);
    }
    *hit = answer.value != 0;
    return true;
}

void student_close(Student *student) {
    if (student) {
        runner_stop(&student->runner);
        runner_stop(&student->newcomer);
        workshop_close(&student->workshop);
        free(student->text);
        free(student);
    }
}
