#include "classroom/checker/exercise.h"

#include "base/array.h"
#include "notation/notation.h"

#include <limits.h>
#include <math.h>
#include <string.h>

// C that is true when the shadows of a and b meet on an axis, with <= or < for COMPARED.
#define MEET(AXIS, SIZE, COMPARED)                                                                 \
    "(b." AXIS COMPARED "a." AXIS " + a." SIZE " && a." AXIS COMPARED "b." AXIS " + b." SIZE ")"
#define TOUCH_X MEET("x", "w", " <= ")
#define TOUCH_Y MEET("y", "h", " <= ")
#define OVERLAP MEET("x", "w", " < ") " && " MEET("y", "h", " < ")

const Exercise EXERCISES[] = {
    {"point_in_rect", &TASK_HIT, COLLIDE_TOUCH, COLLIDE_POINT, COLLIDE_RECT, false, "p", "r",
     "return b.x <= a.x && a.x <= b.x + b.w && b.y <= a.y && a.y <= b.y + b.h;"},
    {"rects_hit", &TASK_HIT, COLLIDE_TOUCH, COLLIDE_RECT, COLLIDE_RECT, false, "a", "b",
     "return " TOUCH_X " && " TOUCH_Y ";"},
    {"rects_overlap", &TASK_HIT, COLLIDE_OVERLAP, COLLIDE_RECT, COLLIDE_RECT, false, "a", "b",
     "return " OVERLAP ";"},
    {"point_in_circle", &TASK_HIT, COLLIDE_TOUCH, COLLIDE_POINT, COLLIDE_CIRCLE, false, "p", "c",
     "return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= b.r * b.r;"},
    {"circles_hit", &TASK_HIT, COLLIDE_TOUCH, COLLIDE_CIRCLE, COLLIDE_CIRCLE, false, "a", "b",
     "return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= (a.r + b.r) * (a.r + b.r);"},
    {"circle_hits_rect", &TASK_HIT, COLLIDE_TOUCH, COLLIDE_CIRCLE, COLLIDE_RECT, false, "c", "r",
     "a.x -= __builtin_fmin(__builtin_fmax(a.x, b.x), b.x + b.w); "
     "a.y -= __builtin_fmin(__builtin_fmax(a.y, b.y), b.y + b.h); "
     "return a.x * a.x + a.y * a.y <= a.r * a.r;"},
    {"snap_x", &TASK_SNAP, COLLIDE_OVERLAP, COLLIDE_RECT, COLLIDE_RECT, false, "box", "wall",
     "a.x += dx; "
     "if (" OVERLAP ") return dx > 0 ? b.x - a.w : b.x + b.w; "
     "return a.x;"},
    {"sweep_x", &TASK_SWEEP, COLLIDE_TOUCH, COLLIDE_RECT, COLLIDE_RECT, false, "box", "wall",
     "if (" TOUCH_X " && " TOUCH_Y ") return 0; "
     "if (!" TOUCH_Y " || dx == 0) return -1; "
     "dx = (dx > 0 ? b.x - (a.x + a.w) : b.x + b.w - a.x) / dx; "
     "return dx >= 0 && dx <= 1 ? dx : -1;"},
    {"first_hit", &TASK_FIRST_HIT, COLLIDE_TOUCH, COLLIDE_RECT, COLLIDE_RECT, true, "box", "walls",
     NULL},
    {"bounce_x", &TASK_BOUNCE, COLLIDE_OVERLAP, COLLIDE_RECT, COLLIDE_RECT, true, "box", "wall",
     NULL},
    {"shadow_overlap", &TASK_SHADOWS, COLLIDE_TOUCH, COLLIDE_RECT, COLLIDE_RECT, true, "a", "b",
     NULL},
};

const int EXERCISE_COUNT = COUNT_OF(EXERCISES);
_Static_assert(COUNT_OF(EXERCISES) <= CHAR_BIT * sizeof(ExerciseSet), "each needs a bit");

ExerciseSet exercise_bit(const Exercise *exercise) {
    return (ExerciseSet)1 << (exercise - EXERCISES);
}

bool exercise_is_in(const Exercise *exercise, ExerciseSet set) {
    return (set & exercise_bit(exercise)) != 0;
}

int exercises_count(ExerciseSet set) {
    return __builtin_popcountll(set);
}

ExerciseSet exercises_of_handout(bool optional) {
    ExerciseSet set = 0;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        set |= EXERCISES[i].optional == optional ? exercise_bit(&EXERCISES[i]) : 0;
    }
    return set;
}

const Exercise *exercise_find(const char *name) {
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (strcmp(name, EXERCISES[i].name) == 0) {
            return &EXERCISES[i];
        }
    }
    return NULL;
}

