// Points and circles. Each test compares a distance with a radius. By
// Pythagoras the distance squared is dx * dx + dy * dy, and comparing it
// with the radius squared saves a square root.
#include "collide/plain.h"

#include <math.h>

bool point_point_hit(Point a, Point b) {
    return a.x == b.x && // the same place across
           a.y == b.y;   // and the same place down
}

bool point_point_near(Point a, Point b, double tolerance) {
    double dx = a.x - b.x;
    double dy = a.y - b.y;
    return dx * dx + dy * dy <= tolerance * tolerance;
}

bool point_circle_hit(Point p, Circle c) {
    double dx = p.x - c.x;
    double dy = p.y - c.y;
    return dx * dx + dy * dy <= c.r * c.r;
}

bool point_circle_overlap(Point p, Circle c) {
    double dx = p.x - c.x;
    double dy = p.y - c.y;
    return dx * dx + dy * dy < c.r * c.r;
}

bool circle_circle_hit(Circle a, Circle b) {
    double dx = a.x - b.x;
    double dy = a.y - b.y;
    double radii = a.r + b.r;
    return dx * dx + dy * dy <= radii * radii;
}

bool circle_circle_overlap(Circle a, Circle b) {
    double dx = a.x - b.x;
    double dy = a.y - b.y;
    double radii = a.r + b.r;
    return dx * dx + dy * dy < radii * radii;
}

static double clamp(double value, double low, double high) {
    return fmin(fmax(value, low), high);
}

bool circle_rect_hit(Circle c, Rect r) {
    // The point of the rect that is nearest to the circle's centre.
    double x = clamp(c.x, r.x, r.x + r.w);
    double y = clamp(c.y, r.y, r.y + r.h);
    double dx = x - c.x;
    double dy = y - c.y;
    return dx * dx + dy * dy <= c.r * c.r;
}

bool circle_rect_overlap(Circle c, Rect r) {
    // From the circle's centre to the nearest point of the rect.
    double dx = clamp(c.x, r.x, r.x + r.w) - c.x;
    double dy = clamp(c.y, r.y, r.y + r.h) - c.y;
    return dx * dx + dy * dy < c.r * c.r;
}
