// Shapes. Boxes are drawn straight onto whole pixels, and are cheap by the thousand. The others
// are smooth, and cost a rasterising whenever their size or form changes, though not their place.
#ifndef UI_DRAW_H
#define UI_DRAW_H

#include "ui/canvas.h"

// A colour that is left out is not drawn.
typedef struct {
    Color fill;
    Color hatch; // diagonal stripes over the fill
    Color line;
    double width; // of the line, which is centred on the shape's edge
    bool dashed;
} Pen;

enum { DRAW_MAX_POINTS = 1024 };

void draw_fill(Canvas *canvas, Rect box, Color color);
void draw_box(Canvas *canvas, Rect box, Pen pen);
void draw_rounded(Canvas *canvas, Rect box, double radius, Pen pen);
void draw_circle(Canvas *canvas, Circle circle, Pen pen);
void draw_line(Canvas *canvas, Point from, Point to, Pen pen);
void draw_curve(Canvas *canvas, const Point *points, int count, Pen pen);
void draw_polygon(Canvas *canvas, const Point *corners, int count, Pen pen);

// Smaller by `by` on every side; larger if that is negative.
Rect rect_inset(Rect box, double by);
bool rect_has(Rect box, Point point);

#endif
