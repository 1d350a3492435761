// A moving rect. On each axis it overlaps the other rect for one period of
// time, and it hits when the two periods share a moment within the move.
#include "collide/move/sweep.h"

#include <stddef.h>

typedef struct {
    double enter, leave;
} Period;

static bool in_order(double first, double second, CollideEdges edges) {
    return edges == COLLIDE_TOUCH ? first <= second : first < second;
}

// When something that leaves 0 at this speed is between low and high.
static Period period_between(double low, double high, double speed,
                             CollideEdges edges) {
    if (speed == 0) { // always or never, and no dividing by zero
        bool always = in_order(low, 0, edges) && in_order(0, high, edges);
        return (Period){always ? -INFINITY : INFINITY, INFINITY};
    }
    double at_low = low / speed, at_high = high / speed;
    return (Period){least(at_low, at_high), most(at_low, at_high)};
}

// The side that is met is on the axis that came to overlap last.
static CollidePoint entry_normal(Period x, Period y, CollidePoint move) {
    bool sideways = x.enter == y.enter ? fabs(move.x) > fabs(move.y)
                                       : x.enter > y.enter;
    return sideways ? (CollidePoint){move.x > 0 ? -1 : 1, 0}
                    : (CollidePoint){0, move.y > 0 ? -1 : 1};
}

CollideSweep collide_box_entry(Box box, CollidePoint move,
                               CollideEdges edges) {
    Period x = period_between(box.left, box.right, move.x, edges);
    Period y = period_between(box.top, box.bottom, move.y, edges);
    double enter = most(most(x.enter, y.enter), 0);
    double leave = least(least(x.leave, y.leave), 1);
    if (!in_order(enter, leave, edges)) {
        return (CollideSweep){0};
    }
    return (CollideSweep){true, enter, entry_normal(x, y, move)};
}

CollidePoint collide_box_exit(Box box, CollidePoint move) {
    const CollidePoint normals[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    const double depths[] = {-box.top, box.bottom, -box.left, box.right};
    int best = 0;
    for (int i = 1; i < 4; i++) {
        bool faces_more = dot(normals[i], move) < dot(normals[best], move);
        if (depths[i] < depths[best] ||
            (depths[i] == depths[best] && faces_more)) {
            best = i;
        }
    }
    return normals[best];
}

// A hit at this time if the rects hit where they stand.
static CollideSweep standing(CollideRect a, CollideRect b,
                             CollidePoint move, CollideEdges edges,
                             double time) {
    if (!collide_rect_rect(a, b, edges, NULL)) {
        return (CollideSweep){0};
    }
    return (CollideSweep){true, time,
                          collide_box_exit(box_of_contact(a, b), move)};
}

CollideSweep collide_sweep_rect_rect(CollideRect a, CollideRect b,
                                     CollidePoint move,
                                     CollideEdges edges) {
    if (!rect_valid(a) || !rect_valid(b) || !point_valid(move)) {
        return (CollideSweep){0};
    }
    CollideSweep sweep = standing(a, b, move, edges, 0);
    if (!sweep.hit) {
        sweep = collide_box_entry(box_of_contact(a, b), move, edges);
    }
    // Rounding must not hide a hit that the pair test finds at the end.
    return sweep.hit ? sweep
                     : standing(rect_moved(a, move), b, move, edges, 1);
}
