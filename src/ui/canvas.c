#include "ui/canvas.h"

#include "base/embedded.h"
#include "base/random.h"

#include <math.h>

static const char *const FONT_FILES[FONT_COUNT] = {
    [FONT_TEXT] = "fonts/Quicksand-Bold.ttf",
    [FONT_CODE] = "fonts/JetBrainsMono-Medium.ttf",
};

// Pictures that are not in use are dropped once all together cover this many windows.
static const double STORE_WINDOWS = 6;

// A rehearsal makes no more pictures once those that it has made cover this many pixels.
static const double REHEARSAL_PIXELS = 6000;

bool canvas_open(Canvas *canvas, SDL_Renderer *renderer, const char *assets, Error *error) {
    *canvas = (Canvas){.renderer = renderer, .assets = assets};
    if (TTF_Init() != 0) {
        return error_set(error, "cannot start SDL_ttf: %s", TTF_GetError());
    }
    for (Font font = 0; font < FONT_COUNT; font++) {
        const Embedded *file = embedded_find(FONT_FILES[font]);
        canvas->fonts[font] =
            TTF_OpenFontRW(SDL_RWFromConstMem(file->data, (int)file->size), 1, 16);
        if (!canvas->fonts[font]) {
            return error_set(error, "cannot load %s: %s", file->name, TTF_GetError());
        }
        TTF_SetFontHinting(canvas->fonts[font], TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return true;
}

void canvas_close(Canvas *canvas) {
    canvas_forget(canvas);
    for (Font font = 0; font < FONT_COUNT; font++) {
        TTF_CloseFont(canvas->fonts[font]);
    }
    TTF_Quit();
}

void canvas_begin(Canvas *canvas) {
    SDL_GetRendererOutputSize(canvas->renderer, &canvas->width, &canvas->height);
    canvas->view = (View){.scale = 1};
    canvas->frame++;
    canvas_unclip(canvas);
}

void canvas_fit(Canvas *canvas, double width, double height) {
    double scale = fmin(SDL_max(canvas->width, 1) / width, SDL_max(canvas->height, 1) / height);
    canvas->view = (View){round((canvas->width - width * scale) / 2),
                          round((canvas->height - height * scale) / 2), scale};
}

Rect canvas_bounds(const Canvas *canvas) {
    Point corner = canvas_point(canvas, (Point){0, 0});
    double scale = canvas->view.scale;
    return (Rect){corner.x, corner.y, canvas->width / scale, canvas->height / scale};
}

Point canvas_point(const Canvas *canvas, Point pixel) {
    View view = canvas->view;
    return (Point){(pixel.x - view.x) / view.scale, (pixel.y - view.y) / view.scale};
}

static int nearest_pixel(double origin, double units, double scale) {
    const double far_off_screen = 1e8;
    return (int)floor(fmax(-far_off_screen, fmin(origin + units * scale + 0.5, far_off_screen)));
}

// Edges are rounded, not sizes, so boxes that are flush stay flush.
SDL_Rect canvas_pixels(const Canvas *canvas, Rect box) {
    View view = canvas->view;
    int left = nearest_pixel(view.x, box.x, view.scale);
    int top = nearest_pixel(view.y, box.y, view.scale);
    return (SDL_Rect){left, top, nearest_pixel(view.x, box.x + box.w, view.scale) - left,
                      nearest_pixel(view.y, box.y + box.h, view.scale) - top};
}

void canvas_set_clip(Canvas *canvas, SDL_Rect pixels) {
    canvas->clip = pixels;
    SDL_RenderSetClipRect(canvas->renderer, &pixels);
}

void canvas_clip(Canvas *canvas, Rect box) {
    canvas_set_clip(canvas, canvas_pixels(canvas, box));
}

void canvas_unclip(Canvas *canvas) {
    canvas_set_clip(canvas, (SDL_Rect){0, 0, canvas->width, canvas->height});
}

// To SDL an empty clip means none, so a box that is out of view becomes a pixel that is.
SDL_Rect canvas_clip_further(Canvas *canvas, Rect box) {
    SDL_Rect before = canvas->clip;
    SDL_Rect pixels = canvas_pixels(canvas, box);
    bool is_seen = SDL_IntersectRect(&pixels, &before, &pixels);
    canvas_set_clip(canvas, is_seen ? pixels : (SDL_Rect){-1, -1, 1, 1});
    return before;
}

const Picture *canvas_find(Canvas *canvas, uint64_t key) {
    for (int i = 0; i < canvas->picture_count; i++) {
        if (canvas->pictures[i].key == key) {
            canvas->pictures[i].last_used = canvas->frame;
            return &canvas->pictures[i];
        }
    }
    return NULL;
}

// Drops the picture that has waited longest, if room is short.
static bool drop_picture(Canvas *canvas) {
    Picture *oldest = canvas->pictures;
    double area = 0;
    for (int i = 0; i < canvas->picture_count; i++) {
        Picture *picture = &canvas->pictures[i];
        area += (double)picture->width * picture->height;
        oldest = picture->last_used < oldest->last_used ? picture : oldest;
    }
    bool too_large = area > STORE_WINDOWS * canvas->width * canvas->height;
    bool in_use = oldest->last_used + 1 >= canvas->frame;
    if (canvas->picture_count < MAX_PICTURES && (!too_large || in_use)) {
        return false;
    }
    SDL_DestroyTexture(oldest->texture);
    *oldest = canvas->pictures[--canvas->picture_count];
    return true;
}

// An opaque texture gets an odd width. When rows are a multiple of 8 bytes, SDL's software
// renderer copies them past the processor's cache, which for the short rows of a scrolling
// picture takes about twice as long as the plain memcpy that it uses otherwise.
static SDL_Texture *make_texture(SDL_Renderer *renderer, SDL_Surface *surface) {
    if (surface->format->format != SDL_PIXELFORMAT_RGB888) {
        return SDL_CreateTextureFromSurface(renderer, surface);
    }
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STATIC, surface->w | 1, surface->h);
    SDL_UpdateTexture(texture, &surface->clip_rect, surface->pixels, surface->pitch);
    return texture;
}

static const Picture *keep(Canvas *canvas, uint64_t key, SDL_Texture *texture, int width,
                           int height) {
    if (!texture) {
        return NULL;
    }
    while (drop_picture(canvas)) {
    }
    canvas->pictures[canvas->picture_count] = (Picture){key, texture, width, height, canvas->frame};
    return &canvas->pictures[canvas->picture_count++];
}

const Picture *canvas_keep(Canvas *canvas, uint64_t key, SDL_Surface *surface) {
    if (!surface) {
        return NULL;
    }
    canvas->pictures_made++;
    canvas->rehearsal_pixels += (double)surface->w * surface->h;
    const Picture *picture =
        keep(canvas, key, make_texture(canvas->renderer, surface), surface->w, surface->h);
    SDL_FreeSurface(surface);
    return picture;
}

static void copy_whole(SDL_Renderer *renderer, Picture picture, double opacity) {
    SDL_Rect whole = {0, 0, picture.width, picture.height};
    SDL_SetTextureBlendMode(picture.texture,
                            opacity < 1 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetTextureAlphaMod(picture.texture, (Uint8)(opacity * 255));
    SDL_RenderCopy(renderer, picture.texture, &whole, &whole);
    SDL_SetTextureBlendMode(picture.texture, SDL_BLENDMODE_NONE);
    SDL_SetTextureAlphaMod(picture.texture, 255);
}

// The software renderer is quickest between textures of one format. But between those, SDL's OpenGL
// ES renderer takes the unused byte of an opaque picture for its opacity, and blends in nothing.
static SDL_Texture *make_target(SDL_Renderer *renderer, Picture like) {
    SDL_RendererInfo info;
    bool is_software =
        SDL_GetRendererInfo(renderer, &info) == 0 && info.flags & SDL_RENDERER_SOFTWARE;
    return SDL_CreateTexture(renderer,
                             is_software ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                             SDL_TEXTUREACCESS_TARGET, like.width | 1, like.height);
}

const Picture *canvas_mix(Canvas *canvas, Picture from, Picture to, double share) {
    SDL_Renderer *renderer = canvas->renderer;
    uint64_t key = hash_int(from.key, to.key);
    const Picture *mix = canvas_find(canvas, key);
    if (!mix) {
        mix = keep(canvas, key, make_target(renderer, from), from.width, from.height);
    }
    if (!mix || SDL_SetRenderTarget(renderer, mix->texture) != 0) {
        return NULL;
    }
    copy_whole(renderer, from, 1);
    copy_whole(renderer, to, share);
    SDL_SetRenderTarget(renderer, NULL);
    return mix;
}

void canvas_begin_rehearsal(Canvas *canvas) {
    canvas->is_rehearsing = true;
    canvas->rehearsal_pixels = 0;
}

void canvas_end_rehearsal(Canvas *canvas) {
    canvas->is_rehearsing = false;
}

bool canvas_may_make(const Canvas *canvas) {
    return !canvas->is_rehearsing || canvas->rehearsal_pixels < REHEARSAL_PIXELS;
}

void canvas_forget(Canvas *canvas) {
    while (canvas->picture_count > 0) {
        SDL_DestroyTexture(canvas->pictures[--canvas->picture_count].texture);
    }
}

void canvas_copy(Canvas *canvas, const Picture *picture, int x, int y) {
    if (picture && !canvas->is_rehearsing) {
        SDL_Rect whole = {0, 0, picture->width, picture->height};
        SDL_RenderCopy(canvas->renderer, picture->texture, &whole,
                       &(SDL_Rect){x, y, whole.w, whole.h});
    }
}

uint64_t hash_color(uint64_t hash, Color color) {
    return hash_int(hash, (uint32_t)color.r << 24 | (uint32_t)color.g << 16 |
                              (uint32_t)color.b << 8 | color.a);
}
