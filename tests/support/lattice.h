// Random shapes on a small lattice of whole numbers, where touching, parallel and zero-size cases
// are common, and an oracle for them that uses only integers and none of the library's methods.
#ifndef SUPPORT_LATTICE_H
#define SUPPORT_LATTICE_H

#include "base/random.h"
#include "collide/collide.h"

enum { LATTICE_CORNERS = 6 };

CollidePoint lattice_point(Random *random);

// A polygon is simple, and keeps its corners in `corners`.
CollideShape lattice_shape(Random *random, CollideKind kind, CollidePoint corners[LATTICE_CORNERS]);

// The shape scaled and then moved. `corners` is needed only for a polygon.
CollideShape lattice_placed(CollideShape shape, double scale, CollidePoint by,
                            CollidePoint *corners);

bool lattice_oracle(CollideShape a, CollideShape b, CollideEdges edges);

#endif
