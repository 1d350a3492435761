#include "support/lattice.h"

#include <stddef.h>

CollidePoint lattice_point(Random *random) {
    return (CollidePoint){random_int(random, -4, 4), random_int(random, -4, 4)};
}

CollideShape lattice_shape(Random *random, CollideKind kind,
                           CollidePoint corners[LATTICE_CORNERS]) {
    CollidePoint at = lattice_point(random);
    double w = random_int(random, 0, 5), h = random_int(random, 0, 5);
    switch (kind) {
    case COLLIDE_POINT:
        return (CollideShape){kind, .point = at};
    case COLLIDE_CIRCLE:
        return (CollideShape){kind, .circle = {at.x, at.y, w}};
    case COLLIDE_RECT:
        return (CollideShape){kind, .rect = {at.x, at.y, w, h}};
    case COLLIDE_SEGMENT:
        return (CollideShape){kind, .segment = {at, lattice_point(random)}};
    default:
        break;
    }
    CollidePolygon polygon = {corners, random_int(random, 3, LATTICE_CORNERS)};
    do {
        for (int i = 0; i < polygon.count; i++) {
            corners[i] = lattice_point(random);
        }
    } while (!collide_polygon_is_simple(polygon));
    return (CollideShape){kind, .polygon = polygon};
}

static CollidePoint placed(CollidePoint point, double scale, CollidePoint by) {
    return (CollidePoint){point.x * scale + by.x, point.y * scale + by.y};
}

CollideShape lattice_placed(CollideShape shape, double scale, CollidePoint by,
                            CollidePoint *corners) {
    if (shape.kind == COLLIDE_POLYGON) {
        for (int i = 0; i < shape.polygon.count; i++) {
            corners[i] = placed(shape.polygon.corners[i], scale, by);
        }
        shape.polygon.corners = corners;
        return shape;
    }
    shape.point = placed(shape.point, scale, by); // every other shape begins with a point
    if (shape.kind == COLLIDE_CIRCLE) {
        shape.circle.r *= scale;
    } else if (shape.kind == COLLIDE_RECT) {
        shape.rect.w *= scale;
        shape.rect.h *= scale;
    } else if (shape.kind == COLLIDE_SEGMENT) {
        shape.segment.to = placed(shape.segment.to, scale, by);
    }
    return shape;
}

typedef struct {
    int64_t x, y;
} Whole;

// Every shape is a ring of corners, thickened by a radius.
typedef struct {
    Whole corners[LATTICE_CORNERS + 1]; // the first comes again last
    int count;
    int64_t radius;
} Ring;

static Ring ring_through(const CollidePoint *corners, int count, double radius) {
    Ring ring = {.count = count, .radius = (int64_t)radius};
    for (int i = 0; i <= count; i++) {
        CollidePoint corner = corners[i < count ? i : 0];
        ring.corners[i] = (Whole){(int64_t)corner.x, (int64_t)corner.y};
    }
    return ring;
}

static Ring ring_of(CollideShape shape) {
    if (shape.kind == COLLIDE_POLYGON) {
        return ring_through(shape.polygon.corners, shape.polygon.count, 0);
    }
    if (shape.kind == COLLIDE_SEGMENT) {
        return ring_through((CollidePoint[]){shape.segment.from, shape.segment.to}, 2, 0);
    }
    if (shape.kind == COLLIDE_RECT) {
        double x = shape.rect.x, y = shape.rect.y, w = shape.rect.w, h = shape.rect.h;
        return ring_through((CollidePoint[]){{x, y}, {x + w, y}, {x + w, y + h}, {x, y + h}}, 4, 0);
    }
    return ring_through(&shape.point, 1, shape.kind == COLLIDE_CIRCLE ? shape.circle.r : 0);
}

static Whole between(Whole from, Whole to) {
    return (Whole){to.x - from.x, to.y - from.y};
}

static int64_t dot(Whole a, Whole b) {
    return a.x * b.x + a.y * b.y;
}

static int64_t cross(Whole a, Whole b) {
    return a.x * b.y - a.y * b.x;
}

static bool near_edge(Whole point, const Whole edge[2], int64_t reach) {
    Whole way = between(edge[0], edge[1]), out = between(edge[0], point);
    int64_t along = dot(way, out), length = dot(way, way);
    return dot(out, out) <= reach * reach ||
           (along > 0 && along < length &&
            dot(out, out) * length - along * along <= reach * reach * length);
}

// Solves for where the two meet, by Cramer's rule.
static bool edges_cross(const Whole a[2], const Whole b[2]) {
    Whole u = between(a[0], a[1]), v = between(b[0], b[1]), w = between(a[0], b[0]);
    int64_t whole = cross(u, v), s = cross(w, v), t = cross(w, u);
    return s * (whole - s) > 0 && t * (whole - t) > 0;
}

// The ray is so steep that it passes through no other point of the lattice.
static bool ring_holds(const Ring *ring, Whole point) {
    const Whole ray[2] = {point, {point.x + 1, point.y + 10007}};
    bool inside = false;
    for (int i = 0; i < ring->count; i++) {
        inside ^= edges_cross(ray, &ring->corners[i]);
    }
    return inside;
}

static bool ring_reaches(Ring a, Ring b) {
    bool hit = ring_holds(&b, a.corners[0]);
    for (int i = 0; i < a.count; i++) {
        for (int j = 0; j < b.count; j++) {
            hit |= near_edge(a.corners[i], &b.corners[j], a.radius + b.radius) ||
                   edges_cross(&a.corners[i], &b.corners[j]);
        }
    }
    return hit;
}

static bool shapes_touch(CollideShape a, CollideShape b) {
    return ring_reaches(ring_of(a), ring_of(b)) || ring_reaches(ring_of(b), ring_of(a));
}

// Shapes overlap if they still touch after a nudge of a hundredth in any direction.
bool lattice_oracle(CollideShape a, CollideShape b, CollideEdges edges) {
    if (edges == COLLIDE_TOUCH || a.kind > COLLIDE_RECT || b.kind > COLLIDE_RECT ||
        (a.kind == COLLIDE_POINT && b.kind == COLLIDE_POINT)) {
        return shapes_touch(a, b);
    }
    const CollidePoint nudges[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    bool hit = true;
    for (int i = 0; i < 4; i++) {
        hit &= shapes_touch(lattice_placed(a, 100, nudges[i], NULL),
                            lattice_placed(b, 100, (CollidePoint){0, 0}, NULL));
    }
    return hit;
}
