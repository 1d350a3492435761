// SDL's renderer has no smooth curves, but SDL_image draws SVG, so a shape is written as a line of
// SVG in pixels, and that text is also its key in the canvas's store of pictures.
#include "ui/draw.h"

#include "base/random.h"
#include "base/text.h"
#include "ui/pixels.h"

#include <SDL_image.h>
#include <math.h>
#include <stdio.h>

// Shapes that reach further than this many pixels overflow the rasteriser, and are left out.
static const double MAX_REACH = 1e5;

typedef struct {
    SDL_Rect place; // the part of the window that the picture covers
    Point origin;   // where (0, 0) lands in the picture
    double scale;
    int repeats; // rows that are left out of the element, being the same as its middle one
    char element[DRAW_MAX_POINTS * 20]; // an SVG element without its style and closing bracket
} SvgShape;

// Finds the place for a shape within `box`. False if none of it can be seen.
static bool svg_start(SvgShape *svg, const Canvas *canvas, Rect box, Pen pen) {
    double scale = canvas->view.scale;
    int margin = (int)ceil(pen.width * scale / 2) + 1;
    if (!(fmax(box.w, box.h) * scale < MAX_REACH)) {
        return false;
    }
    SDL_Rect corner = canvas_pixels(canvas, box);
    SDL_Rect whole = {corner.x - margin, corner.y - margin, (int)ceil(box.w * scale) + 2 * margin,
                      (int)ceil(box.h * scale) + 2 * margin};
    SDL_Rect window = {0, 0, canvas->width, canvas->height};
    if (!SDL_IntersectRect(&whole, &window, &svg->place)) {
        return false;
    }
    if (whole.w <= window.w && whole.h <= window.h) {
        svg->place = whole; // the same picture then serves as it slides off the window
    }
    svg->scale = scale;
    svg->repeats = 0;
    svg->origin =
        (Point){corner.x - svg->place.x - box.x * scale, corner.y - svg->place.y - box.y * scale};
    return true;
}

static double svg_x(const SvgShape *svg, double x) {
    return svg->origin.x + x * svg->scale;
}

static double svg_y(const SvgShape *svg, double y) {
    return svg->origin.y + y * svg->scale;
}

static Phrase svg_paint(const char *part, Color color) {
    return color.a ? text_format("%s='#%02x%02x%02x' %s-opacity='%.3f'", part, color.r, color.g,
                                 color.b, part, color.a / 255.0)
                   : text_format("%s='none'", part);
}

static SDL_Surface *rasterise(const SvgShape *svg, Pen pen) {
    double width = pen.width * svg->scale;
    Phrase dashes = text_format("stroke-dasharray='%.1f'", 2 * fmax(width, 2));
    char text[sizeof svg->element + 1024];
    int length = snprintf(text, sizeof text,
                          "<svg width='%d' height='%d'>%s %s %s stroke-width='%.2f' "
                          "stroke-linejoin='round' %s/></svg>",
                          svg->place.w, svg->place.h - svg->repeats, svg->element,
                          svg_paint("fill", pen.fill).text, svg_paint("stroke", pen.line).text,
                          width, pen.dashed ? dashes.text : "stroke-linecap='round'");
    SDL_RWops *source = SDL_RWFromConstMem(text, length);
    SDL_Surface *surface = IMG_LoadSVG_RW(source);
    SDL_RWclose(source);
    return pixels_repeat_middle_row(surface, svg->repeats);
}

static void cut_stripes(SDL_Surface *surface) {
    enum { PERIOD = 14, STRIPE = 4 };
    for (int y = 0; y < surface->h; y++) {
        Color *row = pixels_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            row[x].a = (x + y) % PERIOD < STRIPE ? row[x].a : 0;
        }
    }
}

static void draw_layer(Canvas *canvas, const SvgShape *svg, Pen pen, bool striped) {
    uint64_t key = hash_color(hash_color(hash_text(striped, svg->element), pen.fill), pen.line);
    key = hash_double(hash_int(key, pen.dashed), pen.width * svg->scale);
    key = hash_double(hash_double(key, svg->place.w), svg->place.h);
    const Picture *picture = canvas_find(canvas, key);
    if (!picture && canvas_may_make(canvas)) {
        SDL_Surface *surface = rasterise(svg, pen);
        if (surface && striped) {
            cut_stripes(surface);
        }
        picture = canvas_keep(canvas, key, surface);
    }
    canvas_copy(canvas, picture, svg->place.x, svg->place.y);
}

static void svg_draw(Canvas *canvas, const SvgShape *svg, Pen pen) {
    if (pen.hatch.a) {
        draw_layer(canvas, svg, (Pen){.fill = pen.fill}, false);
        draw_layer(canvas, svg, (Pen){.fill = pen.hatch}, true);
        pen.fill.a = 0;
    }
    draw_layer(canvas, svg, pen, false);
}

