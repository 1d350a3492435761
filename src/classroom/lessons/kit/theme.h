// The lessons' colours. Text is always an ink on a ground, and every ink has a contrast of at
// least 7:1 with every ground, so any of them may go on any other.
#ifndef LESSONS_THEME_H
#define LESSONS_THEME_H

#include "ui/draw.h"

typedef enum { THEME_LIGHT, THEME_DARK, THEME_COUNT } ThemeName;

typedef struct {
    Color ink, soft, a, b, hit, miss;            // inks; a and b are the two shapes
    Color paper, card, chip, marked, hit_ground; // grounds
    Color rule;                                  // borders and guides, never text
} Theme;

extern const Theme THEMES[THEME_COUNT];
extern const char *const THEME_NAMES[]; // ends with NULL

// The width of a shape's outline.
#define OUTLINE 3.0

Color color_faded(Color color, int alpha);

Pen pen_solid(Color ink);
Pen pen_dashed(Color ink);

#endif
