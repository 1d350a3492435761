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

// Mixing the two once is quicker than drawing one over the other right across a wide window.
static const Picture *backdrop_at(Canvas *canvas, double night) {
    if (night <= 0) {
        return backdrop(canvas, "day");
    }
    if (night >= 1) {
        return backdrop(canvas, "night");
    }
    backdrop(canvas, "night"); // making it could move the other
    const Picture *light = backdrop(canvas, "day");
    const Picture *dark = backdrop(canvas, "night");
    const Picture *mix = light && dark ? canvas_mix(canvas, *light, *dark, night) : NULL;
    return mix ? mix : backdrop(canvas, "day");
}

void scenery_draw(Canvas *canvas, double scroll, double night) {
    prepare_backdrops(canvas);
    const Picture *picture = backdrop_at(canvas, night);
    if (picture) {
        SDL_SetTextureBlendMode(picture->texture, SDL_BLENDMODE_NONE); // even a skin's hides all
        draw_bands(canvas, picture, world_pixels(canvas), scroll);
        draw_above_and_below(canvas, picture, world_pixels(canvas));
    }
    Point corner = canvas_point(canvas, (Point){canvas->clip.x + canvas->clip.w, 0});
    sprite_draw(canvas, (Sprite){.name = night < 0.5 ? "sun" : "moon"},
                (Rect){corner.x - 80, corner.y + 40, 48, 48});
}
