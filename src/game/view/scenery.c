// The scenery is one opaque picture, cut into bands that scroll at different speeds. That gives
// depth while writing each pixel only once.
#include "game/view/scenery.h"

#include "base/array.h"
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

static void draw_bands(Canvas *canvas, const Picture *picture, SDL_Rect world, double scroll) {
    int tile = picture->width;
    int right = canvas->clip.x + canvas->clip.w;
    for (int i = 0; i < COUNT_OF(BANDS); i++) {
        SDL_Rect band =
            canvas_pixels(canvas, (Rect){.y = BANDS[i].top, .h = BANDS[i].bottom - BANDS[i].top});
        int shift = (int)fmod(round(scroll * BANDS[i].speed * canvas->view.scale), tile);
        for (int x = canvas->clip.x; x < right;) {
            int column = ((x - world.x + shift) % tile + tile) % tile;
            SDL_Rect from = {column, band.y - world.y, SDL_min(tile - column, right - x), band.h};
            SDL_RenderCopy(canvas->renderer, picture->texture, &from,
                           &(SDL_Rect){x, band.y, from.w, from.h});
            x += from.w;
        }
    }
}

// In a tall window, the picture's top and bottom colours carry on.
static void draw_above_and_below(Canvas *canvas, const Picture *picture, SDL_Rect world) {
    SDL_Rect clip = canvas->clip;
    int bottom = world.y + world.h;
    SDL_RenderCopy(canvas->renderer, picture->texture, &(SDL_Rect){0, 0, 1, 1},
                   &(SDL_Rect){clip.x, 0, clip.w, SDL_max(world.y, 0)});
    SDL_RenderCopy(canvas->renderer, picture->texture, &(SDL_Rect){0, world.h - 1, 1, 1},
                   &(SDL_Rect){clip.x, bottom, clip.w, SDL_max(clip.h - bottom, 0)});
}

static SDL_Rect world_pixels(const Canvas *canvas) {
    return canvas_pixels(canvas, (Rect){0, 0, WORLD_WIDTH, WORLD_HEIGHT});
}

static const Picture *backdrop(Canvas *canvas, const char *name) {
    SDL_Rect world = world_pixels(canvas);
    return sprite_picture(canvas, (Sprite){.name = name, .opaque = true}, world.w, world.h);
}

// A backdrop takes longer than a frame to make, so the one that is not showing is kept ready too.
// That waits for the second frame, and then for once a second, so as to slow no start or resize.
static void prepare_backdrops(Canvas *canvas) {
    if (canvas->frame % 60 == 2) {
        backdrop(canvas, "day");
        backdrop(canvas, "night");
    }
}

static void draw_backdrop(Canvas *canvas, const char *name, double scroll, double opacity) {
    SDL_Rect world = world_pixels(canvas);
    const Picture *picture = backdrop(canvas, name);
    if (picture) {
        SDL_SetTextureBlendMode(picture->texture,
                                opacity < 1 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
        SDL_SetTextureAlphaMod(picture->texture, (Uint8)(opacity * 255));
        draw_bands(canvas, picture, world, scroll);
        draw_above_and_below(canvas, picture, world);
    }
}

void scenery_draw(Canvas *canvas, double scroll, double night) {
    prepare_backdrops(canvas);
    if (night < 1) {
        draw_backdrop(canvas, "day", scroll, 1);
    }
    if (night > 0) {
        draw_backdrop(canvas, "night", scroll, night);
    }
    Point corner = canvas_point(canvas, (Point){canvas->clip.x + canvas->clip.w, 0});
    sprite_draw(canvas, (Sprite){.name = night < 0.5 ? "sun" : "moon"},
                (Rect){corner.x - 80, corner.y + 40, 48, 48});
}
