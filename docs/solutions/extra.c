// One way to solve each extra exercise. `flappy exercises` does not hand this file out.

#include "extra.h"

#include <math.h>

// How far two stretches of a line overlap. It is negative for a gap.
static double shared(double from_a, double to_a, double from_b, double to_b) {
    return fmin(to_a, to_b) - fmax(from_a, from_b);
}

// The smaller of the overlaps in x and in y: 0 when the rects touch, and negative when they miss.
static double depth(Rect a, Rect b) {
    return fmin(shared(a.x, a.x + a.w, b.x, b.x + b.w), shared(a.y, a.y + a.h, b.y, b.y + b.h));
}

int first_hit(Rect box, const Rect walls[], int count) {
    for (int i = 0; i < count; i++) {
        if (depth(box, walls[i]) >= 0) {
            return i;
        }
    }
    return -1;
}

double bounce_x(Rect box, Rect wall, double dx) {
    box.x += dx;
    if (depth(box, wall) <= 0) {
        return box.x;
    }
    double flush = dx > 0 ? wall.x - box.w : wall.x + wall.w;
    return flush - (box.x - flush);
}

// A rect's shadow reaches equally far on both sides of its centre's.
static double middle(Rect r, Point axis) {
    return (r.x + r.w / 2) * axis.x + (r.y + r.h / 2) * axis.y;
}

static double reach(Rect r, Point axis) {
    return (r.w * fabs(axis.x) + r.h * fabs(axis.y)) / 2;
}

double shadow_overlap(Rect a, Rect b, Point axis) {
    return shared(middle(a, axis) - reach(a, axis), middle(a, axis) + reach(a, axis),
                  middle(b, axis) - reach(b, axis), middle(b, axis) + reach(b, axis));
}
