// Two shapes, A and B, that the user can move, resize and copy as text: what the lessons on
// points, boxes, pairs and turned boxes have in common.
#ifndef LESSONS_PAIR_H
#define LESSONS_PAIR_H

#include "classroom/lessons/kit/handles.h"
#include "notation/notation.h"

// It must not move, because its polygons point to its corners.
typedef struct {
    CollideShape shapes[2];
    Corners corners[2];
    Rect world; // what the diagram shows
    Hand hand;
    Phrase turned_texts[2]; // for a polygon that is a turned rect; otherwise empty
    ShapeText shared[2];
} Pair;

// With `given` shapes, of whatever size, the diagram zooms to them. Otherwise it shows `usual`.
void pair_start(Pair *pair, const Given *given, const CollideShape usual[2]);
void pair_put(Pair *pair, int which, CollideShape shape);

// Zooms to the shapes, if part of one is off the diagram.
void pair_keep_in_view(Pair *pair);

// Sets the camera, and keeps the diagram's foot for the shapes' names.
void pair_look(const Pair *pair, Page *page);

// The same, and lets the user move and resize the shapes.
void pair_edit(Pair *pair, Page *page);

void pair_draw_shapes(const Pair *pair, Page *page, bool hit);
void pair_draw_handles(const Pair *pair, Page *page);

// Each shape's letter beside it, and its text at the foot of the diagram. `note` follows B's.
void pair_draw_names(const Pair *pair, Page *page, const char *note);

// Offers the shapes and this rule to the Copy button and to the web page's address.
void pair_share(Pair *pair, Page *page, CollideEdges edges);

#endif
