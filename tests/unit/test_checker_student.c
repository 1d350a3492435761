#include "support/unit.h"

#include "base/text.h"
#include "classroom/checker/student.h"
#include "platform/process.h"

#include <stdlib.h>
#include <time.h>

static const CollideRect BIRD = {60, 240.1, 20, 20};
static const CollideRect PIPE = {400, -900, 52, 1050};

typedef struct {
    Path folder, file;
    Student *student;
    Error error;
} Desk;

static int set_up(void **state) {
    Desk *desk = *state = calloc(1, sizeof *desk);
    assert_true(folder_make_temporary(&desk->folder));
    desk->file = path_join(desk->folder.text, "mine.c");
    return 0;
}

static int tear_down(void **state) {
    Desk *desk = *state;
    student_close(desk->student);
    folder_remove(desk->folder.text);
    free(desk);
    return 0;
}

static void write_body(FILE *out, const void *body) {
    fprintf(out,
            "#include \"exercises.h\"\n#include <stdlib.h>\n"
            "bool rects_hit(Rect a, Rect b) {\n%s\n}\n",
            (const char *)body);
}

static void save(Desk *desk, const char *body) {
    assert_true(file_save(desk->file.text, write_body, body, &desk->error));
}

static bool open_with(Desk *desk, const char *body) {
    save(desk, body);
    desk->student = student_open(desk->file.text, &desk->error);
    return desk->student != NULL;
}

// STUDENT_SAME if there is no news in this many polls, 10 ms apart.
static StudentNews news_within(Desk *desk, int polls) {
    StudentNews news = STUDENT_SAME;
    while (polls-- > 0 && (news = student_poll(desk->student, &desk->error)) == STUDENT_SAME) {
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    return news;
}

static StudentNews next_news(Desk *desk) {
    return news_within(desk, 3000);
}

static bool says_hit(Desk *desk, CollideRect a, CollideRect b) {
    bool hit = false;
    assert_true(student_rects_hit(desk->student, a, b, &hit, &desk->error));
    return hit;
}

static void the_function_gets_the_exact_numbers(void **state) {
    assert_true(open_with(*state, "return a.x == 60 && a.y == 240.1 && a.w == 20 && a.h == 20 && "
                                  "b.x == 400 && b.y == -900 && b.w == 52 && b.h == 1050;"));
    assert_true(says_hit(*state, BIRD, PIPE));
    assert_false(says_hit(*state, (CollideRect){60, nextafter(240.1, 0), 20, 20}, PIPE));
}

static void a_stub_or_a_compile_error_does_not_open(void **state) {
    Desk *desk = *state;
    assert_false(open_with(desk, "return TODO;"));
    assert_contains(desk->error.message, "mine.c: rects_hit is not written yet");
    assert_false(open_with(desk, "return a.width;"));
    assert_contains(desk->error.message, "mine.c: line 4: ");
    assert_true(student_can_compile());
}

static void a_missing_compiler_is_the_machines_fault(void **state) {
    Desk *desk = *state;
    Phrase usual = text_format("%s", getenv("CC") ? getenv("CC") : "");
    setenv("CC", "./absent", 1);
    bool opened = open_with(desk, "return true;");
    bool can_compile = student_can_compile();
    setenv("CC", usual.text, 1);
    assert_false(opened || can_compile);
    assert_contains(desk->error.message, "need a C compiler");
}

static void an_error_in_another_function_does_not_matter(void **state) {
    assert_true(open_with(*state, "return true; }\nbool circles_hit(Circle a, Circle b) { oops"));
    assert_true(says_hit(*state, BIRD, PIPE));
}

static void a_save_swaps_the_code_once_it_is_built(void **state) {
    assert_true(open_with(*state, "return 0;"));
    assert_int_equal(news_within(*state, 3), STUDENT_SAME);
    for (int round = 1; round <= 3; round++) {
        save(*state, round % 2 ? "return 1;" : "return 0;");
        assert_int_equal(news_within(*state, 1), STUDENT_SAME);
        assert_int_not_equal(says_hit(*state, BIRD, PIPE), round % 2);
        assert_int_equal(next_news(*state), STUDENT_RELOADED);
        assert_int_equal(says_hit(*state, BIRD, PIPE), round % 2);
    }
}

static void a_bad_save_is_told_once_and_the_good_code_stays(void **state) {
    Desk *desk = *state;
    assert_true(open_with(desk, "if (a.x == 400) abort(); return true;"));
    const char *const saves[] = {"return false", "return TODO;", NULL};
    for (int i = 0; i < 3; i++) {
        if (saves[i]) {
            save(desk, saves[i]);
        } else {
            remove(desk->file.text);
        }
        assert_int_equal(next_news(desk), STUDENT_BROKEN);
        assert_contains(desk->error.message, "mine.c: ");
        assert_int_equal(news_within(desk, 20), STUDENT_SAME);
        bool hit; // a crash makes it start the program again, from the disk
        assert_false(student_rects_hit(desk->student, PIPE, BIRD, &hit, &desk->error));
        assert_true(says_hit(desk, BIRD, PIPE));
    }
}

static void a_file_caught_halfway_through_a_save_is_not_broken(void **state) {
    Desk *desk = *state;
    assert_true(open_with(desk, "return false;"));
    remove(desk->file.text);
    assert_int_equal(news_within(desk, 1), STUDENT_SAME);
    save(desk, "ret");
    assert_int_equal(news_within(desk, 1), STUDENT_SAME);
    save(desk, "return true;");
    assert_int_equal(next_news(desk), STUDENT_RELOADED);
}

static void accidents_name_their_inputs_and_the_next_call_works(void **state) {
    Desk *desk = *state;
    assert_true(open_with(desk, "if (a.x == 1) abort(); if (a.x == 2) exit(3); "
                                "while (a.x == 3) {} return true;"));
    const char *const causes[] = {"crashed", "exit(3)", "endless loop"};
    for (int x = 1; x <= 3; x++) {
        bool hit;
        CollideRect bird = {x, 0.5, 20, 20};
        assert_false(student_rects_hit(desk->student, bird, PIPE, &hit, &desk->error));
        assert_contains(desk->error.message, causes[x - 1]);
        assert_contains(desk->error.message,
                        text_format("a = rect:%d,0.5,20,20, b = rect:400,-900,52,1050", x).text);
        assert_true(says_hit(desk, BIRD, PIPE));
    }
}

#define AT_DESK(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_DESK(the_function_gets_the_exact_numbers),
        AT_DESK(a_stub_or_a_compile_error_does_not_open),
        AT_DESK(a_missing_compiler_is_the_machines_fault),
        AT_DESK(an_error_in_another_function_does_not_matter),
        AT_DESK(a_save_swaps_the_code_once_it_is_built),
        AT_DESK(a_bad_save_is_told_once_and_the_good_code_stays),
        AT_DESK(a_file_caught_halfway_through_a_save_is_not_broken),
        AT_DESK(accidents_name_their_inputs_and_the_next_call_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
