// Lines with two ends. The tests ask which side of a line a point is on,
// and never divide, so parallel lines need no special case.
#include "collide/plain.h"

#include <math.h>

double line_side(Point from, Point to, Point p) {
    // More than 0 if p is on the right, less on the left, and 0 in line.
    return (to.x - from.x) * (p.y - from.y) -
           (to.y - from.y) * (p.x - from.x);
}

static Rect line_bounds(Point from, Point to) {
    Rect bounds = {fmin(from.x, to.x), fmin(from.y, to.y),
                   fabs(to.x - from.x), fabs(to.y - from.y)};
    return bounds;
}

bool point_line_hit(Point p, Point from, Point to) {
    return line_side(from, to, p) == 0 && // in line,
           p.x >= fmin(from.x, to.x) &&   // not left of both ends,
           p.x <= fmax(from.x, to.x) &&   // nor right of both,
           p.y >= fmin(from.y, to.y) &&   // nor above both,
           p.y <= fmax(from.y, to.y);     // nor below both
}

bool circle_line_hit(Circle c, Point from, Point to) {
    Point centre = {c.x, c.y};
    double dx = to.x - from.x, dy = to.y - from.y;
    double length_squared = dx * dx + dy * dy;
    double along = (c.x - from.x) * dx + (c.y - from.y) * dy;
    if (along <= 0 || along >= length_squared) { // an end is nearest
        return point_circle_hit(along <= 0 ? from : to, c);
    }
    double side = line_side(from, to, centre); // distance times length
    return side * side <= c.r * c.r * length_squared;
}

bool rect_line_hit(Rect r, Point from, Point to) {
    if (!aabb_hit(line_bounds(from, to), r)) {
        return false;
    }
    double a = line_side(from, to, (Point){r.x, r.y});
    double b = line_side(from, to, (Point){r.x + r.w, r.y});
    double c = line_side(from, to, (Point){r.x + r.w, r.y + r.h});
    double d = line_side(from, to, (Point){r.x, r.y + r.h});
    bool all_right = a > 0 && b > 0 && c > 0 && d > 0;
    bool all_left = a < 0 && b < 0 && c < 0 && d < 0;
    return !all_right && !all_left; // the corners are not on one side
}

bool line_line_hit(Point a1, Point a2, Point b1, Point b2) {
    // Less than 0 when the two ends are on both sides of the other line.
    double a_sides = line_side(b1, b2, a1) * line_side(b1, b2, a2);
    double b_sides = line_side(a1, a2, b1) * line_side(a1, a2, b2);
    if (a_sides == 0 && b_sides == 0) { // perhaps all in one line
        return aabb_hit(line_bounds(a1, a2), line_bounds(b1, b2));
    }
    return a_sides <= 0 && // a reaches across b's line
           b_sides <= 0;   // and b across a's
}
