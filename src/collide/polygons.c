// Triangles and polygons. A polygon is an array of its corners in order,
// and may be concave. A shape that meets none of its edges is wholly
// inside or wholly outside, and any one of its points tells which.
#include "collide/plain.h"

// The triangle must not be flat.
bool point_triangle_hit(Point p, Point a, Point b, Point c) {
    double inside = line_side(a, b, c); // the side with the third corner
    return line_side(a, b, p) * inside >= 0 && // p is on that side of ab,
           line_side(b, c, p) * inside >= 0 && // and of bc,
           line_side(c, a, p) * inside >= 0;   // and of ca
}

static bool ray_crosses(Point p, Point from, Point to) {
    // The ray goes right from p. A corner level with it counts as above.
    bool goes_down = from.y <= p.y && to.y > p.y;
    bool goes_up = from.y > p.y && to.y <= p.y;
    double side = line_side(from, to, p);
    return (goes_down && side > 0) || (goes_up && side < 0);
}

bool point_polygon_hit(Point p, const Point corners[], int count) {
    int crossings = 0;
    for (int i = 0; i < count; i++) {
        Point from = corners[i], to = corners[(i + 1) % count];
        if (point_line_hit(p, from, to)) {
            return true; // on the outline
        }
        crossings += ray_crosses(p, from, to);
    }
    return crossings % 2 == 1; // each crossing goes in or comes out
}

bool circle_polygon_hit(Circle c, const Point corners[], int count) {
    for (int i = 0; i < count; i++) {
        if (circle_line_hit(c, corners[i], corners[(i + 1) % count])) {
            return true; // it meets an edge
        }
    }
    return point_polygon_hit((Point){c.x, c.y}, corners, count);
}

bool rect_polygon_hit(Rect r, const Point corners[], int count) {
    for (int i = 0; i < count; i++) {
        if (rect_line_hit(r, corners[i], corners[(i + 1) % count])) {
            return true; // it meets an edge
        }
    }
    return point_polygon_hit((Point){r.x, r.y}, corners, count);
}

bool line_polygon_hit(Point from, Point to, const Point corners[],
                      int count) {
    for (int i = 0; i < count; i++) {
        if (line_line_hit(from, to, corners[i], corners[(i + 1) % count])) {
            return true; // it meets an edge
        }
    }
    return point_polygon_hit(from, corners, count);
}

bool polygon_polygon_hit(const Point a[], int a_count, const Point b[],
                         int b_count) {
    for (int i = 0; i < a_count; i++) {
        for (int j = 0; j < b_count; j++) {
            if (line_line_hit(a[i], a[(i + 1) % a_count], b[j],
                              b[(j + 1) % b_count])) {
                return true; // two edges meet
            }
        }
    }
    return point_polygon_hit(a[0], b, b_count) || // a is inside b
           point_polygon_hit(b[0], a, a_count);   // b is inside a
}
