// The sanitizers do most of the checking.
#include "classroom/lessons/visit.h"
#include "support/monkey.h"
#include "support/unit.h"

// The monkey is put back on a new page now and then, since it soon finds Esc.
static void a_monkey_visits_every_page_of_every_lesson(void **state) {
    static Shell shell;
    Error error;
    assert_true(
        shell_open(&shell, &(ShellOptions){.window = {256, 192, .offscreen = true}}, &error));
    LessonBook *book = lesson_book_new();
    Random random = {2};
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        for (int visit = 0; visit < 3 * LESSONS[lesson]->page_count; visit++) {
            lesson_book_open(book, lesson, visit / 3, NULL);
            for (int frame = 0; frame < 25; frame++) {
                monkey_frame(&shell, lesson_book_scene(book), &random);
            }
        }
    }
    assert_in_range(shell.frames, 3000, 100000);
    lesson_book_free(book);
    shell_close(&shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_monkey_visits_every_page_of_every_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