bool exercises_read(const char *names, ExerciseSet *set, Error *error) {
    const char *known[COUNT_OF(EXERCISES) + 1] = {NULL};
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        known[i] = EXERCISES[i].name;
    }
    *set = 0;
    for (names += strspn(names, ", "); *names; names += strspn(names, ", ")) {
        int length = (int)strcspn(names, ", ");
        Phrase name = text_format("%.*s", length, names);
        int index;
        if (!text_to_choice(name.text, known, &index)) {
            return error_set(error, "no exercise is called '%s'; choose from %s", name.text,
                             text_choices(known).text);
        }
        *set |= exercise_bit(&EXERCISES[index]);
        names += length;
    }
    return *set != 0 || error_set(error, "name an exercise: %s", text_choices(known).text);
}

CollideShape figure_shape(CollideKind kind, Figure figure) {
    switch (kind) {
    case COLLIDE_POINT:
        return (CollideShape){kind, .point = {figure.x, figure.y}};
    case COLLIDE_CIRCLE:
        return (CollideShape){kind, .circle = {figure.x, figure.y, figure.r}};
    default:
        return (CollideShape){kind, .rect = {figure.x, figure.y, figure.w, figure.h}};
    }
}

Figure case_wall(const Case *input, int index) {
    return index == 0 ? input->b : input->more[index - 1];
}

int case_wall_count(const Case *input) {
    int count = 0;
    while (count < MAX_WALLS && case_wall(input, count).w > 0) {
        count++;
    }
    return count;
}

double exercise_answer(const Exercise *exercise, Case input, CollideEdges edges) {
    return exercise->task->answer(exercise, &input, edges);
}

bool exercise_same_answer(double a, double b) {
    return fabs(a - b) <= 1e-4;
}

Phrase exercise_answer_text(const Exercise *exercise, double answer) {
    if (exercise->task == &TASK_HIT) {
        return text_format("%s", answer != 0 ? "true" : "false");
    }
    return isnan(answer) ? text_format("nan") : text_format("%.9g", answer + 0.0);
}

static Phrase figure_text(CollideKind kind, Figure figure) {
    return text_format("%s", notation_shape(figure_shape(kind, figure)).text);
}

// The second shape, or every wall.
static Phrase others_text(const Exercise *exercise, const Case *input) {
    Phrase text = {""};
    int count = exercise->task->takes == TAKES_WALLS ? case_wall_count(input) : 1;
    for (int i = 0; i < count; i++) {
        text_append(&text, "%s%s", i ? " " : "",
                    figure_text(exercise->kind_b, case_wall(input, i)).text);
    }
    return text;
}

static Phrase shapes_text(const Exercise *exercise, const Case *input) {
    Phrase others = others_text(exercise, input);
    return text_format("%s%s%s", figure_text(exercise->kind_a, input->a).text,
                       others.text[0] ? " " : "", others.text);
}

Phrase exercise_case_text(const Exercise *exercise, Case input) {
    Phrase text = shapes_text(exercise, &input);
    if (exercise->task->takes == TAKES_DX) {
        text_append(&text, " %s,0", text_number(input.dx).text);
    } else if (exercise->task->takes == TAKES_AXIS) {
        text_append(&text, " %g,%g", input.axis.x, input.axis.y);
    }
    return text;
}

Phrase exercise_input_text(const Exercise *exercise, Case input) {
    Takes takes = exercise->task->takes;
    Phrase text = text_format(takes == TAKES_WALLS ? "%s = %s, %s = {%s}" : "%s = %s, %s = %s",
                              exercise->name_a, figure_text(exercise->kind_a, input.a).text,
                              exercise->name_b, others_text(exercise, &input).text);
    if (takes == TAKES_DX) {
        text_append(&text, ", dx = %s", text_number(input.dx).text);
    } else if (takes == TAKES_AXIS) {
        text_append(&text, ", axis = point:%g,%g", input.axis.x, input.axis.y);
    } else if (takes == TAKES_WALLS) {
        text_append(&text, ", count = %d", case_wall_count(&input));
    }
    return text;
}

Phrase exercise_lesson_command(const Exercise *exercise, Case input, double got) {
    const Task *task = exercise->task;
    if (!task->deciding_pair || (task->takes == TAKES_WALLS && case_wall_count(&input) == 0)) {
        return (Phrase){""};
    }
    Case pair = task->deciding_pair(exercise, &input, got);
    return text_format("flappy lesson pairs --shapes %s%s", shapes_text(exercise, &pair).text,
                       exercise->edges == COLLIDE_OVERLAP ? " --edges overlap" : "");
}
