// What a moving rect must not enter: the walls, and plugs in the cracks
// between them.
//
// Rounding puts things a hair inside walls: 96 - 21.7 + 21.7 is more than
// 96. So an obstacle has a skin, about a millionth of a millionth of its
// coordinates thick, round a core. A rect in the skin counts as flush, and
// only one that reaches the core is inside.
//
// A game that keeps its positions in floats rounds far more, so there a
// side that the rect is level with has a thicker skin. That needs a rect
// and a wall that are much larger than the rounding: collide_unrounded
// looks after the rest.
//
// A rect with no width or height could pass where two walls meet, since it
// would only touch each. For such a rect those cracks are plugged.
#ifndef COLLIDE_OBSTACLES_H
#define COLLIDE_OBSTACLES_H

#include "collide/maths/geometry.h"

// The walls, as one call of a response sees them.
typedef struct {
    const CollideRect *rects;
    int count;
    bool in_floats; // the rect's x and y may have been rounded to floats
} Walls;

Walls collide_walls_for(CollideRect rect, CollideRects walls);

typedef struct {
    Box box, core;
    // A move that gets this deep presses on the obstacle. In doubles it is
    // the core. In floats it is shallower, so that a slow move counts too.
    Box pressed;
    // Whether reaching the core's edge counts. It does for a plug, which
    // rounding can make flat when it is seen from far away.
    CollideEdges edges;
} Obstacle;

// A walk through the obstacles that a rect's move comes near.
typedef struct {
    CollideRect rect;
    CollidePoint move;
    Walls walls;
    int wall;    // the last that was looked at
    int partner; // the next wall that may share a crack with it
} Obstacles;

static inline Obstacles obstacles_near(CollideRect rect, CollidePoint move,
                                       Walls walls) {
    bool valid = rect_valid(rect) && point_valid(move);
    return (Obstacles){rect, move, walls, valid ? -1 : walls.count,
                       walls.count};
}

// False when there are no more.
bool collide_next_obstacle(Obstacles *walk, Obstacle *obstacle);

static inline bool is_inside(CollideRect rect, Obstacle obstacle) {
    return boxes_hit(box_of(rect), obstacle.core, obstacle.edges);
}

#endif
