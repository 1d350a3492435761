#include "checker/exercise.h"

#include "notation/notation.h"

#include <math.h>
#include <string.h>

const Exercise EXERCISES[EXERCISE_COUNT] = {
    {"point_in_rect", TASK_HIT, COLLIDE_TOUCH, COLLIDE_POINT, COLLIDE_RECT, "p", "r"},
    {"rects_hit", TASK_HIT, COLLIDE_TOUCH, COLLIDE_RECT, COLLIDE_RECT, "a", "b"},
    {"rects_overlap", TASK_HIT, COLLIDE_OVERLAP, COLLIDE_RECT, COLLIDE_RECT, "a", "b"},
    {"point_in_circle", TASK_HIT, COLLIDE_TOUCH, COLLIDE_POINT, COLLIDE_CIRCLE, "p", "c"},
    {"circles_hit", TASK_HIT, COLLIDE_TOUCH, COLLIDE_CIRCLE, COLLIDE_CIRCLE, "a", "b"},
    {"circle_hits_rect", TASK_HIT, COLLIDE_TOUCH, COLLIDE_CIRCLE, COLLIDE_RECT, "c", "r"},
    {"snap_x", TASK_SNAP, COLLIDE_OVERLAP, COLLIDE_RECT, COLLIDE_RECT, "box", "wall"},
    {"sweep_x", TASK_SWEEP, COLLIDE_TOUCH, COLLIDE_RECT, COLLIDE_RECT, "box", "wall"},
};

const Exercise *exercise_find(const char *name) {
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (strcmp(name, EXERCISES[i].name) == 0) {
            return &EXERCISES[i];
        }
    }
    return NULL;
}

static CollideShape shape_of(CollideKind kind, Figure figure) {
    switch (kind) {
    case COLLIDE_POINT:
        return (CollideShape){kind, .point = {figure.x, figure.y}};
    case COLLIDE_CIRCLE:
        return (CollideShape){kind, .circle = {figure.x, figure.y, figure.r}};
    default:
        return (CollideShape){kind, .rect = {figure.x, figure.y, figure.w, figure.h}};
    }
}

double exercise_answer(const Exercise *exercise, Case input, CollideEdges edges) {
    CollideShape a = shape_of(exercise->kind_a, input.a);
    CollideShape b = shape_of(exercise->kind_b, input.b);
    if (exercise->task == TASK_HIT) {
        return collide_shapes(a, b, edges, NULL);
    }
    if (exercise->task == TASK_SNAP) {
        a.rect.x += input.dx;
        double flush = input.dx > 0 ? b.rect.x - a.rect.w : b.rect.x + b.rect.w;
        return collide_shapes(a, b, edges, NULL) ? flush : a.rect.x;
    }
    CollideSweep sweep = collide_sweep(a, b, (CollidePoint){input.dx, 0}, edges);
    return sweep.hit ? sweep.time : SWEEP_MISSES;
}

bool exercise_same_answer(double a, double b) {
    return fabs(a - b) <= 1e-4;
}

Phrase exercise_answer_text(const Exercise *exercise, double answer) {
    if (exercise->task == TASK_HIT) {
        return text_format("%s", answer != 0 ? "true" : "false");
    }
    return text_format("%.9g", answer + 0.0);
}

static Phrase figure_text(CollideKind kind, Figure figure) {
    return text_format("%s", notation_shape(shape_of(kind, figure)).text);
}

Phrase exercise_shapes_text(const Exercise *exercise, Case input) {
    return text_format("%s %s", figure_text(exercise->kind_a, input.a).text,
                       figure_text(exercise->kind_b, input.b).text);
}

Phrase exercise_input_text(const Exercise *exercise, Case input) {
    Phrase text = text_format("%s = %s, %s = %s", exercise->name_a,
                              figure_text(exercise->kind_a, input.a).text, exercise->name_b,
                              figure_text(exercise->kind_b, input.b).text);
    if (exercise->task != TASK_HIT) {
        text_append(&text, ", dx = %s", text_number(input.dx).text);
    }
    return text;
}
