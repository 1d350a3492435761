// The game in its window. It is always on one screen; each screen is a file in this folder, and
// they all share the Game below.
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/explain.h"
#include "game/hints.h"
#include "game/layout.h"
#include "game/notice.h"
#include "game/run.h"
#include "game/tuner.h"
#include "store/config.h"
#include "store/scores.h"
#include "ui/shell.h"

typedef struct Game Game;

typedef struct {
    const char *caption; // for the window's title bar
    void (*enter)(Game *game);
    SceneState (*update)(Game *game, const Input *input, double elapsed);
    void (*draw)(Game *game, Canvas *canvas);
    bool has_tuner; // Tab opens it here
} Screen;

extern const Screen SCREEN_TITLE, SCREEN_READY, SCREEN_PLAY, SCREEN_PAUSE, SCREEN_OVER,
    SCREEN_INSPECTOR, SCREEN_VIEWER;

// Who chooses the seed and the settings of the next run.
typedef enum {
    COURSE_OWN,    // the player
    COURSE_DAILY,  // the date, with the default settings
    COURSE_GHOST,  // the loaded replay, which flies along
    COURSE_REPLAY, // the loaded replay, which is being watched
} Course;

// What the command line asked for.
typedef struct {
    Config config;
    const char *preset; // its name, or NULL
    bool has_seed;
    uint64_t seed;
    bool autopilot, log_collisions;
    const char *record; // a file for the replay, or NULL
    Student *student;   // or NULL
    Path folder;        // for scores and replays; empty to save nothing
    uint64_t entropy;   // for seeds
} GameSetup;

typedef struct {
    int runs, ticks, flaps, score;
    double seconds;
} Stats;

struct Game {
    GameSetup setup;
    Shell *shell;
    const Screen *screen;
    double screen_seconds; // since it was entered
    const Screen *last_screen;
    double last_screen_seconds;
    const Arrangement *layout;
    Buttons buttons;
    Notice news, config_problem, student_problem;

    Course course;
    Settings settings;     // in force
    Settings own_settings; // the player's, kept while a course brings its own
    uint64_t next_seed;
    Replay loaded;
    Run run;
    Judge judge;
    Tuner tuner;
    bool slow, shows_hitboxes;

    int best;
    bool is_new_best;
    bool is_unsaved; // the run has ticks that no file holds
    Scores *scores;
    bool saving_failed; // and the player has been told
    bool record_failed;
    bool wants_lessons;
    Stats stats;

    double scroll; // of the ground, not counting the run's own distance
    double night;  // 0 to 1

    struct {
        int item, preset;
    } title;
    struct {
        double locked_until; // flaps are ignored until then
    } over;
    struct {
        int index; // in the run's history
        int zoom;
        bool dragging;
        Explanation explanation;
    } inspector;
    struct {
        Playback playback;
        int speed;
        bool paused, dragging;
    } viewer;
};

// Starts at the title. Close it even if opening fails.
bool game_open(Game *game, const GameSetup *setup, Shell *shell, Error *error);
void game_close(Game *game);

// It is done when the player quits, or when `wants_lessons` is set.
Scene game_scene(Game *game);

void game_show(Game *game, const Screen *screen);

// Goes back to the screen before this one, as it was left.
void game_return(Game *game);

// Leaves the title for a course. The ghost and replay courses need `loaded` filled first.
void game_choose_course(Game *game, Course course);

// Ends the run, if one is under way, and sets up the next.
void game_new_run(Game *game);

// Takes effect in the next step.
void game_change_settings(Game *game, const Settings *settings);

#endif
