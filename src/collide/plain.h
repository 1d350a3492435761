// The collision tests as plain C: functions that a beginner could have
// written, in the types of the exercises' handout. They trust their input.
// Each has a twin in explain/, which also checks the input and writes down
// its working; the twins are what the public header offers.
#ifndef COLLIDE_PLAIN_H
#define COLLIDE_PLAIN_H

#include <collide/collide.h>

typedef CollidePoint Point;   // x, y
typedef CollideCircle Circle; // x, y of the centre, and the radius r
typedef CollideRect Rect;     // x, y of the top left corner, and w, h

bool aabb_hit(Rect a, Rect b);
bool aabb_overlap(Rect a, Rect b);

#endif
