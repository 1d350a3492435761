// The main loop holds off the screen saver, on SDL's dummy display.
#include "support/unit.h"
#include "ui/shell.h"

typedef struct {
    SDL_Event event; // sent in every frame, unless its type is 0
    double idle_seconds;
    bool saver_may_start;
} Sitting;

static SceneState sit(void *self, Shell *shell) {
    Sitting *sitting = self;
    shell->last_input -= sitting->idle_seconds;
    if (sitting->event.type) {
        SDL_PushEvent(&sitting->event);
    }
    sitting->saver_may_start = SDL_IsScreenSaverEnabled();
    return shell->frames < 4 ? SCENE_MOVING : SCENE_DONE;
}

static bool saver_may_start(Sitting sitting) {
    static Shell shell;
    Error error;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_true(shell_open(&shell, &(ShellOptions){.window = {64, 64}}, &error));
    shell_run(&shell, (Scene){&sitting, sit, NULL});
    shell_close(&shell);
    return sitting.saver_may_start;
}

static void a_lesson_left_alone_stays_on_the_screen_for_an_hour(void **state) {
    assert_false(saver_may_start((Sitting){.idle_seconds = 10 * 60}));
    assert_true(saver_may_start((Sitting){.idle_seconds = 61 * 60}));
}

static void a_controller_counts_as_use(void **state) {
    assert_false(saver_may_start(
        (Sitting){.event.type = SDL_CONTROLLERBUTTONDOWN, .idle_seconds = 61 * 60}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_left_alone_stays_on_the_screen_for_an_hour),
        cmocka_unit_test(a_controller_counts_as_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
