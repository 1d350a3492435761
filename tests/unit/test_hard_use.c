// A monkey at the keyboard, and settings at the ends of their ranges. The sanitizers do most of
// the checking.
#include "base/array.h"
#include "base/random.h"
#include "lessons/visit.h"
#include "store/replay_file.h"
#include "support/rig.h"
#include "support/unit.h"

enum { EVENTS_A_FRAME = 4 };

static const SDL_Keycode KEYS[] = {
    SDLK_SPACE, SDLK_SPACE, SDLK_SPACE,  SDLK_UP,       SDLK_DOWN,      SDLK_LEFT, SDLK_RIGHT,
    SDLK_UP,    SDLK_DOWN,  SDLK_LEFT,   SDLK_RIGHT,    SDLK_RETURN,    SDLK_TAB,  SDLK_ESCAPE,
    SDLK_HOME,  SDLK_END,   SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_BACKSPACE, SDLK_F2,   SDLK_i,
};

static SDL_Event random_event(Random *random, const Canvas *canvas) {
    static const Uint8 CHANGES[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED,
                                    SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_RESTORED};
    int kind = random_int(random, 0, 99);
    int x = random_int(random, -10, canvas->width + 10);
    int y = random_int(random, -10, canvas->height + 10);
    SDL_Keysym key = {.sym = random_int(random, 0, 2)
                                 ? KEYS[random_int(random, 0, COUNT_OF(KEYS) - 1)]
                                 : random_int(random, 'a', 'z'),
                      .mod = kind % 5 == 0    ? KMOD_LSHIFT
                             : kind % 17 == 0 ? KMOD_LCTRL
                                              : 0};
    if (kind < 60) {
        return (SDL_Event){.key = {kind < 45 ? SDL_KEYDOWN : SDL_KEYUP, .keysym = key}};
    }
    if (kind < 78) {
        return (SDL_Event){.button = {kind % 2 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                      .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
    }
    if (kind < 95) {
        return (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = x, .y = y}};
    }
    if (kind < 98) {
        return (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = random_int(random, -3, 3)}};
    }
    return (SDL_Event){.window = {SDL_WINDOWEVENT, .event = CHANGES[random_int(random, 0, 3)]}};
}

static void resize(Shell *shell, int width, int height) {
    Error error;
    canvas_close(&shell->canvas);
    window_close(&shell->window);
    WindowOptions options = {width, height, .offscreen = true};
    assert_true(window_open(&shell->window, &options, &error));
    assert_true(canvas_open(&shell->canvas, shell->window.renderer, NULL, &error));
}

static void monkey_frame(Rig *rig, Scene scene, Random *random) {
    if (random_int(random, 0, 199) == 0) {
        resize(&rig->shell, random_int(random, 64, 300), random_int(random, 64, 300));
    }
    for (int i = 0; i < EVENTS_A_FRAME; i++) {
        rig_event(rig, random_event(random, &rig->shell.canvas));
    }
    shell_draw(&rig->shell, scene, random_int(random, 0, 30) ? random_between(random, 0, 0.2) : 2);
}

static void assert_run_replays(const Game *game) {
    World world;
    Error error;
    assert_true(isfinite(game->run.now.world.bird.y) && isfinite(game->run.now.world.distance));
    assert_true(game->run.now.world.tick == 0 || replay_verify(&game->run.replay, &world, &error));
}

static void a_monkey_visits_every_screen_and_every_run_still_replays(void **state) {
    Rig *rig = *state;
    const Screen *screens[] = {&SCREEN_TITLE, &SCREEN_READY,     &SCREEN_PLAY,  &SCREEN_PAUSE,
                               &SCREEN_OVER,  &SCREEN_INSPECTOR, &SCREEN_VIEWER};
    int visits[COUNT_OF(screens)] = {0};
    Random random = {1};
    for (int frame = 0; frame < 6000; frame++) {
        rig->game.wants_lessons = false;
        monkey_frame(rig, game_scene(&rig->game), &random);
        rig_poll(rig);
        assert_run_replays(&rig->game);
        for (int i = 0; i < COUNT_OF(screens); i++) {
            visits[i] += rig->game.screen == screens[i];
        }
    }
    for (int i = 0; i < COUNT_OF(screens); i++) {
        assert_in_range(visits[i], 20, 6000);
    }
    assert_string_equal(rig->game.config_problem.text.message, "");
}

// The monkey is put back on a new page now and then, since it soon finds Esc.
static void a_monkey_visits_every_page_of_every_lesson(void **state) {
    Rig *rig = *state;
    Classroom *classroom = classroom_new();
    Random random = {2};
    int frames = rig->shell.frames;
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        for (int visit = 0; visit < 3 * LESSONS[lesson]->page_count; visit++) {
            classroom_open(classroom, lesson, visit / 3, NULL);
            for (int frame = 0; frame < 25; frame++) {
                monkey_frame(rig, classroom_scene(classroom), &random);
            }
        }
    }
    assert_in_range(rig->shell.frames - frames, 3000, 100000);
    classroom_free(classroom);
}

static void fly_and_inspect(Settings settings) {
    Rig *rig = rig_open("", 64, 64);
    game_change_settings(&rig->game, &settings);
    rig_press(rig, SDLK_TAB);
    rig_press(rig, SDLK_h);
    rig_press(rig, SDLK_a);
    for (int frame = 0; frame < 14 && rig->game.screen == &SCREEN_PLAY; frame++) {
        rig_frame(rig, 0.25);
    }
    assert_true(rig->game.stats.ticks > 0);
    assert_run_replays(&rig->game);
    rig_press(rig, SDLK_i);
    assert_ptr_equal(rig->game.screen, &SCREEN_INSPECTOR);
    assert_null(strstr(rig->game.inspector.explanation.sentence.text, "nan"));
    rig_close(rig);
}

static void every_setting_runs_at_both_ends_of_its_range(void **state) {
    for (int i = 0; i < 2 * SETTING_COUNT; i++) {
        Settings settings = settings_default();
        settings_put(&settings, i / 2, i % 2 ? SETTINGS[i / 2].max : SETTINGS[i / 2].min);
        fly_and_inspect(settings);
    }
}

static void extremes_run_together_too(void **state) {
    Random random = {1};
    for (int trial = 0; trial < 16; trial++) {
        Settings settings = {0};
        for (int i = 0; i < SETTING_COUNT; i++) {
            settings_put(&settings, i,
                         random_int(&random, 0, 1) ? SETTINGS[i].max : SETTINGS[i].min);
        }
        fly_and_inspect(settings);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_monkey_visits_every_screen_and_every_run_still_replays),
        rig_test(a_monkey_visits_every_page_of_every_lesson),
        cmocka_unit_test(every_setting_runs_at_both_ends_of_its_range),
        cmocka_unit_test(extremes_run_together_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
