// The program that the checker links with a student's file; src/checker/runner.c talks to it.
// Each line that it reads is a question: an exercise's name, x y w h r of two shapes, and dx.
// Each answer is a line that starts with MARK, so it stands out from whatever the student prints:
//
//     ready                 once, at the start
//     value NUMBER DIVIDED  what the function returned, and whether it divided by zero
//     todo NAME             it came to `return TODO;` in the function NAME, or that is missing
//     unreturned NAME       it came to the end of the function NAME without a return
//     keyboard              it read from stdin
//
// Numbers travel as their bits in hexadecimal, which no C library or locale can round.
#include "exercises.h"

#include <fenv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MARK "\036flappy\037"

enum { NUMBERS = 11 };

typedef union {
    double value;
    unsigned long long bits;
} Number;

// The student's code has no other way to reach us than through a global.
static const char *unwritten, *unreturned;

// In the student's file, TODO calls this.
int flappy_todo(const char *function) {
    unwritten = function;
    return 0;
}

// The checker puts a call to this before the closing brace of each exercise.
void flappy_unreturned(const char *function) {
    unreturned = function;
}

// The linker takes a weak function only if the student's file has none of that name.
#define IF_MISSING(type, name, ...)                                                                \
    __attribute__((weak)) type name(__VA_ARGS__) {                                                 \
        return flappy_todo(#name);                                                                 \
    }

IF_MISSING(bool, point_in_rect, Point p, Rect r)
IF_MISSING(bool, rects_hit, Rect a, Rect b)
IF_MISSING(bool, rects_overlap, Rect a, Rect b)
IF_MISSING(bool, point_in_circle, Point p, Circle c)
IF_MISSING(bool, circles_hit, Circle a, Circle b)
IF_MISSING(bool, circle_hits_rect, Circle c, Rect r)
IF_MISSING(double, snap_x, Rect box, Rect wall, double dx)
IF_MISSING(double, sweep_x, Rect box, Rect wall, double dx)

static double call(const char *name, const double n[NUMBERS]) {
    Point point = {n[0], n[1]};
    Circle circle_a = {n[0], n[1], n[4]};
    Circle circle_b = {n[5], n[6], n[9]};
    Rect rect_a = {n[0], n[1], n[2], n[3]};
    Rect rect_b = {n[5], n[6], n[7], n[8]};
    return strcmp(name, "point_in_rect") == 0      ? point_in_rect(point, rect_b)
           : strcmp(name, "rects_hit") == 0        ? rects_hit(rect_a, rect_b)
           : strcmp(name, "rects_overlap") == 0    ? rects_overlap(rect_a, rect_b)
           : strcmp(name, "point_in_circle") == 0  ? point_in_circle(point, circle_b)
           : strcmp(name, "circles_hit") == 0      ? circles_hit(circle_a, circle_b)
           : strcmp(name, "circle_hits_rect") == 0 ? circle_hits_rect(circle_a, rect_b)
           : strcmp(name, "snap_x") == 0           ? snap_x(rect_a, rect_b, n[10])
                                                   : sweep_x(rect_a, rect_b, n[10]);
}

static void answer(char *question, FILE *answers) {
    char *rest = question + strcspn(question, " ");
    *rest++ = '\0';
    double numbers[NUMBERS];
    for (int i = 0; i < NUMBERS; i++) {
        numbers[i] = (Number){.bits = strtoull(rest, &rest, 16)}.value;
    }

    unwritten = unreturned = NULL;
    feclearexcept(FE_ALL_EXCEPT);
    Number result = {call(question, numbers)};
    int divided = fetestexcept(FE_DIVBYZERO | FE_INVALID) != 0;

    if (ftell(stdin) > 0) {
        fputs(MARK "keyboard\n", answers);
    } else if (unwritten) {
        fprintf(answers, MARK "todo %s\n", unwritten);
    } else if (unreturned) {
        fprintf(answers, MARK "unreturned %s\n", unreturned);
    } else {
        fprintf(answers, MARK "value %08x%08x %d\n", (unsigned)(result.bits >> 32),
                (unsigned)result.bits, divided);
    }
}

int main(void) {
    // With channels of our own, the student may do anything with stdin and stdout.
    FILE *questions = fdopen(dup(0), "r");
    FILE *answers = fdopen(dup(1), "w");
    if (!questions || !answers || !freopen("keyboard.txt", "rb", stdin)) {
        return EXIT_FAILURE;
    }
    setvbuf(stdout, NULL, _IONBF, 0); // so that what was printed before a crash is not lost
    setvbuf(stderr, NULL, _IONBF, 0);

    fputs(MARK "ready\n", answers);
    char question[256];
    while (fflush(answers) == 0 && fgets(question, sizeof question, questions)) {
        answer(question, answers);
    }
    return EXIT_SUCCESS;
}
