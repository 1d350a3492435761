// Plays the real game with no display, and saves the manual's pictures into the current folder:
// stills by name, and the animation as frame-NNN.png.
#include "support/rig.h"

#include <stdlib.h>

typedef struct {
    Rig *rig;
    int frames;
} Camera;

static void still(const Camera *camera, const char *name) {
    Error error;
    rig_frame(camera->rig, 0);
    if (!window_save_png(&camera->rig->shell.window, name, &error)) {
        error_print(&error);
        exit(1);
    }
}

static void film(Camera *camera) {
    still(camera, text_format("frame-%03d.png", camera->frames++).text);
}

// Presses Space as a good player would until the score is reached, and then lets go. It films
// every third tick once the first pipe is near.
static void fly(Camera *camera, int score) {
    Game *game = &camera->rig->game;
    const World *world = &game->match.run.now.world;
    Autopilot hand = {0};
    game->match.run.owed = FRAME / 2;
    while (game->screen == SCREEN_PLAY) {
        if (world->score < score && autopilot_flap(&hand, world, &game->match.run.settings)) {
            rig_press(camera->rig, SDLK_SPACE);
        }
        rig_frame(camera->rig, FRAME);
        if (world->tick % 3 == 0 && world->tick > 170) {
            film(camera);
        }
    }
}

static void film_for(Camera *camera, int frames) {
    for (int i = 0; i < frames; i++) {
        rig_wait(camera->rig, 3 * FRAME);
        film(camera);
    }
}

static void inspect(Camera *camera) {
    rig_press(camera->rig, SDLK_i);
    still(camera, "inspector.png");
    rig_press(camera->rig, KEY_SHIFT | SDLK_LEFT);
    for (int tick = 0; tick < 10; tick++) {
        film_for(camera, 4);
        rig_press(camera->rig, SDLK_RIGHT);
    }
    film_for(camera, 40);
}

int main(void) {
    Camera camera = {.rig = rig_open("", 818, 512)};
    Rig *rig = camera.rig;
    rig->game.match.next_seed = 2;
    rig_press(rig, SDLK_SPACE);
    rig_wait(rig, 1);
    rig_take_off(rig);
    fly(&camera, 2);
    film_for(&camera, 70);
    still(&camera, "crash.png");
    inspect(&camera);

    rig_press(rig, SDLK_ESCAPE);
    rig->game.match.next_seed = 1;
    rig_press(rig, SDLK_RETURN);
    rig_press(rig, SDLK_TAB);
    rig_press(rig, SDLK_LEFT);
    rig_press(rig, KEY_SHIFT | SDLK_a);
    rig_wait(rig, 5.6);
    still(&camera, "tuner.png");
    rig_close(rig);
    return 0;
}
