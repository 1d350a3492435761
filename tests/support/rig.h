// The whole game with no display and no clock: a test presses keys and says how much time passes.
#ifndef SUPPORT_RIG_H
#define SUPPORT_RIG_H

#include "game/game.h"

#define FRAME (1.0 / 60)

typedef struct {
    Shell shell;
    Game game;
    SceneState state; // after the latest frame
} Rig;

// At the title, with seed 1, an empty user folder, and `ini` as its flappy.ini.
Rig *rig_open(const char *ini, int width, int height);
void rig_close(Rig *rig);

// For cmocka: a small window and the default settings.
int rig_setup(void **state);
int rig_teardown(void **state);
#define rig_test(test) cmocka_unit_test_setup_teardown(test, rig_setup, rig_teardown)

void rig_frame(Rig *rig, double seconds);
void rig_wait(Rig *rig, double seconds);
void rig_event(Rig *rig, SDL_Event event);

// Each of these takes a frame in which no time passes.
void rig_press(Rig *rig, SDL_Keycode code);
void rig_press_with(Rig *rig, SDL_Keycode code, Uint16 modifiers);
void rig_click(Rig *rig, double x, double y); // in world pixels

// From the title or get-ready screen to the first flap.
void rig_take_off(Rig *rig);

// Plays as a person would, by pressing Space, until the score is reached.
void rig_score(Rig *rig, int score);

// Lets go until the game is over.
void rig_crash(Rig *rig);

bool rig_poll(Rig *rig);
Path rig_file(const Rig *rig, const char *name);
Color rig_pixel(const Rig *rig, int x, int y);

#endif