static void fill_pixels(Canvas *canvas, const SDL_Rect *rects, int count, Color color) {
    SDL_SetRenderDrawBlendMode(canvas->renderer,
                               color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, color.r, color.g, color.b, color.a);
    for (int i = 0; i < count && color.a && !canvas->is_rehearsing; i++) {
        if (!SDL_RectEmpty(&rects[i])) {
            SDL_RenderFillRect(canvas->renderer, &rects[i]);
        }
    }
}

void draw_fill(Canvas *canvas, Rect box, Color color) {
    SDL_Rect pixels = canvas_pixels(canvas, box);
    fill_pixels(canvas, &pixels, 1, color);
}

void draw_box(Canvas *canvas, Rect box, Pen pen) {
    if (pen.hatch.a || pen.dashed) {
        draw_rounded(canvas, box, 0, pen);
        return;
    }
    draw_fill(canvas, box, pen.fill);
    int width = (int)fmax(1, round(pen.width * canvas->view.scale));
    SDL_Rect edge = canvas_pixels(canvas, box);
    int left = edge.x - width / 2;
    int top = edge.y - width / 2;
    const SDL_Rect sides[] = {
        {left, top, edge.w + width, width},
        {left, top + edge.h, edge.w + width, width},
        {left, top + width, width, edge.h - width},
        {left + edge.w, top + width, width, edge.h - width},
    };
    fill_pixels(canvas, sides, 4, pen.line);
}

// Rasterising is slow, and between its corners every row of the shape is the same.
void draw_rounded(Canvas *canvas, Rect box, double radius, Pen pen) {
    SvgShape svg;
    if (!svg_start(&svg, canvas, box, pen)) {
        return;
    }
    double height = rint(box.h * svg.scale);
    double margin = pen.width * svg.scale / 2;
    bool is_whole =
        svg_y(&svg, box.y) > margin && svg_y(&svg, box.y) + height + margin < svg.place.h;
    if (is_whole && !pen.dashed) {
        svg.repeats = (int)fmax(height - 2 * (radius + pen.width) * svg.scale - 8, 0);
    }
    snprintf(svg.element, sizeof svg.element,
             "<rect x='%.0f' y='%.0f' width='%.0f' height='%.0f' rx='%.1f'", svg_x(&svg, box.x),
             svg_y(&svg, box.y), box.w * svg.scale, height - svg.repeats, radius * svg.scale);
    svg_draw(canvas, &svg, pen);
}

void draw_circle(Canvas *canvas, Circle circle, Pen pen) {
    SvgShape svg;
    Rect box = rect_inset((Rect){circle.x, circle.y, 0, 0}, -circle.r);
    if (svg_start(&svg, canvas, box, pen)) {
        snprintf(svg.element, sizeof svg.element, "<circle cx='%.2f' cy='%.2f' r='%.2f'",
                 svg_x(&svg, circle.x), svg_y(&svg, circle.y), circle.r * svg.scale);
        svg_draw(canvas, &svg, pen);
    }
}

static Rect bounds_of(const Point *points, int count) {
    Point low = points[0];
    Point high = points[0];
    for (int i = 1; i < count; i++) {
        low = (Point){fmin(low.x, points[i].x), fmin(low.y, points[i].y)};
        high = (Point){fmax(high.x, points[i].x), fmax(high.y, points[i].y)};
    }
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static void draw_points(Canvas *canvas, const char *tag, const Point *points, int count, Pen pen) {
    SvgShape svg;
    if (count < 2 || count > DRAW_MAX_POINTS ||
        !svg_start(&svg, canvas, bounds_of(points, count), pen)) {
        return;
    }
    int used = snprintf(svg.element, sizeof svg.element, "<%s points='", tag);
    for (int i = 0; i < count; i++) {
        used += snprintf(svg.element + used, sizeof svg.element - (size_t)used, "%.1f,%.1f%c",
                         svg_x(&svg, points[i].x), svg_y(&svg, points[i].y),
                         i + 1 < count ? ' ' : '\'');
    }
    svg_draw(canvas, &svg, pen);
}

void draw_line(Canvas *canvas, Point from, Point to, Pen pen) {
    draw_curve(canvas, (Point[]){from, to}, 2, pen);
}

void draw_curve(Canvas *canvas, const Point *points, int count, Pen pen) {
    draw_points(canvas, "polyline", points, count, pen);
}

void draw_polygon(Canvas *canvas, const Point *corners, int count, Pen pen) {
    draw_points(canvas, "polygon", corners, count, pen);
}

Rect rect_inset(Rect box, double by) {
    return (Rect){box.x + by, box.y + by, box.w - 2 * by, box.h - 2 * by};
}

bool rect_has(Rect box, Point point) {
    return collide_point_rect(point, box, COLLIDE_TOUCH, NULL);
}
