// Where the playfield and the panels go in a window of any shape. Everything is measured in world
// pixels from the playfield's top left corner, and scaled together.
#ifndef GAME_LAYOUT_H
#define GAME_LAYOUT_H

#include "ui/canvas.h"

typedef enum { PAGE_PLAIN, PAGE_TUNER, PAGE_INSPECTOR } Page;

typedef struct {
    Rect whole;
    Rect panel;            // the tuner's sliders, or the inspector
    Rect figures, verdict; // the tuner's two cards
} Arrangement;

// Picks the arrangement, side by side or stacked, that comes out larger, and sets the view for it.
const Arrangement *layout_apply(Canvas *canvas, Page page);

#endif
