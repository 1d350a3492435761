// Shapes as text, the way people type them on a command line: "rect:0,0,32,32", "circle:5,5,2".
// Letter case and spaces don't matter. What is printed reads back as exactly the same shape.
// The steps of a test are put into words here too, so that every screen says them alike.
#ifndef NOTATION_NOTATION_H
#define NOTATION_NOTATION_H

#include "base/text.h"
#include "collide/collide.h"

enum { NOTATION_MAX_CORNERS = 1024 };

// A polygon points to its corners, so whoever reads a shape lends it a place for them.
typedef struct {
    CollidePoint points[NOTATION_MAX_CORNERS];
} Corners;

// Room for the longest shape: a number takes at most 24 letters and a comma.
typedef struct {
    char text[NOTATION_MAX_CORNERS * 2 * 25 + 8];
} ShapeText;

// The words for CollideKind and for CollideEdges, in their order, ending with NULL. After the kinds
// comes "turned", a rect that is read as a polygon.
extern const char *const NOTATION_KINDS[];
extern const char *const NOTATION_EDGES[];

// Each reads the whole text as one thing. An error gives the cause and the expected form.
bool notation_read_move(const char *text, CollidePoint *move, Error *error);

// Only a rect, whose numbers may be of any finite size.
bool notation_read_rect(const char *text, CollideRect *rect, Error *error);

// "A B", or "A B DX,DY" when `move` is not NULL.
bool notation_read_pair(const char *text, CollideShape shapes[2], Corners corners[2],
                        CollidePoint *move, Error *error);

ShapeText notation_shape(CollideShape shape);

// Such as "a.right 134 >= b.left 130 true". Numbers are rounded to `decimals`, unless that would
// make unequal numbers look equal; NOTATION_EXACT never rounds.
enum { NOTATION_EXACT = -1 };
Phrase notation_step(const CollideStep *step, int decimals);

#endif
