#include "classroom/svg.h"

#include "base/text.h"
#include "classroom/checker/quote.h"

#include <math.h>

// In pixels.
static const double DOT_RADIUS = 3.5, NUMBER_GAP = 4;

static CollidePoint pixels(const Svg *svg, double x, double y) {
    return (CollidePoint){svg->origin.x + x * svg->scale, svg->origin.y + y * svg->scale};
}

void svg_begin(const Svg *svg, int width, int height, const char *label) {
    buffer_format(svg->out, "<svg role=img viewBox='0 0 %d %d' aria-label=\"", width, height);
    quote_html(svg->out, label);
    buffer_add(svg->out, "\">");
}

void svg_end(const Svg *svg) {
    buffer_add(svg->out, "</svg>");
}

void svg_line(const Svg *svg, CollidePoint from, CollidePoint to, const char *style) {
    from = pixels(svg, from.x, from.y);
    to = pixels(svg, to.x, to.y);
    buffer_format(svg->out, "<path class='%s line' d='M%.1f %.1fL%.1f %.1f'/>", style, from.x,
                  from.y, to.x, to.y);
}

void svg_text(const Svg *svg, CollidePoint at, const char *text, const char *style) {
    at = pixels(svg, at.x, at.y);
    buffer_format(svg->out, "<text class='%s' x=%.1f y=%.1f>", style, at.x, at.y);
    quote_html(svg->out, text);
    buffer_add(svg->out, "</text>");
}

void svg_grid(const Svg *svg, CollideRect area, double step) {
    double right = area.x + area.w, bottom = area.y + area.h, gap = NUMBER_GAP / svg->scale;
    for (int i = 0; (ceil(area.x / step) + i) * step <= right; i++) {
        double x = (ceil(area.x / step) + i) * step;
        svg_line(svg, (CollidePoint){x, area.y}, (CollidePoint){x, bottom}, "grid");
        svg_text(svg, (CollidePoint){x, area.y - gap}, text_format("%g", x).text, "across");
    }
    for (int i = 0; (ceil(area.y / step) + i) * step <= bottom; i++) {
        double y = (ceil(area.y / step) + i) * step;
        svg_line(svg, (CollidePoint){area.x, y}, (CollidePoint){right, y}, "grid");
        svg_text(svg, (CollidePoint){area.x - gap, y + gap}, text_format("%g", y).text, "down");
    }
}

static void add_circle(const Svg *svg, double x, double y, double radius, const char *style) {
    CollidePoint at = pixels(svg, x, y);
    buffer_format(svg->out, "<circle class='%s' cx=%.1f cy=%.1f r='%.1f'/>", style, at.x, at.y,
                  radius);
}

void svg_shape(const Svg *svg, CollideShape shape, const char *style) {
    Phrase dot = text_format("%s dot", style);
    if (shape.kind == COLLIDE_POINT) {
        add_circle(svg, shape.point.x, shape.point.y, DOT_RADIUS, dot.text);
    } else if (shape.kind == COLLIDE_CIRCLE) {
        add_circle(svg, shape.circle.x, shape.circle.y, DOT_RADIUS / 2, dot.text);
        add_circle(svg, shape.circle.x, shape.circle.y, shape.circle.r * svg->scale, style);
    } else {
        CollidePoint at = pixels(svg, shape.rect.x, shape.rect.y);
        buffer_format(svg->out, "<rect class='%s' x=%.1f y=%.1f width=%.1f height='%.1f'/>", style,
                      at.x, at.y, shape.rect.w * svg->scale, shape.rect.h * svg->scale);
    }
}
