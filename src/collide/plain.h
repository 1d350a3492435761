// The collision tests as plain C: functions that a beginner could have
// written, in the types of the exercises' handout. They trust their input.
// The game calls them and the lessons list them.
//
// Each has a library form in one of the folders here, which checks its
// input and copes with rounding; those in explain/ also write down their
// working. Only they are in libcollide.a, so these short names stay free
// for a program that links it. Property tests hold each pair together.
#ifndef COLLIDE_PLAIN_H
#define COLLIDE_PLAIN_H

#include <collide/collide.h>

typedef CollidePoint Point;   // x, y
typedef CollideCircle Circle; // x, y of the centre, and the radius r
typedef CollideRect Rect;     // x, y of the top left corner, and w, h

// Shapes that only touch are a `hit`, but not an `overlap`.

// aabb.c
bool aabb_hit(Rect a, Rect b);
bool aabb_overlap(Rect a, Rect b);

// rects.c
bool aabb_hit_not_apart(Rect a, Rect b);
bool aabb_overlap_not_apart(Rect a, Rect b);
bool point_rect_hit(Point p, Rect r);
bool point_rect_overlap(Point p, Rect r);

// circles.c
bool point_point_hit(Point a, Point b);
bool point_point_near(Point a, Point b, double tolerance);
bool point_circle_hit(Point p, Circle c);
bool point_circle_overlap(Point p, Circle c);
bool circle_circle_hit(Circle a, Circle b);
bool circle_circle_overlap(Circle a, Circle b);
bool circle_rect_hit(Circle c, Rect r);
bool circle_rect_overlap(Circle c, Rect r);

// lines.c
double line_side(Point from, Point to, Point p);
bool point_line_hit(Point p, Point from, Point to);
bool circle_line_hit(Circle c, Point from, Point to);
bool rect_line_hit(Rect r, Point from, Point to);
bool line_line_hit(Point a1, Point a2, Point b1, Point b2);

// polygons.c
bool point_triangle_hit(Point p, Point a, Point b, Point c);
bool point_polygon_hit(Point p, const Point corners[], int count);
bool circle_polygon_hit(Circle c, const Point corners[], int count);
bool rect_polygon_hit(Rect r, const Point corners[], int count);
bool line_polygon_hit(Point from, Point to, const Point corners[],
                      int count);
bool polygon_polygon_hit(const Point a[], int a_count, const Point b[],
                         int b_count);

// sweep.c
double aabb_sweep(Rect a, Rect b, Point move);

// responses.c
Rect wall_stick(Rect box, Rect wall, Point move);
Rect wall_undo(Rect box, Rect wall, Point move);
double wall_snap(Rect box, Rect wall, double dx, double gap);
Rect wall_slide(Rect box, Rect wall, Point move);
double wall_bounce(Rect box, Rect wall, double *dx);

#endif
