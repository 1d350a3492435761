// Rects whose sides follow the axes. Two of them hit when they overlap
// both across and down, and each of those takes two comparisons.
#include "collide/explain/log.h"
#include "collide/maths/geometry.h"

bool collide_point_rect(CollidePoint point, CollideRect rect,
                        CollideEdges edges, CollideLog *log) {
    Box box = box_of(rect);
    bool hit = MEETS(point.x, >=, box.left);
    hit &= MEETS(point.x, <=, box.right);
    hit &= MEETS(point.y, >=, box.top);
    hit &= MEETS(point.y, <=, box.bottom);
    return hit && rect_valid(rect);
}

static void note_overlaps(Box a, Box b, CollideLog *log) {
    double overlap_x = least(a.right, b.right) - most(a.left, b.left);
    double overlap_y = least(a.bottom, b.bottom) - most(a.top, b.top);
    NOTE(overlap_x);
    NOTE(overlap_y);
}

bool collide_rect_rect(CollideRect rect_a, CollideRect rect_b,
                       CollideEdges edges, CollideLog *log) {
    Box a = box_of(rect_a), b = box_of(rect_b);
    bool hit = MEETS(a.right, >=, b.left);
    hit &= MEETS(a.left, <=, b.right);
    hit &= MEETS(a.bottom, >=, b.top);
    hit &= MEETS(a.top, <=, b.bottom);
    note_overlaps(a, b, log);
    return hit && rect_valid(rect_a) && rect_valid(rect_b);
}

bool collide_rect_rect_not_apart(CollideRect rect_a, CollideRect rect_b,
                                 CollideEdges edges, CollideLog *log) {
    Box a = box_of(rect_a), b = box_of(rect_b);
    bool apart = APART(a.right, <, b.left);
    apart |= APART(a.left, >, b.right);
    apart |= APART(a.bottom, <, b.top);
    apart |= APART(a.top, >, b.bottom);
    note_overlaps(a, b, log);
    return !apart && rect_valid(rect_a) && rect_valid(rect_b);
}
