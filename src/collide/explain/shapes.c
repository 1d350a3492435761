// Picks the test for two shapes of any kind. Each pair of kinds has one
// test, which takes the simpler shape first.
#include "collide/collide.h"

static bool point_hits(CollidePoint a, CollideShape b, CollideEdges edges,
                       CollideLog *log) {
    switch (b.kind) {
    case COLLIDE_POINT:
        return collide_point_point(a, b.point, log);
    case COLLIDE_CIRCLE:
        return collide_point_circle(a, b.circle, edges, log);
    case COLLIDE_RECT:
        return collide_point_rect(a, b.rect, edges, log);
    case COLLIDE_SEGMENT:
        return collide_point_segment(a, b.segment, log);
    default:
        return collide_point_polygon(a, b.polygon, log);
    }
}

static bool circle_hits(CollideCircle a, CollideShape b, CollideEdges edges,
                        CollideLog *log) {
    switch (b.kind) {
    case COLLIDE_CIRCLE:
        return collide_circle_circle(a, b.circle, edges, log);
    case COLLIDE_RECT:
        return collide_circle_rect(a, b.rect, edges, log);
    case COLLIDE_SEGMENT:
        return collide_circle_segment(a, b.segment, log);
    default:
        return collide_circle_polygon(a, b.polygon, log);
    }
}

static bool rect_hits(CollideRect a, CollideShape b, CollideEdges edges,
                      CollideLog *log) {
    switch (b.kind) {
    case COLLIDE_RECT:
        return collide_rect_rect(a, b.rect, edges, log);
    case COLLIDE_SEGMENT:
        return collide_rect_segment(a, b.segment, log);
    default:
        return collide_rect_polygon(a, b.polygon, log);
    }
}

bool collide_shapes(CollideShape a, CollideShape b, CollideEdges edges,
                    CollideLog *log) {
    if (a.kind > b.kind) {
        return collide_shapes(b, a, edges, log);
    }
    switch (a.kind) {
    case COLLIDE_POINT:
        return point_hits(a.point, b, edges, log);
    case COLLIDE_CIRCLE:
        return circle_hits(a.circle, b, edges, log);
    case COLLIDE_RECT:
        return rect_hits(a.rect, b, edges, log);
    case COLLIDE_SEGMENT:
        return b.kind == COLLIDE_SEGMENT
                   ? collide_segment_segment(a.segment, b.segment, log)
                   : collide_segment_polygon(a.segment, b.polygon, log);
    default:
        return collide_polygon_polygon(a.polygon, b.polygon, log);
    }
}
