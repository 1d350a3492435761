// A screen is one function, called once a frame. It acts on the input, and then either returns
// another screen's name at once, or draws the window and returns its own. Its state starts as {0}.
#ifndef GAME_SCREENS_SCREENS_H
#define GAME_SCREENS_SCREENS_H

#include "game/screens/announce.h"
#include "game/screens/names.h"
#include "game/tuner/readout.h"
#include "game/tuning.h"
#include "game/view/hud.h"
#include "game/view/run_view.h"
#include "ui/list.h"
#include "ui/text_field.h"

typedef struct {
    const char *label, *help;
} MenuEntry;

typedef struct {
    MenuEntry guest;
    List menu;
} TitleScreen;

typedef struct {
    List list;
} RunsScreen;

typedef struct {
    List list;
} ModesScreen;

typedef struct {
    TextField field;
    bool is_entered; // and waits to be opened
} CodeScreen;

typedef struct {
    int beats_played;
} CountdownScreen;

typedef struct {
    List menu;
    bool shows_tools; // for practice, in place of the menu
} PauseScreen;

typedef struct {
    double locked_until; // flaps are ignored until this long after the crash
    int counted;         // how far the score has counted up
} GameOverScreen;

typedef struct {
    int speed; // steps up or down from the usual one
    bool paused;
} ViewerScreen;

ScreenName title_frame(TitleScreen *title, Tuning *tuning, Match *match, Viewport *port, Ui *ui);
ScreenName runs_frame(RunsScreen *runs, Match *match, Viewport *port, Ui *ui);
ScreenName modes_frame(ModesScreen *screen, Tuning *tuning, Match *match, Viewport *port, Ui *ui);
ScreenName code_frame(CodeScreen *screen, const Match *match, Viewport *port, Ui *ui);
ScreenName ready_frame(Readout *readout, Match *match, Viewport *port, Ui *ui);
ScreenName play_frame(Match *match, Viewport *port, Ui *ui);
ScreenName pause_frame(PauseScreen *pause, Match *match, Viewport *port, Ui *ui);
ScreenName countdown_frame(CountdownScreen *countdown, Match *match, Viewport *port, Ui *ui);
ScreenName game_over_frame(GameOverScreen *over, Match *match, Viewport *port, Ui *ui);
ScreenName viewer_frame(ViewerScreen *viewer, Match *match, Viewport *port, Ui *ui);

// What the screens of a flight share; these are in play.c.

// Hands each player's flap, or tap on the world, to their run. True if there was one.
bool play_take_flaps(Match *match, const Viewport *port, Ui *ui);

// Hitboxes, slow motion and the autopilot.
void play_toggle_aids(Match *match, Ui *ui);

// Two parts of Get ready. The first is true when it has set up the flight that shows the mistake.
bool mistake_update(Match *match, Ui *ui);
void mistake_draw(const Match *match, Viewport *port, Ui *ui);

#endif
