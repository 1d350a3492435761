// Where everything is drawn. Callers work in their own units, which the view maps to pixels.
// Text, sprites and curves are rasterised at their real size, once, and kept as textures, so they
// are sharp in any window and a steady frame only copies.
#ifndef UI_CANVAS_H
#define UI_CANVAS_H

#include "base/error.h"
#include "collide/plain.h"

#include <SDL.h>
#include <SDL_ttf.h>

typedef SDL_Color Color;

// COLOR(0xff8000) is orange. It is an initialiser; (Color)COLOR(0xff8000) is a value.
#define COLOR_ALPHA(hex, alpha)                                                                    \
    { ((hex) >> 16) & 0xff, ((hex) >> 8) & 0xff, (hex)&0xff, (alpha) }
#define COLOR(hex) COLOR_ALPHA(hex, 255)

typedef struct {
    double x, y;  // the pixel where (0, 0) lands
    double scale; // pixels to a unit
} View;

typedef struct {
    uint64_t key;
    SDL_Texture *texture;
    int width, height;
    uint64_t last_used;
} Picture;

typedef enum { FONT_TEXT, FONT_CODE, FONT_COUNT } Font;
enum { MAX_PICTURES = 512 };

typedef struct {
    SDL_Renderer *renderer;
    const char *assets; // a folder whose pictures replace the built-in ones, or NULL
    int width, height;  // in pixels
    View view;
    TTF_Font *fonts[FONT_COUNT];
    Picture pictures[MAX_PICTURES];
    int picture_count;
    uint64_t frame;
    bool keeps_pixels;   // a frame starts as the last one ended, which a GPU does not promise
    uint64_t background; // a hash of what canvas_still_shows expects in the next frame
    int pictures_made;   // ever; it stands still in a steady frame
} Canvas;

bool canvas_open(Canvas *canvas, SDL_Renderer *renderer, const char *assets, Error *error);
void canvas_close(Canvas *canvas);

// Starts a frame, with a view of one unit to a pixel. Nothing is cleared.
void canvas_begin(Canvas *canvas);

// Whether the last frame drew a background with this look, at this size, and it is still there.
bool canvas_still_shows(Canvas *canvas, uint64_t look);

// Sets the view so that a page of this size is as large as fits, in the middle of the window or
// of a box in the present view.
void canvas_fit(Canvas *canvas, double width, double height);
void canvas_fit_in(Canvas *canvas, Rect box, double width, double height);

// The whole window, in the view's units.
Rect canvas_bounds(const Canvas *canvas);

// From a pixel, such as the mouse's, to the view's units, and back to whole pixels.
Point canvas_point(const Canvas *canvas, Point pixel);
SDL_Rect canvas_pixels(const Canvas *canvas, Rect box);

void canvas_clip(Canvas *canvas, Rect box);
void canvas_unclip(Canvas *canvas);

// The store of pictures. `key` is a hash of all that a picture's look depends on. A Picture is
// good until the next canvas_keep, which frees the surface; both give NULL if there is none.
const Picture *canvas_find(Canvas *canvas, uint64_t key);
const Picture *canvas_keep(Canvas *canvas, uint64_t key, SDL_Surface *surface);
void canvas_forget(Canvas *canvas);

// Copies a picture, unscaled, with its top left corner at this pixel.
void canvas_copy(Canvas *canvas, const Picture *picture, int x, int y);

uint64_t hash_color(uint64_t hash, Color color);

#endif
