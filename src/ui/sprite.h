// The pictures of assets/sprites. A file of the same name, SVG or PNG, in the canvas's assets
// folder, a skin, takes a picture's place.
#ifndef UI_SPRITE_H
#define UI_SPRITE_H

#include "ui/canvas.h"

typedef struct {
    const char *name; // "pipe" for assets/sprites/pipe.svg
    int degrees;      // turned clockwise about its centre
    bool flipped;     // upside down
    bool opaque;      // copied faster, unless a skin gives it see-through parts
    bool tiled;       // repeated side by side to fill a wide box, instead of stretched
    bool faint;       // half transparent
} Sprite;

// At this size in pixels. A turned sprite comes in a larger square.
const Picture *sprite_picture(Canvas *canvas, Sprite sprite, int width, int height);

// Fills the box, or would if it were not turned.
void sprite_draw(Canvas *canvas, Sprite sprite, Rect box);

// Checks that the skin in this folder replaces at least one picture or sound, and that each loads.
bool sprite_check_folder(const char *folder, Error *error);

#endif
