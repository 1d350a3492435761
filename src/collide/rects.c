// More tests of rects; read aabb.c first.
#include "collide/plain.h"

// The other usual way to write aabb_hit: list the four ways to miss.
bool aabb_hit_not_apart(Rect a, Rect b) {
    bool apart = a.x + a.w < b.x || // a is wholly left of b
                 a.x > b.x + b.w || // a is wholly right of b
                 a.y + a.h < b.y || // a is wholly above b
                 a.y > b.y + b.h;   // a is wholly below b
    return !apart;
}

bool aabb_overlap_not_apart(Rect a, Rect b) {
    bool apart = a.x + a.w <= b.x || // a is left of b, or flush
                 a.x >= b.x + b.w || // a is right of b, or flush
                 a.y + a.h <= b.y || // a is above b, or flush
                 a.y >= b.y + b.h;   // a is below b, or flush
    return !apart;
}

bool point_rect_hit(Point p, Rect r) {
    return p.x >= r.x &&       // not past the left side
           p.x <= r.x + r.w && // not past the right side
           p.y >= r.y &&       // not past the top
           p.y <= r.y + r.h;   // not past the bottom
}

bool point_rect_overlap(Point p, Rect r) {
    return p.x > r.x &&       // inside the left side
           p.x < r.x + r.w && // inside the right side
           p.y > r.y &&       // inside the top
           p.y < r.y + r.h;   // inside the bottom
}
