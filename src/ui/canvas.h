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

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct {
    Font font;
    double size; // the font's size, in the view's units; a line is about 1.25 times as tall
    Color color;
    Color outline; // none if left out; only for text on one line
    Align align;   // which part of the text is at x
    double wrap;   // break lines to fit this width, and at each \n; 0 for one line
} TextStyle;

// Is told of each text that is drawn, the box that it covers and the place that it was meant for.
typedef struct {
    void (*read)(void *context, const char *text, TextStyle style, Rect covered, Rect place);
    void *context;
} TextSpy;

typedef struct {
    SDL_Renderer *renderer;
    const char *assets; // a folder whose pictures replace the built-in ones, or NULL
    int width, height;  // in pixels
    View view;
    SDL_Rect clip; // in pixels
    TTF_Font *fonts[FONT_COUNT];
    Picture pictures[MAX_PICTURES];
    int picture_count;
    uint64_t frame;
    int pictures_made; // ever; it stands still in a steady frame
    bool is_rehearsing;
    double rehearsal_pixels; // made since it began
    TextSpy spy;             // for tests
} Canvas;

bool canvas_open(Canvas *canvas, SDL_Renderer *renderer, const char *assets, Error *error);
void canvas_close(Canvas *canvas);

// Starts a frame, with a view of one unit to a pixel. Nothing is cleared.
void canvas_begin(Canvas *canvas);

// Sets the view so that a page of this size is as large as fits, in the middle of the window.
void canvas_fit(Canvas *canvas, double width, double height);

// The whole window, in the view's units.
Rect canvas_bounds(const Canvas *canvas);

// From a pixel, such as the mouse's, to the view's units, and back to whole pixels.
Point canvas_point(const Canvas *canvas, Point pixel);
SDL_Rect canvas_pixels(const Canvas *canvas, Rect box);

void canvas_clip(Canvas *canvas, Rect box);
void canvas_unclip(Canvas *canvas);

// Clips to what the box has in common with the clip, and returns the clip to set again afterwards.
SDL_Rect canvas_clip_further(Canvas *canvas, Rect box);
void canvas_set_clip(Canvas *canvas, SDL_Rect pixels);

// The store of pictures. `key` is a hash of all that a picture's look depends on. A Picture is
// good until the next canvas_keep, which frees the surface; both give NULL if there is none.
const Picture *canvas_find(Canvas *canvas, uint64_t key);
const Picture *canvas_keep(Canvas *canvas, uint64_t key, SDL_Surface *surface);
void canvas_forget(Canvas *canvas);

// An opaque picture that is `share` of the way between two of one size.
const Picture *canvas_mix(Canvas *canvas, Picture from, Picture to, double share);

// Making all of a screen's pictures at once takes longer than a frame. So draw it between these two
// in the frames before it is due: nothing shows, and only a few are made each time.
void canvas_begin_rehearsal(Canvas *canvas);
void canvas_end_rehearsal(Canvas *canvas);
bool canvas_may_make(const Canvas *canvas);

// Copies a picture, unscaled, with its top left corner at this pixel.
void canvas_copy(Canvas *canvas, const Picture *picture, int x, int y);

uint64_t hash_color(uint64_t hash, Color color);

#endif
