// What response.c and push_out.c ask of each other.
#ifndef COLLIDE_RESPONSE_H
#define COLLIDE_RESPONSE_H

#include "collide/move/obstacles.h"

// Where the rect was before rounding to floats put it inside a wall. If
// that is not how it got there, or it is in none, it stays where it is.
CollideRect collide_unrounded(CollideRect rect, Walls walls);

// collide_slide, from exactly where the rect is.
CollideResponse collide_slide_from(CollideRect rect, CollidePoint move,
                                   Walls walls);

#endif
