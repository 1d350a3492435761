#include "support/rig.h"

#include "classroom/lessons/book.h"
#include "platform/process.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <stdlib.h>

static void read_text(void *context, const char *text, TextStyle style, Rect covered, Rect place) {
    Rig *rig = context;
    const Canvas *canvas = &rig->shell.canvas;
    SDL_Rect pixels = canvas_pixels(canvas, covered);
    if (rig->text_count < MAX_TEXTS && SDL_HasIntersection(&pixels, &canvas->clip)) {
        rig->texts[rig->text_count++] =
            (ShownText){text_format("%s", text), pixels, canvas_pixels(canvas, place),
                        style.size * canvas->view.scale};
    }
}

static void start(Rig *rig, GameSetup setup, ShellOptions options) {
    Error error;
    setup.guest = (MenuEntry)LESSONS_MENU_ENTRY;
    setup.has_seed = true;
    setup.seed = 1;
    setup.physics = PHYSICS_VERSION;
    assert_true(config_read(&setup.config, &error));
    assert_true(shell_open(&rig->shell, &options, &error));
    assert_true(game_open(&rig->game, &setup, &error));
    rig->shell.canvas.spy = (TextSpy){read_text, rig};
    rig_frame(rig, 0);
}

Rig *rig_open(const char *ini, int width, int height) {
    Rig *rig = calloc(1, sizeof *rig);
    GameSetup setup = {.folder = scratch_folder()};
    setup.config.path = path_join(setup.folder.text, "flappy.ini");
    scratch_write(setup.config.path, ini);
    start(rig, setup, (ShellOptions){.window = {width, height, .offscreen = true}});
    return rig;
}

void rig_close(Rig *rig) {
    game_close(&rig->game);
    shell_close(&rig->shell);
    folder_remove(rig->game.match.records.folder.text);
    free(rig);
}

int rig_setup(void **state) {
    *state = rig_open("", 204, 128);
    return 0;
}

int rig_phone_setup(void **state) {
    *state = rig_open("", 288, 512);
    return 0;
}

int rig_teardown(void **state) {
    rig_close(*state);
    return 0;
}

void rig_frame(Rig *rig, double seconds) {
    rig->text_count = 0;
    rig->state = shell_draw(&rig->shell, game_scene(&rig->game), seconds);
}

void rig_wait(Rig *rig, double seconds) {
    for (long frames = lround(seconds / FRAME); frames > 0; frames--) {
        rig_frame(rig, FRAME);
    }
}

void rig_event(Rig *rig, SDL_Event event) {
    input_add(&rig->shell.input, &event, 1);
}

