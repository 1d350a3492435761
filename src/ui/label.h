// Text on the canvas.
#ifndef UI_LABEL_H
#define UI_LABEL_H

#include "ui/canvas.h"

// Draws the text with its top at y, and returns the box that it covers.
Rect label_draw(Canvas *canvas, TextStyle style, double x, double y, const char *text);

// The box that it would cover.
Rect label_measure(Canvas *canvas, TextStyle style, double x, double y, const char *text);

// Whether the font has every letter of the text.
bool label_can_draw(const Canvas *canvas, Font font, const char *text);

// How many bytes of the text fit in this width, in whole letters.
int label_fitting_bytes(Canvas *canvas, TextStyle style, const char *text, double width);

// Draws the text halfway down a box, at its left, middle or right as the style says.
Rect label_draw_in(Canvas *canvas, TextStyle style, Rect box, const char *text);

// Draws the text from the top of a box, in lines as wide as the box.
Rect label_paragraph(Canvas *canvas, TextStyle style, Rect box, const char *text);

#endif
