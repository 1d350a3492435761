// One way to solve each exercise. `flappy exercises` does not hand this file out.

#include "exercises.h"

#include <math.h>

bool point_in_rect(Point p, Rect r) {
    return p.x >= r.x && p.x <= r.x + r.w && p.y >= r.y && p.y <= r.y + r.h;
}

// The rects hit when their shadows meet on both axes.
bool rects_hit(Rect a, Rect b) {
    bool across = a.x <= b.x + b.w && b.x <= a.x + a.w;
    bool down = a.y <= b.y + b.h && b.y <= a.y + a.h;
    return across && down;
}

bool rects_overlap(Rect a, Rect b) {
    bool across = a.x < b.x + b.w && b.x < a.x + a.w;
    bool down = a.y < b.y + b.h && b.y < a.y + a.h;
    return across && down;
}

// Comparing the squares saves a square root.
bool point_in_circle(Point p, Circle c) {
    double dx = p.x - c.x;
    double dy = p.y - c.y;
    return dx * dx + dy * dy <= c.r * c.r;
}

// Shrink one circle to a point, and grow the other by as much.
bool circles_hit(Circle a, Circle b) {
    return point_in_circle((Point){a.x, a.y}, (Circle){b.x, b.y, a.r + b.r});
}

static double clamp(double value, double low, double high) {
    return fmin(fmax(value, low), high);
}

bool circle_hits_rect(Circle c, Rect r) {
    Point nearest = {clamp(c.x, r.x, r.x + r.w), clamp(c.y, r.y, r.y + r.h)};
    return point_in_circle(nearest, c);
}

double snap_x(Rect box, Rect wall, double dx) {
    box.x += dx;
    if (!rects_overlap(box, wall)) {
        return box.x;
    }
    return dx > 0 ? wall.x - box.w : wall.x + wall.w;
}

double sweep_x(Rect box, Rect wall, double dx) {
    if (rects_hit(box, wall)) {
        return 0;
    }
    bool level = box.y <= wall.y + wall.h && wall.y <= box.y + box.h;
    if (!level || dx == 0) {
        return -1;
    }
    double gap = dx > 0 ? wall.x - (box.x + box.w) : wall.x + wall.w - box.x;
    double fraction = gap / dx;
    return fraction >= 0 && fraction <= 1 ? fraction : -1;
}
