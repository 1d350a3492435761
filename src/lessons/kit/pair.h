// Two shapes, A and B, that the user can move, resize and copy as text: what the lessons on
// points, boxes and pairs have in common.
#ifndef LESSONS_PAIR_H
#define LESSONS_PAIR_H

#include "lessons/kit/handles.h"
#include "notation/notation.h"

// It must not move, because its polygons point to its corners.
typedef struct {
    CollideShape shapes[2];
    Corners corners[2];
    Rect world; // what the diagram shows
    Hand hand;
    bool copied; // and not changed since
} Pair;

// With `given` shapes, of whatever size, the diagram zooms to them. Otherwise it shows `usual`.
void pair_start(Pair *pair, const CollideShape given[2], const CollideShape usual[2]);
void pair_put(Pair *pair, int which, CollideShape shape);

// Sets the camera, and lets the user move and resize the shapes.
void pair_edit(Pair *pair, Page *page);

// Adds the button that copies "A B" to the clipboard.
void pair_offer_copy(Pair *pair, Page *page);

void pair_draw_shapes(const Pair *pair, Page *page, bool hit);
void pair_draw_handles(const Pair *pair, Page *page);

// Each shape's letter beside it, and its text at the top of the diagram.
void pair_draw_names(const Pair *pair, Page *page);

#endif
