// The shell owns the window, the canvas, the input and the sound, and runs one scene in them.
// It handles the two actions that work everywhere: fullscreen and mute.
#ifndef UI_SHELL_H
#define UI_SHELL_H

#include "platform/window.h"
#include "ui/ui.h"

typedef struct {
    WindowOptions window;
    const char *assets; // or NULL
    bool muted;
    double quit_after; // seconds; 0 for never
} ShellOptions;

// Leaves room for a title bar and a task bar on a 1366 x 768 screen.
enum { DEFAULT_WIDTH = 1024, DEFAULT_HEIGHT = 640 };

typedef enum {
    SCENE_MOVING, // draw it again as soon as a frame is due
    SCENE_STILL,  // it will look the same until something happens
    SCENE_DONE,
} SceneState;

typedef struct Shell Shell;

typedef struct {
    void *self;
    // Asks shell->ui for actions, moves on by its elapsed time and draws the whole window.
    SceneState (*frame)(void *self, Shell *shell);
    // Called a few times a second, even while still; true if there is something new to draw.
    // May be NULL.
    bool (*poll)(void *self);
} Scene;

struct Shell {
    Window window;
    Canvas canvas;
    Input input;
    Audio audio;
    Ui ui;
    int frames; // drawn so far

    Scene scene;
    bool still;
    double last_input, last_frame, next_frame, next_poll, quit_at; // on clock_now's clock
    double next_speaker_check;
};

// Close it even if opening fails. It must not move in between.
bool shell_open(Shell *shell, const ShellOptions *options, Error *error);
void shell_close(Shell *shell);

// Gives the scene frames until it is done or the user quits.
void shell_run(Shell *shell, Scene scene);

// Gives the scene one frame with the input as it stands, and no clock: for tests and screenshots.
SceneState shell_draw(Shell *shell, Scene scene, double elapsed);

#endif