void rig_press_quickly(Rig *rig, Key key) {
    SDL_Keysym keysym = {.sym = key & ~KEY_FLAGS,
                         .mod = (key & KEY_SHIFT ? KMOD_LSHIFT : 0) |
                                (key & KEY_CTRL ? KMOD_LCTRL : 0)};
    rig_event(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
    rig_event(rig, (SDL_Event){.key = {.type = SDL_KEYUP, .keysym = keysym}});
    rig_frame(rig, 0);
}

void rig_press(Rig *rig, Key key) {
    rig->shell.ui.guard_seconds = 0;
    rig_press_quickly(rig, key);
}

void rig_click_quickly(Rig *rig, Point at) {
    SDL_MouseButtonEvent button = {
        .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y};
    rig_event(rig, (SDL_Event){.button = button});
    button.type = SDL_MOUSEBUTTONUP;
    rig_event(rig, (SDL_Event){.button = button});
    rig_frame(rig, 0);
}

void rig_click(Rig *rig, Point at) {
    rig->shell.ui.guard_seconds = 0;
    rig_click_quickly(rig, at);
}

void rig_finger(Rig *rig, Uint32 type, int finger, Point at) {
    Point size = rig->shell.input.window_size;
    rig_event(rig,
              (SDL_Event){.tfinger = {type, .touchId = 1, .fingerId = finger,
                                      .x = (float)(at.x / size.x), .y = (float)(at.y / size.y)}});
    rig_frame(rig, 0);
}

const ShownText *rig_find(const Rig *rig, const char *words) {
    for (int i = 0; i < rig->text_count; i++) {
        if (strstr(rig->texts[i].text.text, words)) {
            return &rig->texts[i];
        }
    }
    return NULL;
}

Point rig_place_of(const Rig *rig, const char *words) {
    const ShownText *found = rig_find(rig, words);
    if (!found) {
        fail_msg("the screen does not say '%s'", words);
        return (Point){0, 0};
    }
    return (Point){found->pixels.x + found->pixels.w / 2.0,
                   found->pixels.y + found->pixels.h / 2.0};
}

void rig_take_off(Rig *rig) {
    if (rig->game.screen == SCREEN_TITLE) {
        rig_press(rig, SDLK_SPACE);
    }
    assert_int_equal(rig->game.screen, SCREEN_READY);
    rig_press(rig, SDLK_SPACE);
    rig_frame(rig, 0);
    assert_int_equal(rig->game.screen, SCREEN_PLAY);
}

void rig_resume(Rig *rig) {
    rig_press(rig, SDLK_p);
    assert_int_equal(rig->game.screen, SCREEN_COUNTDOWN);
    while (rig->game.screen == SCREEN_COUNTDOWN) {
        rig_frame(rig, 0.2);
    }
    assert_int_equal(rig->game.screen, SCREEN_PLAY);
}

void rig_choose(Rig *rig, const char *words) {
    rig_wait(rig, 0.35);
    rig_click(rig, rig_place_of(rig, words));
}

void rig_type(Rig *rig, const char *text) {
    SDL_TextInputEvent typed = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(typed.text, text, sizeof typed.text);
    rig_event(rig, (SDL_Event){.text = typed});
    rig_frame(rig, 0);
}

void rig_reopen(Rig *rig) {
    GameSetup setup = {.config = {.path = rig->game.tuning.config.path},
                       .folder = rig->game.match.records.folder,
                       .uses_last_mode = true};
    ShellOptions options = {
        .window = {rig->shell.canvas.width, rig->shell.canvas.height, .offscreen = true}};
    game_close(&rig->game);
    shell_close(&rig->shell);
    start(rig, setup, options);
}

void rig_score(Rig *rig, int score) {
    Run *run = &rig->game.match.run;
    Autopilot hand = {0};
    run->owed = 0.5 / rig->game.match.run.settings.tick_rate;
    while (run->now.world.score < score) {
        assert_int_equal(rig->game.screen, SCREEN_PLAY);
        if (!run->flap_waiting &&
            autopilot_flap(&hand, &run->now.world, &rig->game.match.run.settings)) {
            rig_press(rig, SDLK_SPACE);
        }
        rig_frame(rig,
                  (rig->game.match.run.aids.slow ? 4 : 1) / rig->game.match.run.settings.tick_rate);
    }
}

void rig_crash(Rig *rig) {
    while (rig->game.screen == SCREEN_PLAY) {
        rig_frame(rig, FRAME);
    }
    assert_int_equal(rig->game.screen, SCREEN_GAME_OVER);
}

void rig_play(Rig *rig, int score) {
    rig_take_off(rig);
    rig_score(rig, score);
    rig_crash(rig);
    rig_frame(rig, 2);
}

bool rig_poll(Rig *rig) {
    return game_scene(&rig->game).poll(&rig->game);
}

Path rig_file(const Rig *rig, const char *name) {
    return path_join(rig->game.match.records.folder.text, name);
}

Color rig_pixel(const Rig *rig, int x, int y) {
    const SDL_Surface *picture = rig->shell.window.picture;
    const Uint32 *row =
        (const Uint32 *)((const char *)picture->pixels + (ptrdiff_t)y * picture->pitch);
    return (Color)COLOR(row[x]);
}
