#include "ui/pixels.h"

#include <math.h>

SDL_Color *pixels_row(const SDL_Surface *surface, int y) {
    return (SDL_Color *)((char *)surface->pixels + (ptrdiff_t)y * surface->pitch);
}

static SDL_Surface *create(int width, int height) {
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
}

SDL_Surface *pixels_convert(SDL_Surface *surface, Uint32 format) {
    if (!surface || surface->format->format == format) {
        return surface;
    }
    SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, format, 0);
    SDL_FreeSurface(surface);
    return converted;
}

static void stretch(SDL_Surface *from, SDL_Surface *to, SDL_Rect place, Resizing resizing) {
    if (resizing == RESIZE_CRISP && place.h >= from->h) {
        SDL_SoftStretch(from, NULL, to, &place);
        return;
    }
    // An SVG's size is rounded up, so a spare pixel is cut off: squeezing it in would blur the
    // rest.
    SDL_Rect part = {0, 0, from->w - (from->w == place.w + 1), from->h - (from->h == place.h + 1)};
    SDL_SoftStretchLinear(from, &part, to, &place);
}

static SDL_Surface *repeat(SDL_Surface *surface, int copies, int width, int height,
                           Resizing resizing) {
    if (copies == 1 && surface->w == width && surface->h == height) {
        return surface;
    }
    SDL_Surface *result = create(width, height);
    for (int i = 0; result && i < copies; i++) {
        int left = width * i / copies;
        int right = width * (i + 1) / copies;
        stretch(surface, result, (SDL_Rect){left, 0, right - left, height}, resizing);
    }
    SDL_FreeSurface(surface);
    return result;
}

SDL_Surface *pixels_resize(SDL_Surface *surface, int width, int height, Resizing resizing) {
    return surface ? repeat(surface, 1, width, height, resizing) : NULL;
}

SDL_Surface *pixels_tile(SDL_Surface *surface, int width, int height, Resizing resizing) {
    if (!surface) {
        return NULL;
    }
    double natural_width = fmax((double)surface->w * height / surface->h, 1);
    return repeat(surface, (int)fmax(round(width / natural_width), 1), width, height, resizing);
}

// The average of the pixels around a point, each counting for as much as it is opaque.
static SDL_Color sample(const SDL_Surface *surface, double x, double y) {
    enum { SAMPLES = 3 };
    const double apart = 2.0 / SAMPLES;
    int red = 0, green = 0, blue = 0, alpha = 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        int across = i % SAMPLES - 1;
        int down = i / SAMPLES - 1;
        double column = x + across * apart;
        double row = y + down * apart;
        if (column >= 0 && column < surface->w && row >= 0 && row < surface->h) {
            SDL_Color pixel = pixels_row(surface, (int)row)[(int)column];
            red += pixel.r * pixel.a;
            green += pixel.g * pixel.a;
            blue += pixel.b * pixel.a;
            alpha += pixel.a;
        }
    }
    int weight = SDL_max(alpha, 1);
    return (SDL_Color){(Uint8)(red / weight), (Uint8)(green / weight), (Uint8)(blue / weight),
                       (Uint8)(alpha / (SAMPLES * SAMPLES))};
}

SDL_Surface *pixels_turn(SDL_Surface *surface, int degrees) {
    if (!surface) {
        return NULL;
    }
    int side = (int)ceil(hypot(surface->w, surface->h) / 2);
    double sine = sin(degrees * M_PI / 180);
    double cosine = cos(degrees * M_PI / 180);
    SDL_Surface *turned = create(side, side);
    for (int y = 0; turned && y < side; y++) {
        for (int x = 0; x < side; x++) {
            double across = 2 * x + 1 - side;
            double down = 2 * y + 1 - side;
            pixels_row(turned, y)[x] =
                sample(surface, surface->w / 2.0 + across * cosine + down * sine,
                       surface->h / 2.0 - across * sine + down * cosine);
        }
    }
    SDL_FreeSurface(surface);
    return turned;
}

SDL_Surface *pixels_repeat_middle_row(SDL_Surface *surface, int repeats) {
    if (!surface || repeats == 0) {
        return surface;
    }
    int middle = surface->h / 2;
    SDL_Surface *taller = create(surface->w, surface->h + repeats);
    for (int y = 0; taller && y < taller->h; y++) {
        int from = y < middle ? y : SDL_max(y - repeats, middle);
        SDL_memcpy(pixels_row(taller, y), pixels_row(surface, from),
                   (size_t)surface->w * sizeof(SDL_Color));
    }
    SDL_FreeSurface(surface);
    return taller;
}

void pixels_flip(SDL_Surface *surface) {
    for (int y = 0; y < surface->h / 2; y++) {
        SDL_Color *upper = pixels_row(surface, y);
        SDL_Color *lower = pixels_row(surface, surface->h - 1 - y);
        for (int x = 0; x < surface->w; x++) {
            SDL_Color kept = upper[x];
            upper[x] = lower[x];
            lower[x] = kept;
        }
    }
}

void pixels_fade(SDL_Surface *surface) {
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            pixels_row(surface, y)[x].a /= 2;
        }
    }
}

bool pixels_are_opaque(const SDL_Surface *surface) {
    const Uint8 nearly_opaque = 250; // smoothing can round 255 down
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            if (pixels_row(surface, y)[x].a < nearly_opaque) {
                return false;
            }
        }
    }
    return true;
}
