#include "support/rig.h"

#include "platform/process.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <stdlib.h>

Rig *rig_open(const char *ini, int width, int height) {
    Rig *rig = calloc(1, sizeof *rig);
    GameSetup setup = {.folder = scratch_folder(), .has_seed = true, .seed = 1};
    ShellOptions options = {.window = {width, height, .offscreen = true}};
    Error error;
    setup.config.path = path_join(setup.folder.text, "flappy.ini");
    scratch_write(setup.config.path, ini);
    assert_true(config_read(&setup.config, &error));
    assert_true(shell_open(&rig->shell, &options, &error));
    assert_true(game_open(&rig->game, &setup, &rig->shell, &error));
    rig_frame(rig, 0);
    return rig;
}

void rig_close(Rig *rig) {
    game_close(&rig->game);
    shell_close(&rig->shell);
    folder_remove(rig->game.setup.folder.text);
    free(rig);
}

int rig_setup(void **state) {
    *state = rig_open("", 204, 128);
    return 0;
}

int rig_teardown(void **state) {
    rig_close(*state);
    return 0;
}

void rig_frame(Rig *rig, double seconds) {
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

void rig_press_with(Rig *rig, SDL_Keycode code, Uint16 modifiers) {
    SDL_Keysym key = {.sym = code, .mod = modifiers};
    rig_event(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}});
    rig_event(rig, (SDL_Event){.key = {.type = SDL_KEYUP, .keysym = key}});
    rig_frame(rig, 0);
}

void rig_press(Rig *rig, SDL_Keycode code) {
    rig_press_with(rig, code, KMOD_NONE);
}

void rig_click(Rig *rig, double x, double y) {
    SDL_Rect at = canvas_pixels(&rig->shell.canvas, (Rect){x, y, 0, 0});
    SDL_MouseButtonEvent button = {
        .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y};
    rig_event(rig, (SDL_Event){.button = button});
    button.type = SDL_MOUSEBUTTONUP;
    rig_event(rig, (SDL_Event){.button = button});
    rig_frame(rig, 0);
}

void rig_take_off(Rig *rig) {
    if (rig->game.screen == &SCREEN_TITLE) {
        rig_press(rig, SDLK_SPACE);
    }
    assert_ptr_equal(rig->game.screen, &SCREEN_READY);
    rig_press(rig, SDLK_SPACE);
    rig_frame(rig, 0);
    assert_ptr_equal(rig->game.screen, &SCREEN_PLAY);
}

void rig_score(Rig *rig, int score) {
    Run *run = &rig->game.run;
    Autopilot hand = {0};
    run->owed = 0.5 / rig->game.settings.tick_rate;
    while (run->now.world.score < score) {
        assert_ptr_equal(rig->game.screen, &SCREEN_PLAY);
        if (!run->flap_waiting && autopilot_flap(&hand, &run->now.world, &rig->game.settings)) {
            rig_press(rig, SDLK_SPACE);
        }
        rig_frame(rig, (rig->game.slow ? 4 : 1) / rig->game.settings.tick_rate);
    }
}

void rig_crash(Rig *rig) {
    while (rig->game.screen == &SCREEN_PLAY) {
        rig_frame(rig, FRAME);
    }
    assert_ptr_equal(rig->game.screen, &SCREEN_OVER);
}

bool rig_poll(Rig *rig) {
    return game_scene(&rig->game).poll(&rig->game);
}

Path rig_file(const Rig *rig, const char *name) {
    return path_join(rig->game.setup.folder.text, name);
}

Color rig_pixel(const Rig *rig, int x, int y) {
    const SDL_Surface *picture = rig->shell.window.picture;
    const Uint32 *row =
        (const Uint32 *)((const char *)picture->pixels + (ptrdiff_t)y * picture->pitch);
    return (Color)COLOR(row[x]);
}
