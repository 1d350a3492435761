#include "support/unit.h"

#include "base/array.h"
#include "base/random.h"
#include "classroom/checker/c/compile_error.h"
#include "classroom/checker/c/source.h"
#include "classroom/checker/cases.h"

#include <stdlib.h>

static bool has_word(const char *text, const char *word) {
    return source_mentions(text, word);
}

static void a_function_keeps_what_it_uses_and_nothing_else(void **state) {
    (void)state;
    char *part =
        source_keep_only("#define TWICE(x) doubled(x)\n"
                         "static int unused(int);\n"
                         "typedef struct { int kept_member; } Pair;\n"
                         "int doubled(int x) { return kept_by_macro; }\n"
                         "static int\ninner(void)\n{ return kept_inner; }\n"
                         "Pair *outer(void) { return inner(); }\n"
                         "int wanted(void) { /* unused() } */ return outer(\"unused\"); }\n"
                         "static int unused(int x) { return dropped; }\n"
                         "int kept_global;\n",
                         "wanted");
    assert_true(has_word(part, "kept_member") && has_word(part, "kept_by_macro"));
    assert_true(has_word(part, "kept_inner") && has_word(part, "kept_global"));
    assert_false(has_word(part, "dropped"));
    free(part);
}

static void a_broken_function_is_cut_out_whole(void **state) {
    (void)state;
    const char *const slips[] = {
        "bool f(int x) { if (x) { return x; }",
        "bool f(int x) { return x; } else { x++; } }",
        "bool f(int x) return x; }",
        "bool f(int x); { return x; }",
        "bool f(int x { return x; }",
        "bool f(int x) { puts(\"x); return x; }",
        "bool f(int x) { return 'x; }",
        "bool f(int x) {\n  /* x\n  return x;\n}",
        "bool f(int x) { return g(x",
    };
    for (int i = 0; i < COUNT_OF(slips); i++) {
        char *part = source_keep_only(text_format("%s\nint g(void) {}", slips[i]).text, "g");
        assert_string_equal(part + strspn(part, " \n"), "int g(void) {}");
        free(part);
    }
}

static void any_text_keeps_its_length_and_its_lines(void **state) {
    (void)state;
    const char *const pieces[] = {"int ", "f", "g", "(",  ")",  "{",  "}",  ";",  "\n",
                                  "\r\n", "#", "*", "\\", "\"", "/*", "*/", "//", "\xE9"};
    Random random = {7};
    for (int round = 0; round < 20000; round++) {
        Phrase text = {""};
        for (int left = random_int(&random, 0, 30); left > 0; left--) {
            text_append(&text, "%s", pieces[random_int(&random, 0, COUNT_OF(pieces) - 1)]);
        }
        char *exact = strdup(text.text); // so that a sanitizer sees any step past either end
        char *part = source_keep_only(exact, "f");
        assert_int_equal(strlen(part), strlen(exact));
        for (size_t i = 0; part[i]; i++) {
            assert_true(part[i] == exact[i] || (part[i] == ' ' && exact[i] != '\n'));
        }
        free(part);
        free(exact);
    }
}

static bool fits_a_float(Figure figure) {
    return (float)figure.x == figure.x && (float)figure.y == figure.y &&
           (float)(figure.x + figure.w) == figure.x + figure.w && (float)figure.r == figure.r;
}

static void every_exercise_has_exact_cases_that_just_touch(void **state) {
    (void)state;
    static Cases cases;
    for (const Exercise *exercise = EXERCISES; exercise < EXERCISES + EXERCISE_COUNT; exercise++) {
        cases_make(&cases, exercise);
        assert_in_range(cases.count, 400, MAX_CASES - 1); // so none was dropped for lack of room
        int touching = 0;
        for (int i = 0; i < cases.count; i++) {
            Case input = cases.items[i];
            assert_true(fits_a_float(input.a) && fits_a_float(input.b));
            touching += exercise->task == &TASK_SHADOWS
                            ? cases.expected[i] == 0
                            : exercise_answer(exercise, input, COLLIDE_TOUCH) !=
                                  exercise_answer(exercise, input, COLLIDE_OVERLAP);
        }
        assert_true(touching >= 20);
    }
}

static void snap_x_stops_where_the_librarys_sweep_does(void **state) {
    (void)state;
    static Cases cases;
    const Exercise *snap = exercise_find("snap_x");
    cases_make(&cases, snap);
    for (const Case *input = cases.items; input < cases.items + cases.count; input++) {
        CollideRect box = {input->a.x, input->a.y, input->a.w, input->a.h};
        CollideRect wall = {input->b.x, input->b.y, input->b.w, input->b.h};
        CollideSweep sweep =
            collide_sweep_rect_rect(box, wall, (CollidePoint){input->dx, 0}, COLLIDE_OVERLAP);
        double stop = box.x + input->dx * (sweep.hit ? sweep.time : 1);
        assert_near(exercise_answer(snap, *input, snap->edges), stop, 1e-9);
    }
}

static void only_a_whole_exercise_gets_a_guard_at_its_end(void **state) {
    char *guarded = source_guard_ends("void help(void) { }\n"
                                      "bool rects_hit(Rect a, Rect b) { if (a.x) { } /* } */ }\n"
                                      "bool circles_hit(Circle a, Circle b) { return 1 }\n"
                                      "double snap_x(Rect a, Rect b, double dx) { if (dx) { }\n"
                                      "double sweep_x(Rect a, Rect b, double dx) {}",
                                      "G;");
    assert_string_equal(guarded, "void help(void) { }\n"
                                 "bool rects_hit(Rect a, Rect b) { if (a.x) { } /* } */ G;}\n"
                                 "bool circles_hit(Circle a, Circle b) { return 1 }\n"
                                 "double snap_x(Rect a, Rect b, double dx) { if (dx) { }\n"
                                 "double sweep_x(Rect a, Rect b, double dx) {G;}");
    free(guarded);
}

static void a_beginners_compile_error_comes_with_advice(void **state) {
    static const char *const SAID[][2] = {
        {"student.c:7:5: error: invalid operands to binary ^ (have 'double' and 'int')", "x * x"},
        {"student.c:(.text+0x2b): undefined reference to `max'", "use fmin and fmax"},
        {"student.c:3:1: error: call to undeclared function 'min'; ISO C99", "use fmin and fmax"},
        {"student.c:9:8: error: conflicting types for 'distance'", "above its first use"},
    };
    for (int i = 0; i < COUNT_OF(SAID); i++) {
        assert_contains(compile_error_explain(SAID[i][0], "").hint.text, SAID[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_whole_exercise_gets_a_guard_at_its_end),
        cmocka_unit_test(a_beginners_compile_error_comes_with_advice),
        cmocka_unit_test(a_function_keeps_what_it_uses_and_nothing_else),
        cmocka_unit_test(a_broken_function_is_cut_out_whole),
        cmocka_unit_test(any_text_keeps_its_length_and_its_lines),
        cmocka_unit_test(every_exercise_has_exact_cases_that_just_touch),
        cmocka_unit_test(snap_x_stops_where_the_librarys_sweep_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
