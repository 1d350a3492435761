// The whole game with no display and no clock: a test presses keys and says how much time passes.
#ifndef SUPPORT_RIG_H
#define SUPPORT_RIG_H

#include "game/game.h"

#define FRAME (1.0 / 60)

// Places and sizes are in pixels.
typedef struct {
    Phrase text;
    SDL_Rect pixels, place;
    double size;
} ShownText;

enum { MAX_TEXTS = 128 };

typedef struct {
    Shell shell;
    Game game;
    SceneState state; // after the latest frame
    ShownText texts[MAX_TEXTS];
    int text_count;
} Rig;

// At the title, with seed 1, an empty user folder, and `ini` as its flappy.ini.
Rig *rig_open(const char *ini, int width, int height);
void rig_close(Rig *rig);

// For cmocka: a small window and the default settings.
int rig_setup(void **state);
int rig_teardown(void **state);
#define rig_test(test) cmocka_unit_test_setup_teardown(test, rig_setup, rig_teardown)

// The same in a window of a phone's shape.
int rig_phone_setup(void **state);
#define phone_test(test) cmocka_unit_test_setup_teardown(test, rig_phone_setup, rig_teardown)

void rig_frame(Rig *rig, double seconds);
void rig_wait(Rig *rig, double seconds);
void rig_event(Rig *rig, SDL_Event event);

// Each of these takes a frame in which no time passes. Only a quick one can be the second half of
// a double press. Places are in pixels.
void rig_press(Rig *rig, Key key);
void rig_press_quickly(Rig *rig, Key key);
void rig_click(Rig *rig, Point at);
void rig_click_quickly(Rig *rig, Point at);
void rig_finger(Rig *rig, Uint32 type, int finger, Point at);

// The first text of the latest frame that has these words, or NULL.
const ShownText *rig_find(const Rig *rig, const char *words);

// The middle of that text, which must be there.
Point rig_place_of(const Rig *rig, const char *words);

// From the title or get-ready screen to the first flap.
void rig_take_off(Rig *rig);

// From the pause, through the countdown.
void rig_resume(Rig *rig);

// Waits for the screen to settle, and clicks on these words.
void rig_choose(Rig *rig, const char *words);

void rig_type(Rig *rig, const char *text);

// Quits, and starts again with the same user folder.
void rig_reopen(Rig *rig);

// Plays as a person would, by pressing Space, until the score is reached.
void rig_score(Rig *rig, int score);

// Lets go until the game is over.
void rig_crash(Rig *rig);

// A whole run with this score, until the game-over screen has settled.
void rig_play(Rig *rig, int score);

bool rig_poll(Rig *rig);
Path rig_file(const Rig *rig, const char *name);
Color rig_pixel(const Rig *rig, int x, int y);

#endif
