// What the sweeps and the responses share. They all turn two shapes into
// one: the set of moves that would bring a into contact with b. The
// question is then when a point, leaving (0, 0), first enters that set.
#ifndef COLLIDE_SWEEP_H
#define COLLIDE_SWEEP_H

#include "collide/maths/geometry.h"

// The moves that bring box a into contact with box b.
static inline Box boxes_contact(Box a, Box b) {
    return (Box){b.left - a.right, b.top - a.bottom, b.right - a.left,
                 b.bottom - a.top};
}

static inline Box box_of_contact(CollideRect a, CollideRect b) {
    return boxes_contact(box_of(a), box_of(b));
}

// When a point that leaves (0, 0), outside the box, enters it.
CollideSweep collide_box_entry(Box box, CollidePoint move,
                               CollideEdges edges);

// The normal of the side nearest to (0, 0), which is in the box.
CollidePoint collide_box_exit(Box box, CollidePoint move);

#endif
