// Shapes on a numbered grid, as an <svg> element for a page. A `style` is a class, and the page's
// style sheet gives its colours. The grid's lines have the class "grid", and a centre has "dot".
#ifndef CLASSROOM_SVG_H
#define CLASSROOM_SVG_H

#include "classroom/checker/buffer.h"
#include "collide/collide.h"

// Places are given in the shapes' own units. One of those is `scale` pixels.
typedef struct {
    Buffer *out;
    CollidePoint origin; // in pixels
    double scale;
} Svg;

// The size is in pixels. `label` is for someone who cannot see the picture.
void svg_begin(const Svg *svg, int width, int height, const char *label);
void svg_end(const Svg *svg);

// A line at each multiple of `step` in the area, with its number above it or to its left.
void svg_grid(const Svg *svg, CollideRect area, double step);

// A point, a circle or a rect.
void svg_shape(const Svg *svg, CollideShape shape, const char *style);

void svg_line(const Svg *svg, CollidePoint from, CollidePoint to, const char *style);
void svg_text(const Svg *svg, CollidePoint at, const char *text, const char *style);

#endif
