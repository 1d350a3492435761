// The exercises of assets/exercises/exercises.c, and their right answers, which come from the
// collision library.
#ifndef CHECKER_EXERCISE_H
#define CHECKER_EXERCISE_H

#include "base/text.h"
#include "collide/collide.h"

// A point, a circle or a rect. The sizes that its kind does not have are 0.
typedef struct {
    double x, y, w, h, r;
} Figure;

// The inputs of one call. dx is 0 unless the exercise moves `a`.
typedef struct {
    Figure a, b;
    double dx;
} Case;

typedef enum { TASK_HIT, TASK_SNAP, TASK_SWEEP } Task;

typedef struct {
    const char *name;
    Task task;
    CollideEdges edges;
    CollideKind kind_a, kind_b;
    const char *name_a, *name_b; // of its parameters
} Exercise;

enum { EXERCISE_COUNT = 8, SWEEP_MISSES = -1 };

// In the handout's order.
extern const Exercise EXERCISES[EXERCISE_COUNT];

// NULL if there is no such exercise.
const Exercise *exercise_find(const char *name);

// What the function should return, were `edges` its rule for touching. A bool is 0 or 1.
double exercise_answer(const Exercise *exercise, Case input, CollideEdges edges);

// Equal, but for the rounding that a float in place of a double would bring.
bool exercise_same_answer(double a, double b);

// "true", "false" or a number.
Phrase exercise_answer_text(const Exercise *exercise, double answer);

// As the commands take shapes: "rect:0,0,2,2 rect:2,0,2,2".
Phrase exercise_shapes_text(const Exercise *exercise, Case input);

// By the names of the parameters: "a = rect:0,0,2,2, b = rect:2,0,2,2".
Phrase exercise_input_text(const Exercise *exercise, Case input);

#endif
