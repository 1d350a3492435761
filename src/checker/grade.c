#include "checker/grade.h"

#include "checker/runner.h"
#include "checker/source.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char PROGRAM[] = "student.exe"; // Windows needs the ending, and the others don't mind

// For all of an exercise's cases together. The runner has a limit for each.
static const ProcessAge EXERCISE_LIMIT = {.wall = 20, .busy = 3};

// A function that says TODO to this many cases, and nothing else, is a stub.
enum { STUB_CASES = 50 };

struct Grader {
    Workshop workshop;
    Cases cases[EXERCISE_COUNT];
    Got got[MAX_CASES];
};

Grader *grader_open(Error *error) {
    Grader *grader = malloc(sizeof *grader);
    if (!grader) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (!workshop_open(&grader->workshop, error)) {
        free(grader);
        return NULL;
    }
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        cases_make(&grader->cases[i], &EXERCISES[i]);
    }
    return grader;
}

void grader_close(Grader *grader) {
    workshop_close(&grader->workshop);
    free(grader);
}

static Verdict compile_error(const Error *reason) {
    return (Verdict){.result = RESULT_COMPILE_ERROR, .hint = text_format("%s", reason->message)};
}

Grade grade_refusal(const Error *reason) {
    Grade grade = {0};
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        grade.verdicts[i] = compile_error(reason);
    }
    return grade;
}

int grade_count(const Grade *grade, Result result) {
    int count = 0;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        count += grade->verdicts[i].result == result;
    }
    return count;
}

static Verdict judge(const Exercise *exercise, Case input, const Answer *answer) {
    Verdict verdict = {RESULT_FAIL, true, input, .printed = answer->printed};
    if (answer->kind == ANSWER_VALUE) {
        verdict.got = exercise_answer_text(exercise, answer->value);
    } else if (answer->kind == ANSWER_TODO) {
        verdict.got = text_format("TODO");
        verdict.hint = text_format("It comes to a `return TODO;` in %s.", answer->detail.text);
    } else {
        verdict.result = answer->kind == ANSWER_CRASH ? RESULT_CRASH : RESULT_TIMEOUT;
        verdict.hint = text_format("It %s.", answer->detail.text);
    }
    if (answer->divided_by_zero && exercise->task != TASK_HIT && input.dx == 0) {
        text_append(&verdict.hint, "%sDividing by zero speed: deal with dx == 0 first.",
                    verdict.hint.text[0] ? " " : "");
    }
    return verdict;
}

static Verdict not_started(const Exercise *exercise, const char *unwritten) {
    Verdict verdict = {.result = RESULT_TODO};
    if (strcmp(unwritten, exercise->name) != 0) {
        verdict.hint = text_format("It calls %s, which is not written yet.", unwritten);
    }
    return verdict;
}

static Answer ask_in_time(Runner *runner, const Exercise *exercise, Case input) {
    ProcessAge age = process_age(runner->process);
    if (age.wall > EXERCISE_LIMIT.wall || age.busy > EXERCISE_LIMIT.busy) {
        return (Answer){ANSWER_TIMEOUT, .detail = {"is far too slow: it needs no loop or sleep"}};
    }
    return runner_ask(runner, exercise, input);
}

// Goes on past a wrong answer, because a diagnosis needs them all.
static Verdict try_cases(Grader *grader, Runner *runner, int index, const char *source) {
    const Exercise *exercise = &EXERCISES[index];
    const Cases *cases = &grader->cases[index];
    Verdict verdict = {.result = RESULT_PASS};
    int unanswered = 0;
    for (int i = 0; i < cases->count; i++) {
        Case input = cases->items[i];
        Answer answer = ask_in_time(runner, exercise, input);
        if (answer.kind == ANSWER_CRASH || answer.kind == ANSWER_TIMEOUT) {
            return judge(exercise, input, &answer);
        }
        unanswered += answer.kind == ANSWER_TODO;
        if (unanswered == i + 1 && unanswered == STUB_CASES) {
            return not_started(exercise, answer.detail.text);
        }
        grader->got[i] =
            (Got){answer.kind == ANSWER_TODO ? NAN : answer.value, answer.divided_by_zero};
        double expected = exercise_answer(exercise, input, exercise->edges);
        if (!verdict.has_input && !exercise_same_answer(grader->got[i].value, expected)) {
            verdict = judge(exercise, input, &answer);
        }
    }
    if (verdict.result == RESULT_FAIL && unanswered == 0) {
        const char *hint = mistakes_diagnose(exercise, cases, grader->got, source);
        verdict.hint = hint ? text_format("%s", hint) : verdict.hint;
    }
    return verdict;
}

// Each exercise gets a fresh process, which no other has had the chance to damage.
static bool run_exercise(Grader *grader, int index, const char *source, Verdict *verdict,
                         Error *error) {
    Runner runner;
    if (!runner_start(&runner, &grader->workshop, PROGRAM, error)) {
        return false;
    }
    *verdict = try_cases(grader, &runner, index, source);
    runner_stop(&runner);
    return true;
}

static bool build_and_run_exercise(Grader *grader, int index, const char *path, const char *source,
                                   Verdict *verdict, Error *error) {
    if (!workshop_start_build(&grader->workshop, source, path, PROGRAM, error)) {
        return false;
    }
    Error reason;
    if (workshop_finish_build(&grader->workshop, &reason) != BUILD_DONE) {
        *verdict = compile_error(&reason);
        return true;
    }
    return run_exercise(grader, index, source, verdict, error);
}

bool grader_check(Grader *grader, const char *path, const char *text, Grade *grade, Error *error) {
    if (!workshop_start_build(&grader->workshop, text, path, PROGRAM, error)) {
        return false;
    }
    Error reason = {""};
    BuildState whole = workshop_finish_build(&grader->workshop, &reason);
    *grade = grade_refusal(&reason);
    for (int i = 0; i < EXERCISE_COUNT && whole != BUILD_STUCK && !process_interrupted(); i++) {
        char *part = source_keep_only(text, EXERCISES[i].name);
        if (!part) {
            return error_set(error, "out of memory");
        }
        Verdict *verdict = &grade->verdicts[i];
        bool ran = whole == BUILD_DONE
                       ? run_exercise(grader, i, part, verdict, error)
                       : build_and_run_exercise(grader, i, path, part, verdict, error);
        free(part);
        if (!ran) {
            return false;
        }
    }
    if (whole != BUILD_DONE && grade_count(grade, RESULT_COMPILE_ERROR) == 0) {
        grade->stray_error = text_format("%s", reason.message);
    }
    return true;
}
