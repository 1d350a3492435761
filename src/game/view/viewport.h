// How a window of any shape is shared between the world and a panel. There are two views. The
// world's has world pixels as its unit. The UI's has the same unit where there is room, but does
// not shrink with a small window, so that text stays readable.
#ifndef GAME_VIEW_VIEWPORT_H
#define GAME_VIEW_VIEWPORT_H

#include "game/match.h"
#include "game/medals.h"
#include "ui/ui.h"

typedef enum { PANEL_NONE, PANEL_TUNER, PANEL_INSPECTOR } PanelKind;

#define CHEER_SECONDS 1.4

// How many seconds each of these moments has left.
typedef struct {
    double point, near_miss, medal, best;
    double near_miss_y;
} Cheers;

// Boxes are in the UI's units.
typedef struct {
    View ui_view, world_view;
    PanelKind kind;
    Rect area;  // where the world is drawn; no width if the panel fills the window
    Rect panel; // the tuner's sliders, or the inspector
    Rect cards; // the tuner's figures; no width if there is no room for them
    Rect room;  // what buttons and notices have left of the area

    double seconds;  // since the game began
    double drift;    // how far the ground has moved, not counting the run's own distance
    double distance; // the run's, as it was last drawn
    Cheers cheers;
    bool reduces_motion;
    double entrance; // falls from 1 to 0 as a screen eases in
    double night;    // 0 to 1
} Viewport;

// Moves on everything that is only for the look of it: the ground while the bird waits, the sky as
// it fades to this run's, the cheers, and the birds' tilt and tumble.
void viewport_move_on(Viewport *port, Match *match, Ui *ui);

// Leaves the canvas in the UI's view.
void viewport_lay_out(Viewport *port, Ui *ui, PanelKind kind);

// Sets the world's view, clips to the area, and returns the part of the world that is seen.
Rect viewport_enter_world(const Viewport *port, Canvas *canvas);
void viewport_leave_world(const Viewport *port, Canvas *canvas);

// From the world's view to the UI's.
Point viewport_point(const Viewport *port, Point in_world);

#endif
