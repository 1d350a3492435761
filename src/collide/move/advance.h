// The step that snap, slide and bounce are built from.
#ifndef COLLIDE_ADVANCE_H
#define COLLIDE_ADVANCE_H

#include "collide/move/obstacles.h"

// Moves the rect as far as the first wall that it did not start inside,
// and says when it met that wall, and on which side.
CollideSweep collide_advance(CollideRect *rect, CollidePoint move,
                             Walls walls);

#endif
