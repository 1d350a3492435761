#include "ui/label.h"

#include "base/random.h"

#include <math.h>
#include <string.h>

static int outline_pixels(const Canvas *canvas, TextStyle style) {
    const double share_of_size = 0.085;
    return style.outline.a ? (int)fmax(1, round(style.size * canvas->view.scale * share_of_size))
                           : 0;
}

static SDL_Surface *add_outline(SDL_Surface *letters, TTF_Font *font, const char *text, int width,
                                Color color) {
    TTF_SetFontOutline(font, width);
    SDL_Surface *outlined = TTF_RenderUTF8_Blended(font, text, color);
    TTF_SetFontOutline(font, 0);
    if (outlined) {
        SDL_BlitSurface(letters, NULL, outlined, &(SDL_Rect){.x = width, .y = width});
    }
    SDL_FreeSurface(letters);
    return outlined;
}

// Rounded mostly down: in a small window, text that rounds up outgrows its place.
static int font_pixels(const Canvas *canvas, TextStyle style) {
    return (int)fmax(1, floor(style.size * canvas->view.scale + 0.25));
}

static const Picture *label_picture(Canvas *canvas, TextStyle style, const char *text) {
    int size = font_pixels(canvas, style);
    int wrap = (int)ceil(style.wrap * canvas->view.scale);
    uint64_t key = hash_color(hash_color(hash_text(style.font, text), style.color), style.outline);
    key = hash_double(hash_double(key, size), wrap ? wrap * 3 + (int)style.align : 0);
    const Picture *picture = canvas_find(canvas, key);
    if (picture || !text[0] || !canvas_may_make(canvas)) {
        return picture;
    }
    TTF_Font *font = canvas->fonts[style.font];
    TTF_SetFontSize(font, size);
    TTF_SetFontWrappedAlign(font, (int)style.align); // SDL_ttf numbers them the same way
    SDL_Surface *surface =
        wrap ? TTF_RenderUTF8_Blended_Wrapped(font, text, style.color, (Uint32)wrap)
             : TTF_RenderUTF8_Blended(font, text, style.color);
    if (surface && style.outline.a) {
        surface = add_outline(surface, font, text, outline_pixels(canvas, style), style.outline);
    }
    return canvas_keep(canvas, key, surface);
}

// The outline lies outside the box, so text sits in the same place with or without one.
static Rect place_of(const Canvas *canvas, const Picture *picture, TextStyle style, double x,
                     double y) {
    if (!picture) {
        return (Rect){x, y, 0, 0};
    }
    int outline = outline_pixels(canvas, style);
    double width = (picture->width - 2 * outline) / canvas->view.scale;
    double height = (picture->height - 2 * outline) / canvas->view.scale;
    return (Rect){x - width * (int)style.align / 2, y, width, height};
}

Rect label_measure(Canvas *canvas, TextStyle style, double x, double y, const char *text) {
    return place_of(canvas, label_picture(canvas, style, text), style, x, y);
}

bool label_can_draw(const Canvas *canvas, Font font, const char *text) {
    Uint32 *letters = (Uint32 *)(void *)SDL_iconv_string(
        SDL_BYTEORDER == SDL_LIL_ENDIAN ? "UTF-32LE" : "UTF-32BE", "UTF-8", text, strlen(text) + 1);
    bool has_all = letters != NULL;
    for (int i = 0; has_all && letters[i]; i++) {
        has_all = TTF_GlyphIsProvided32(canvas->fonts[font], letters[i]);
    }
    SDL_free(letters);
    return has_all;
}

int label_fitting_bytes(Canvas *canvas, TextStyle style, const char *text, double width) {
    int bytes = (int)strlen(text);
    if (label_measure(canvas, style, 0, 0, text).w <= width) {
        return bytes;
    }
    int letters = 0;
    TTF_SetFontSize(canvas->fonts[style.font], font_pixels(canvas, style));
    TTF_MeasureUTF8(canvas->fonts[style.font], text, (int)(width * canvas->view.scale), NULL,
                    &letters);
    while (bytes > 0 && (int)(SDL_utf8strlen(text) - SDL_utf8strlen(text + bytes)) > letters) {
        while ((text[--bytes] & 0xc0) == 0x80) { // in UTF-8, such a byte carries on a letter
        }
    }
    return bytes;
}

// `place` is where the text was meant to fit, or NULL if it has no bounds.
static Rect draw(Canvas *canvas, TextStyle style, Point at, const Rect *place, const char *text) {
    const Picture *picture = label_picture(canvas, style, text);
    Rect box = place_of(canvas, picture, style, at.x, at.y);
    SDL_Rect pixels = canvas_pixels(canvas, box);
    int outline = outline_pixels(canvas, style);
    canvas_copy(canvas, picture, pixels.x - outline, pixels.y - outline);
    if (canvas->spy.read && text[0] && !canvas->is_rehearsing) {
        canvas->spy.read(canvas->spy.context, text, style, box, place ? *place : box);
    }
    return box;
}

Rect label_draw(Canvas *canvas, TextStyle style, double x, double y, const char *text) {
    return draw(canvas, style, (Point){x, y}, NULL, text);
}

Rect label_draw_in(Canvas *canvas, TextStyle style, Rect box, const char *text) {
    double height = label_measure(canvas, style, 0, 0, text).h;
    Point at = {box.x + box.w * (int)style.align / 2, box.y + (box.h - height) / 2};
    return draw(canvas, style, at, &box, text);
}

Rect label_paragraph(Canvas *canvas, TextStyle style, Rect box, const char *text) {
    style.wrap = box.w;
    return draw(canvas, style, (Point){box.x + box.w * (int)style.align / 2, box.y}, &box, text);
}
