// The exercises of the handouts in assets/exercises. Each is a row of the table in exercise.c, and
// names the task that it sets; tasks.c has the tasks, with their right answers.
#ifndef CHECKER_EXERCISE_H
#define CHECKER_EXERCISE_H

#include "base/random.h"
#include "base/text.h"
#include "classroom/checker/buffer.h"
#include "collide/collide.h"

// A point, a circle or a rect. The sizes that its kind does not have are 0.
typedef struct {
    double x, y, w, h, r;
} Figure;

enum { MAX_WALLS = 4 };

// The inputs of one call. What the exercise does not take is 0. It holds nothing but doubles, and
// assets/exercises/support.c reads them in this order.
typedef struct {
    Figure a, b;
    double dx;
    CollidePoint axis;
    Figure more[MAX_WALLS - 1]; // an array of walls is `b` and these, up to the first of no width
} Case;

enum { CASE_NUMBERS = sizeof(Case) / sizeof(double) };

// What a function takes besides its two shapes.
typedef enum { TAKES_NO_MORE, TAKES_DX, TAKES_AXIS, TAKES_WALLS } Takes;

typedef struct Exercise Exercise;

// What a function is asked to work out.
typedef struct {
    const char *returns; // its type in C
    Takes takes;
    // The right answer, were `edges` the rule for touching. A bool is 0 or 1.
    double (*answer)(const Exercise *exercise, const Case *input, CollideEdges edges);
    // Adds the numbers that lead to the right answer, as a student would find them on paper.
    void (*sums)(const Exercise *exercise, const Case *input, Paragraph *out);
    // May be NULL. Completes a case of two shapes and a move, or refuses it.
    bool (*prepare)(Case *input, Random *random);
    // May be NULL. The two shapes whose hit or miss decides the answer, for a lesson to draw.
    Case (*deciding_pair)(const Exercise *exercise, const Case *input, double got);
} Task;

extern const Task TASK_HIT, TASK_SNAP, TASK_SWEEP, TASK_FIRST_HIT, TASK_BOUNCE, TASK_SHADOWS;

struct Exercise {
    const char *name;
    const Task *task;
    CollideEdges edges;
    CollideKind kind_a, kind_b;
    bool optional;               // it is in the second handout, extra.c
    const char *name_a, *name_b; // of its parameters
    // May be NULL. A right answer, whose shapes are a and b. It replaces the student's wrong
    // one while the functions that call it are tried.
    const char *right_body;
};

// In the handouts' order.
extern const Exercise EXERCISES[];
extern const int EXERCISE_COUNT;

// Bit i stands for EXERCISES[i].
typedef uint64_t ExerciseSet;

ExerciseSet exercise_bit(const Exercise *exercise);
bool exercise_is_in(const Exercise *exercise, ExerciseSet set);
int exercises_count(ExerciseSet set);
ExerciseSet exercises_of_handout(bool optional);

// Reads names with commas between them.
bool exercises_read(const char *names, ExerciseSet *set, Error *error);

// NULL if there is no such exercise.
const Exercise *exercise_find(const char *name);

enum { SWEEP_MISSES = -1, NO_WALL = -1 };

// What the function should return, were `edges` its rule for touching. A bool is 0 or 1.
double exercise_answer(const Exercise *exercise, Case input, CollideEdges edges);

// Equal, but for the rounding that a float in place of a double would bring.
bool exercise_same_answer(double a, double b);

// "true", "false" or a number.
Phrase exercise_answer_text(const Exercise *exercise, double answer);

// As the commands take them: "rect:0,0,2,2 rect:2,0,2,2", and then any move, axis or more walls.
Phrase exercise_case_text(const Exercise *exercise, Case input);

// By the names of the parameters: "a = rect:0,0,2,2, b = rect:2,0,2,2".
Phrase exercise_input_text(const Exercise *exercise, Case input);

// The `flappy lesson` command that draws what was checked. Empty if no lesson can.
Phrase exercise_lesson_command(const Exercise *exercise, Case input, double got);

CollideShape figure_shape(CollideKind kind, Figure figure);
int case_wall_count(const Case *input);
Figure case_wall(const Case *input, int index);

#endif
