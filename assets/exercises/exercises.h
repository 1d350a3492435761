// The shapes and functions of the collision exercises. There is nothing to change here:
// `flappy check` always uses its own copy of this file.
//
// As on a screen, x grows to the right and y grows DOWNWARD. Any number may have a fraction,
// and a position may be negative. A width, a height or a radius is always more than 0.
#ifndef EXERCISES_H
#define EXERCISES_H

#include <stdbool.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x, y; // the centre
    double r;    // the radius
} Circle;

typedef struct {
    double x, y; // the top left corner
    double w, h; // the width and the height
} Rect;

bool point_in_rect(Point p, Rect r);
bool rects_hit(Rect a, Rect b);
bool rects_overlap(Rect a, Rect b);
bool point_in_circle(Point p, Circle c);
bool circles_hit(Circle a, Circle b);
bool circle_hits_rect(Circle c, Rect r);
double snap_x(Rect box, Rect wall, double dx);
double sweep_x(Rect box, Rect wall, double dx);

// `return TODO;` tells the checker that an exercise has not been started.
#ifndef TODO
#define TODO 0
#endif

#endif
