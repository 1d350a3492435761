// The game in its window. It holds the parts, and hands each screen its own state and the parts
// that it uses.
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/inspector/inspector.h"
#include "game/screens/options.h"
#include "game/tuner/tuner.h"
#include "store/challenge.h"
#include "ui/shell.h"

// What the command line asked for.
typedef struct {
    Config config;
    const char *preset; // its name, or NULL
    bool has_seed;
    uint64_t seed;
    int physics;         // of that course
    bool uses_last_mode; // nothing on the command line chooses settings or a course
    bool autopilot, log_collisions;
    bool inspects_disputes;     // the inspector opens when a student's code disagrees
    bool shows_mistake;         // it starts with the flight on which that code goes wrong
    const char *record;         // a file for the replay, or NULL
    const StudentCode *student; // or NULL
    Path folder;                // for scores and replays; empty to save nothing
    MenuEntry guest;            // the title's last row, which leads out of the game
    uint64_t entropy;           // for seeds
} GameSetup;

typedef struct {
    ScreenName screen;
    ScreenName last_menu; // the title or the table of runs: where going back from a run leads
    Match match;
    Tuning tuning;
    Preferences preferences;
    Viewport port;
    Tuner tuner;
    Challenge incoming; // room to read one in, so that a bad one changes nothing

    TitleScreen title;
    RunsScreen runs;
    ModesScreen modes;
    CodeScreen code;
    OptionsScreen options;
    PauseScreen pause;
    CountdownScreen countdown;
    GameOverScreen over;
    ViewerScreen viewer;
    Inspector inspector;
} Game;

// Starts at the title. Close it even if opening fails. It must not move in between.
bool game_open(Game *game, const GameSetup *setup, Error *error);
void game_close(Game *game);

// Leaves the title for a match.
void game_start(Game *game, MatchKind kind);

// It is done when the screen becomes SCREEN_GUEST or SCREEN_QUIT, and goes on from the title.
Scene game_scene(Game *game);

#endif
