// Picks the sweep for two shapes. A point is swept as a circle of no size.
#include "collide/maths/geometry.h"

#include <stddef.h>

static CollideCircle as_circle(CollideShape shape) {
    return shape.kind == COLLIDE_CIRCLE
               ? shape.circle
               : (CollideCircle){shape.point.x, shape.point.y, 0};
}

// A rect that moves past a circle is the circle moving the other way.
static CollideSweep sweep_rect_circle(CollideRect a, CollideCircle b,
                                      CollidePoint move,
                                      CollideEdges edges) {
    CollidePoint back = scaled(move, -1);
    CollideSweep sweep = collide_sweep_circle_rect(b, a, back, edges);
    CollideRect end =
        rect_moved(a, move); // this way round rounds differently
    if (!sweep.hit && collide_circle_rect(b, end, edges, NULL)) {
        sweep = collide_sweep_circle_rect(b, end, back, edges);
        sweep.time = 1;
    }
    sweep.normal = minus((CollidePoint){0, 0}, sweep.normal);
    return sweep;
}

CollideSweep collide_sweep(CollideShape a, CollideShape b,
                           CollidePoint move, CollideEdges edges) {
    if (a.kind > COLLIDE_RECT || b.kind > COLLIDE_RECT) {
        return (CollideSweep){0};
    }
    if (a.kind == COLLIDE_RECT) {
        return b.kind == COLLIDE_RECT
                   ? collide_sweep_rect_rect(a.rect, b.rect, move, edges)
                   : sweep_rect_circle(a.rect, as_circle(b), move, edges);
    }
    if (b.kind == COLLIDE_RECT) {
        return collide_sweep_circle_rect(as_circle(a), b.rect, move, edges);
    }
    if (a.kind == COLLIDE_POINT && b.kind == COLLIDE_POINT) {
        edges = COLLIDE_TOUCH; // equal points always hit
    }
    return collide_sweep_circle_circle(as_circle(a), as_circle(b), move,
                                       edges);
}
