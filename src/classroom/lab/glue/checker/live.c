// One input at a time, for the shape that is dragged, the error map and the game. The page writes
// the input where lab_input points.
#include "classroom/checker/gradebook.h"
#include "lab.h"

// In the order of SHADES, in lab/checker/types.ts.
typedef enum {
    SHADE_RIGHT_MISS,
    SHADE_RIGHT_HIT,
    SHADE_FALSE_HIT,
    SHADE_FALSE_MISS,
    SHADE_WRONG_NUMBER, // a hit for both, but not the same one
    SHADE_NO_ANSWER,
    SHADE_NOT_ASKED, // the handout promises that no input is like this
} Shade;

static Case input;

Case *EXPORTED(lab_input)(void) {
    return &input;
}

static bool is_asked(const Exercise *exercise) {
    const Task *task = exercise->task;
    Case copy = input;
    Random random = {1};
    return task->takes != TAKES_DX || !task->prepare || task->prepare(&copy, &random);
}

// Whether an answer says that the shapes meet.
static bool means_hit(const Exercise *exercise, double answer) {
    if (exercise->task == &TASK_HIT) {
        return answer != 0;
    }
    if (exercise->task == &TASK_SNAP || exercise->task == &TASK_BOUNCE) {
        return !exercise_same_answer(answer, input.a.x + input.dx);
    }
    return answer >= 0;
}

static Shade shade_of(const Exercise *exercise, const Answer *answer) {
    if (answer->kind != ANSWER_VALUE) {
        return SHADE_NO_ANSWER;
    }
    double right = exercise_answer(exercise, input, exercise->edges);
    bool hits = means_hit(exercise, right);
    if (exercise_same_answer(answer->value, right)) {
        return hits ? SHADE_RIGHT_HIT : SHADE_RIGHT_MISS;
    }
    if (means_hit(exercise, answer->value) == hits) {
        return SHADE_WRONG_NUMBER;
    }
    return hits ? SHADE_FALSE_MISS : SHADE_FALSE_HIT;
}

// With no student to ask, the answer is the right one.
static Answer ask(const Exercise *exercise, bool asks_student) {
    return asks_student
               ? page_toolchain.call(NULL, exercise, 0, &input)
               : (Answer){ANSWER_VALUE, .value = exercise_answer(exercise, input, exercise->edges)};
}

Shade EXPORTED(lab_shade)(int index, bool asks_student) {
    const Exercise *exercise = &EXERCISES[index];
    if (!is_asked(exercise)) {
        return SHADE_NOT_ASKED;
    }
    Answer answer = ask(exercise, asks_student);
    return shade_of(exercise, &answer);
}

const char *EXPORTED(lab_try)(int index, bool asks_student) {
    const Exercise *exercise = &EXERCISES[index];
    bool asked = is_asked(exercise);
    Answer answer = ask(exercise, asks_student && asked);
    bool has_value = answer.kind == ANSWER_VALUE;
    Mark mark = {.result = RESULT_FAIL, .has_input = true, .input = input, .got = answer.value};
    Evidence evidence = gradebook_evidence(exercise, &mark);
    Buffer *reply = reply_start();
    reply_number(reply, "shade", asked ? shade_of(exercise, &answer) : SHADE_NOT_ASKED);
    reply_text(reply, "input", evidence.input.text);
    reply_text(reply, "expected", evidence.expected.text);
    reply_text(reply, "sums", evidence.sums.text);
    reply_text(reply, "seeIt", evidence.see_it.text);
    reply_text(reply, "got", has_value ? exercise_answer_text(exercise, answer.value).text : "");
    reply_text(reply, "accident", has_value ? "" : answer_accident(&answer).text);
    reply_text(reply, "printed", answer.printed.text);
    return reply_close(reply, "}");
}
