// Text on the canvas.
#ifndef UI_LABEL_H
#define UI_LABEL_H

#include "ui/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct {
    Font font;
    double size; // the font's size, in the view's units; a line is about 1.25 times as tall
    Color color;
    Color outline; // none if left out; only for text on one line
    Align align;   // which part of the text is at x
    double wrap;   // break lines to fit this width, and at each \n; 0 for one line
} TextStyle;

// Draws the text with its top at y, and returns the box that it covers.
Rect label_draw(Canvas *canvas, TextStyle style, double x, double y, const char *text);

// The box that it would cover.
Rect label_measure(Canvas *canvas, TextStyle style, double x, double y, const char *text);

// Draws the text halfway down a box, at its left, middle or right as the style says.
Rect label_draw_in(Canvas *canvas, TextStyle style, Rect box, const char *text);

#endif
