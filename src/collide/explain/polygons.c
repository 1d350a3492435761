// Triangles and polygons. A point is inside a polygon when a ray from it
// crosses the outline an odd number of times. Any other shape either meets
// an edge, or is wholly inside or outside, and then one point tells which.
#include "collide/explain/log.h"
#include "collide/maths/exact.h"
#include "collide/maths/geometry.h"

#include <stddef.h>

static bool polygon_valid(CollidePolygon polygon) {
    for (int i = 0; i < polygon.count; i++) {
        if (!point_valid(polygon.corners[i])) {
            return false;
        }
    }
    return polygon.count >= 3;
}

static CollideSegment edge_of(CollidePolygon polygon, int i) {
    int next = i + 1 < polygon.count ? i + 1 : 0;
    return (CollideSegment){polygon.corners[i], polygon.corners[next]};
}

// The first edge that the shape meets goes in the log, by its two ends.
static bool meets_outline(CollideShape shape, CollidePolygon polygon,
                          CollideLog *log) {
    for (int i = 0; i < polygon.count; i++) {
        CollideSegment edge = edge_of(polygon, i);
        CollideShape other = {COLLIDE_SEGMENT, .segment = edge};
        if (collide_shapes(shape, other, COLLIDE_TOUCH, NULL)) {
            MARK(edge.from);
            MARK(edge.to);
            return collide_shapes(shape, other, COLLIDE_TOUCH, log);
        }
    }
    return false;
}

bool collide_point_triangle(CollidePoint point, CollidePoint a,
                            CollidePoint b, CollidePoint c,
                            CollideLog *log) {
    CollideSegment ab = {a, b}, bc = {b, c}, ca = {c, a};
    int inside = side_of(ab, c); // the side that the third corner is on
    if (inside == 0) {           // flat: there is only the outline
        CollidePoint corners[] = {a, b, c};
        CollidePolygon flat = {corners, 3};
        return collide_point_polygon(point, flat, log);
    }
    bool hit = NEED(side_of(ab, point), !=, -inside);
    hit &= NEED(side_of(bc, point), !=, -inside);
    hit &= NEED(side_of(ca, point), !=, -inside);
    return hit && point_valid(point);
}

// The ray goes right. A corner level with it counts as above it, so a ray
// through a corner crosses one of the two edges there, or both or neither.
static bool ray_crosses(CollidePoint point, CollideSegment edge,
                        CollideLog *log) {
    bool starts_below = edge.from.y > point.y;
    bool ends_below = edge.to.y > point.y;
    if (starts_below == ends_below ||
        side_of(edge, point) != (ends_below ? 1 : -1)) {
        return false;
    }
    CollidePoint way = minus(edge.to, edge.from);
    double along = (point.y - edge.from.y) / way.y;
    CollidePoint crossing = {edge.from.x + along * way.x, point.y};
    MARK(crossing);
    return true;
}

bool collide_point_polygon(CollidePoint point, CollidePolygon polygon,
                           CollideLog *log) {
    if (!point_valid(point) || !polygon_valid(polygon)) {
        return false;
    }
    int crossings = 0;
    bool on_outline = false;
    for (int i = 0; i < polygon.count; i++) {
        CollideSegment edge = edge_of(polygon, i);
        on_outline |= collide_point_segment(point, edge, NULL);
        crossings += ray_crosses(point, edge, log);
    }
    NOTE(crossings);
    bool crossings_odd = crossings % 2 == 1;
    return FACT(on_outline) || FACT(crossings_odd);
}

// `sample` is any one point of the shape.
static bool shape_hits_polygon(CollideShape shape, CollidePoint sample,
                               CollidePolygon polygon, CollideLog *log) {
    if (!polygon_valid(polygon)) {
        return false;
    }
    bool meets_an_edge = meets_outline(shape, polygon, log);
    if (FACT(meets_an_edge)) {
        return true;
    }
    MARK(sample);
    return collide_point_polygon(sample, polygon, log);
}

bool collide_circle_polygon(CollideCircle circle, CollidePolygon polygon,
                            CollideLog *log) {
    CollideShape shape = {COLLIDE_CIRCLE, .circle = circle};
    return circle_valid(circle) &&
           shape_hits_polygon(shape, centre_of(circle), polygon, log);
}

bool collide_rect_polygon(CollideRect rect, CollidePolygon polygon,
                          CollideLog *log) {
    CollideShape shape = {COLLIDE_RECT, .rect = rect};
    CollidePoint corner = {rect.x, rect.y};
    return rect_valid(rect) &&
           shape_hits_polygon(shape, corner, polygon, log);
}

bool collide_segment_polygon(CollideSegment line, CollidePolygon polygon,
                             CollideLog *log) {
    CollideShape shape = {COLLIDE_SEGMENT, .segment = line};
    return segment_valid(line) &&
           shape_hits_polygon(shape, line.from, polygon, log);
}

bool collide_polygon_polygon(CollidePolygon a, CollidePolygon b,
                             CollideLog *log) {
    if (!polygon_valid(a) || !polygon_valid(b)) {
        return false;
    }
    bool edges_meet = false;
    for (int i = 0; i < a.count && !edges_meet; i++) {
        CollideShape edge = {COLLIDE_SEGMENT, .segment = edge_of(a, i)};
        edges_meet = meets_outline(edge, b, log);
    }
    bool a_inside_b = collide_point_polygon(a.corners[0], b, NULL);
    bool b_inside_a = collide_point_polygon(b.corners[0], a, NULL);
    return FACT(edges_meet) || FACT(a_inside_b) || FACT(b_inside_a);
}

// Neighbours share a corner. They share more if one doubles back.
static bool folds_back(CollideSegment edge, CollideSegment next) {
    return collide_point_segment(next.to, edge, NULL) ||
           collide_point_segment(edge.from, next, NULL);
}

bool collide_polygon_is_simple(CollidePolygon polygon) {
    int count = polygon.count;
    for (int i = 0; i < count; i++) {
        CollideSegment edge = edge_of(polygon, i);
        if (folds_back(edge, edge_of(polygon, (i + 1) % count))) {
            return false;
        }
        int end = i == 0 ? count - 1 : count; // the last edge adjoins 0
        for (int j = i + 2; j < end; j++) {
            if (collide_segment_segment(edge, edge_of(polygon, j), NULL)) {
                return false;
            }
        }
    }
    return polygon_valid(polygon);
}
