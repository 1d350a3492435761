// The words and buttons that stand on top of the world. The canvas is in the UI's view.
#ifndef GAME_VIEW_HUD_H
#define GAME_VIEW_HUD_H

#include "game/match.h"
#include "game/view/style.h"
#include "game/view/viewport.h"

// Large outlined words in the middle of the area, `share` of the way down it. Returns their foot.
double hud_heading(const Viewport *port, Canvas *canvas, double share, double size,
                   const char *text);

// What kind of run this is; empty for an ordinary one.
Phrase hud_describe_run(const Match *match);

// The score, and above it those words.
void hud_score(const Viewport *port, Canvas *canvas, const Match *match);

// A row of buttons at the foot, unless the tuner is showing its own.
void hud_buttons(Viewport *port, Ui *ui, const Button *buttons);

// A column for a menu, from `top` down to the buttons.
Rect hud_menu_box(const Viewport *port, double top);
Rect hud_wide_box(const Viewport *port, double top);

// Cut short, with "…", if at this size it is wider than `width`.
Phrase hud_shortened(Canvas *canvas, Phrase text, double size, double width);

// "Tick 12": the latest step, numbered as --flaps and --trace number them.
Phrase hud_tick_name(const World *world);

#endif
