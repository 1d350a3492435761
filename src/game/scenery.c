// The scenery is one opaque picture, cut into bands that scroll at different speeds. That gives
// depth while writing each pixel only once.
#include "game/scenery.h"

#include "base/array.h"
#include "game/style.h"
#include "sim/sizes.h"
#include "ui/sprite.h"

#include <math.h>

static const struct {
    double top, bottom;
    double speed; // as a share of the ground's
} BANDS[] = {
    {0, 250, 0.04},              // clouds
    {250, 318, 0.1},             // mountains
    {318, 364, 0.25},            // hills
    {364, GROUND_Y, 0.55},       // bushes
    {GROUND_Y, WORLD_HEIGHT, 1}, // ground
};

static const Rect FIELD = {0, 0, WORLD_WIDTH, WORLD_HEIGHT};
static const Color SHADE = COLOR(0x5c6688);
static const Rect SUN = {208, 26, 48, 48};

// Tiles the picture across the window's columns from `left` up to `right`.
static void draw_bands(Canvas *canvas, const Picture *picture, double scroll, int left, int right) {
    SDL_Rect field = canvas_pixels(canvas, FIELD);
    int tile = picture->width;
    for (int i = 0; i < COUNT_OF(BANDS); i++) {
        SDL_Rect band =
            canvas_pixels(canvas, (Rect){.y = BANDS[i].top, .h = BANDS[i].bottom - BANDS[i].top});
        int shift = (int)fmod(round(scroll * BANDS[i].speed * canvas->view.scale), tile);
        for (int x = left; x < right;) {
            int column = ((x - field.x + shift) % tile + tile) % tile;
            SDL_Rect from = {column, band.y - field.y, SDL_min(tile - column, right - x), band.h};
            SDL_RenderCopy(canvas->renderer, picture->texture, &from,
                           &(SDL_Rect){x, band.y, from.w, from.h});
            x += from.w;
        }
    }
}

// In a tall window, the picture's top and bottom colours carry on.
static void draw_above_and_below(Canvas *canvas, const Picture *picture, SDL_Rect field) {
    int bottom = field.y + field.h;
    SDL_RenderCopy(canvas->renderer, picture->texture, &(SDL_Rect){0, 0, 1, 1},
                   &(SDL_Rect){0, 0, canvas->width, SDL_max(field.y, 0)});
    SDL_RenderCopy(canvas->renderer, picture->texture, &(SDL_Rect){0, field.h - 1, 1, 1},
                   &(SDL_Rect){0, bottom, canvas->width, SDL_max(canvas->height - bottom, 0)});
}

static const Picture *backdrop(Canvas *canvas, const char *name, Color tint, double opacity) {
    SDL_Rect field = canvas_pixels(canvas, FIELD);
    const Picture *picture =
        sprite_picture(canvas, (Sprite){.name = name, .opaque = true}, field.w, field.h);
    if (picture) {
        SDL_SetTextureBlendMode(picture->texture,
                                opacity < 1 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
        SDL_SetTextureAlphaMod(picture->texture, (Uint8)(opacity * 255));
        SDL_SetTextureColorMod(picture->texture, tint.r, tint.g, tint.b);
    }
    return picture;
}

static void draw_inside(Canvas *canvas, const char *name, double scroll, double opacity) {
    SDL_Rect field = canvas_pixels(canvas, FIELD);
    const Picture *picture = backdrop(canvas, name, WHITE, opacity);
    if (picture) {
        draw_bands(canvas, picture, scroll, field.x, field.x + field.w);
    }
}

static void draw_outside(Canvas *canvas, const char *name, double opacity) {
    SDL_Rect field = canvas_pixels(canvas, FIELD);
    const Picture *picture = backdrop(canvas, name, SHADE, opacity);
    if (picture) {
        draw_bands(canvas, picture, 0, 0, field.x);
        draw_bands(canvas, picture, 0, field.x + field.w, canvas->width);
        draw_above_and_below(canvas, picture, field);
    }
}

void scenery_draw_surround(Canvas *canvas, double night) {
    if (night < 1) {
        draw_outside(canvas, "day", 1);
    }
    if (night > 0) {
        draw_outside(canvas, "night", night);
    }
    draw_box(canvas, rect_inset(FIELD, -1.5), (Pen){.line = INK, .width = 3});
}

void scenery_draw(Canvas *canvas, double scroll, double night) {
    if (night < 1) {
        draw_inside(canvas, "day", scroll, 1);
    }
    if (night > 0) {
        draw_inside(canvas, "night", scroll, night);
    }
    sprite_draw(canvas, (Sprite){.name = night < 0.5 ? "sun" : "moon"}, SUN);
}
