// A screen is one function, called once a frame. It acts on the input, and then either returns
// another screen's name at once, or draws the window and returns its own. Its state starts as {0}.
#ifndef GAME_SCREENS_SCREENS_H
#define GAME_SCREENS_SCREENS_H

#include "game/screens/names.h"
#include "game/tuning.h"
#include "game/view/hud.h"
#include "game/view/run_view.h"
#include "ui/list.h"

typedef struct {
    List menu;
} TitleScreen;

typedef struct {
    List menu;
    bool shows_tools; // for practice, in place of the menu
} PauseScreen;

typedef struct {
    double locked_until; // flaps are ignored until this long after the crash
} GameOverScreen;

typedef struct {
    int speed; // steps up or down from the usual one
    bool paused;
} ViewerScreen;

ScreenName title_frame(TitleScreen *title, Tuning *tuning, Match *match, Viewport *port, Ui *ui);
ScreenName ready_frame(Match *match, Viewport *port, Ui *ui);
ScreenName play_frame(Match *match, Viewport *port, Ui *ui);
ScreenName pause_frame(PauseScreen *pause, Match *match, Viewport *port, Ui *ui);
ScreenName game_over_frame(GameOverScreen *over, Match *match, Viewport *port, Ui *ui);
ScreenName viewer_frame(ViewerScreen *viewer, Match *match, Viewport *port, Ui *ui);

// At the foot of the title and the pause menu.
extern const Button MAIN_BUTTONS[];

// What the screens of a flight share; these are in play.c.

// The flap action, or a click or a touch on the world.
bool play_flap_pressed(const Viewport *port, Ui *ui);

// Hitboxes, slow motion and the autopilot.
void play_toggle_aids(Aids *aids, Ui *ui);

// Sounds and notices for whatever has happened in the run since `before`.
void play_announce(Match *match, const World *before, Ui *ui);

#endif
