// The pictures of assets/sprites. A file of the same name, SVG or PNG, in the canvas's assets
// folder takes a picture's place.
#ifndef UI_SPRITE_H
#define UI_SPRITE_H

#include "ui/canvas.h"

typedef struct {
    const char *name; // "pipe" for assets/sprites/pipe.svg
    int degrees;      // turned clockwise about its centre
    bool flipped;     // upside down
    bool opaque;      // it has no see-through parts, and so can be copied faster
    bool faint;       // half transparent
} Sprite;

// At this size in pixels. A turned sprite comes in a larger square.
const Picture *sprite_picture(Canvas *canvas, Sprite sprite, int width, int height);

// Fills the box, or would if it were not turned.
void sprite_draw(Canvas *canvas, Sprite sprite, Rect box);

// Checks that the folder replaces at least one picture, and that each of them loads.
bool sprite_check_folder(const char *folder, Error *error);

#endif
