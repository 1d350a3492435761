#include "classroom/checker/cases.h"

#include "base/array.h"
#include "base/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { RANDOM_CASES = 200, SIZES_THAT_MOVE = 2 };

// Equal, crossing, one inside the other, and radii of 5 for touching at a slant (3, 4, 5).
static const Case SIZES[] = {
    {.a = {.w = 2, .h = 2, .r = 1}, .b = {.w = 2, .h = 2, .r = 1}},
    {.a = {.w = 1, .h = 3, .r = 2}, .b = {.w = 3, .h = 1, .r = 3}},
    {.a = {.w = 3, .h = 1, .r = 1}, .b = {.w = 1, .h = 3, .r = 2}},
    {.a = {.w = 1, .h = 1, .r = 1}, .b = {.w = 4, .h = 5, .r = 5}},
    {.a = {.w = 4, .h = 3, .r = 5}, .b = {.w = 1, .h = 1, .r = 1}},
};

static const double MOVES[] = {1, -1, 2, -2, 0, 8, -8};
static const double NUDGE = 1.0 / 64;

typedef struct {
    const Exercise *exercise;
    Cases *cases;
    Random random;
} Maker;

typedef struct {
    double of[CASE_NUMBERS];
} Numbers;

static Numbers numbers_of(Case input) {
    Numbers numbers;
    memcpy(numbers.of, &input, sizeof numbers.of);
    return numbers;
}

bool case_is_whole(Case input) {
    Numbers numbers = numbers_of(input);
    for (int i = 0; i < CASE_NUMBERS; i++) {
        if (numbers.of[i] != floor(numbers.of[i])) {
            return false;
        }
    }
    return true;
}

// How hard a case is to work out on paper: big numbers count against it, and signs and
// fractions more so.
// A minus sign makes a number harder to work with, and a fraction more so, the finer it is.
static double awkwardness(double number) {
    double sign = number < 0 ? 10 : 0;
    if (number == floor(number)) {
        return sign;
    }
    if (2 * number == floor(2 * number)) {
        return sign + 20;
    }
    return 8 * number == floor(8 * number) ? sign + 40 : sign + 140;
}

static double difficulty(Numbers numbers) {
    double sum = 0;
    for (int i = 0; i < CASE_NUMBERS; i++) {
        double number = numbers.of[i];
        if (number == 0) {
            continue; // as most are
        }
        sum += fabs(number) + awkwardness(number);
    }
    return sum;
}

// Ties are broken too, or each system's qsort would give its own order.
static int simpler_first(const void *first, const void *second) {
    Numbers a = numbers_of(*(const Case *)first);
    Numbers b = numbers_of(*(const Case *)second);
    double difference = difficulty(a) - difficulty(b);
    for (int i = 0; i < CASE_NUMBERS && difference == 0; i++) {
        difference = a.of[i] - b.of[i];
    }
    return (difference > 0) - (difference < 0);
}

static Figure as_kind(Figure figure, CollideKind kind) {
    figure.w = kind == COLLIDE_RECT ? figure.w : 0;
    figure.h = kind == COLLIDE_RECT ? figure.h : 0;
    figure.r = kind == COLLIDE_CIRCLE ? figure.r : 0;
    return figure;
}

static void add(Maker *maker, Case input) {
    const Task *task = maker->exercise->task;
    if (maker->cases->count < MAX_CASES &&
        (!task->prepare || task->prepare(&input, &maker->random))) {
        maker->cases->items[maker->cases->count++] = input;
    }
}

static Figure transformed(Figure figure, double scale, CollidePoint shift) {
    return (Figure){figure.x * scale + shift.x, figure.y * scale + shift.y, figure.w * scale,
                    figure.h * scale, figure.r * scale};
}

// The same arrangement somewhere else, at another size, and perhaps a hair out of place.
static Case disguised(Case input, Random *random) {
    static const double SCALES[] = {0.25, 0.5, 1, 1, 1.5, 20};
    static const double SHIFTS[] = {0, 0, 0.5, 0.75, 3, -2.5, -7, 300, -1000};
    double scale = SCALES[random_int(random, 0, COUNT_OF(SCALES) - 1)];
    CollidePoint shift;
    shift.x = SHIFTS[random_int(random, 0, COUNT_OF(SHIFTS) - 1)];
    shift.y = SHIFTS[random_int(random, 0, COUNT_OF(SHIFTS) - 1)];
    input = (Case){.a = transformed(input.a, scale, shift),
                   .b = transformed(input.b, scale, shift),
                   .dx = input.dx * scale};
    if (scale == 1) {
        input.a.x += NUDGE * random_int(random, -1, 1);
        input.a.y += NUDGE * random_int(random, -1, 1);
    }
    return input;
}

// Puts `a` at (x, y) from `b`, with no negative number.
static void add_position(Maker *maker, Case input, int x, int y) {
    input.a.x = x > 0 ? x : 0;
    input.a.y = y > 0 ? y : 0;
    input.b.x = input.a.x - x;
    input.b.y = input.a.y - y;
    int moves = maker->exercise->task->takes == TAKES_DX ? COUNT_OF(MOVES) : 0;
    for (int i = 0; i < moves || i == 0; i++) {
        input.dx = moves ? MOVES[i] : 0;
        add(maker, input);
        add(maker, disguised(input, &maker->random));
    }
}

// From just clear on one side to just clear on the other, on both axes.
static void add_every_position(Maker *maker, Case sizes) {
    Case input = {.a = as_kind(sizes.a, maker->exercise->kind_a),
                  .b = as_kind(sizes.b, maker->exercise->kind_b)};
    int reach = (int)(input.a.r + input.b.r) + 1;
    for (int x = -(int)input.a.w - reach; x <= (int)input.b.w + reach; x++) {
        for (int y = -(int)input.a.h - reach; y <= (int)input.b.h + reach; y++) {
            add_position(maker, input, x, y);
        }
    }
}

static double quarters(Random *random, double low, double high) {
    return random_int(random, (int)(low * 4), (int)(high * 4)) / 4.0;
}

static Figure random_figure(Random *random, CollideKind kind) {
    Figure figure;
    figure.x = quarters(random, -5, 5);
    figure.y = quarters(random, -4, 4);
    figure.w = quarters(random, 0.25, 7);
    figure.h = quarters(random, 0.25, 7);
    figure.r = quarters(random, 0.25, 4);
    return as_kind(figure, kind);
}

void cases_make(Cases *cases, const Exercise *exercise) {
    Maker maker = {exercise, cases, {1}};
    bool moves = exercise->task->takes == TAKES_DX;
    cases->count = 0;
    for (int i = 0; i < (moves ? SIZES_THAT_MOVE : COUNT_OF(SIZES)); i++) {
        add_every_position(&maker, SIZES[i]);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        Case input = {0};
        input.a = random_figure(&maker.random, exercise->kind_a);
        input.b = random_figure(&maker.random, exercise->kind_b);
        input.dx = moves ? quarters(&maker.random, -10, 10) : 0;
        add(&maker, input);
    }
    qsort(cases->items, (size_t)cases->count, sizeof(Case), simpler_first);
    for (int i = 0; i < cases->count; i++) {
        cases->expected[i] = exercise_answer(exercise, cases->items[i], exercise->edges);
    }
}

Cases *cases_make_all(void) {
    Cases *all = malloc((size_t)EXERCISE_COUNT * sizeof *all);
    for (int i = 0; all && i < EXERCISE_COUNT; i++) {
        cases_make(&all[i], &EXERCISES[i]);
    }
    return all;
}
