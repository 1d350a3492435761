#include "cli/args.h"
#include "cli/operands.h"
#include "collide/plain.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

static double size_of(Point point) {
    return fabs(point.x) + fabs(point.y);
}

// A simple polygon is convex if it turns the same way at every corner. A corner that is typed in
// line with its neighbours, such as 0.1,0.3, can be rounded to either side, so it counts as no
// turn.
static bool is_convex(CollidePolygon polygon) {
    bool turns_left = false, turns_right = false;
    for (int i = 0; i < polygon.count; i++) {
        Point a = polygon.corners[i], b = polygon.corners[(i + 1) % polygon.count];
        Point c = polygon.corners[(i + 2) % polygon.count];
        double edges = hypot(b.x - a.x, b.y - a.y) + hypot(c.x - b.x, c.y - b.y);
        double rounding = 2 * DBL_EPSILON * (size_of(a) + size_of(b) + size_of(c)) * edges;
        turns_left |= line_side(a, b, c) < -rounding;
        turns_right |= line_side(a, b, c) > rounding;
    }
    return !(turns_left && turns_right);
}

static bool check_shape(CollideShape shape, char letter, Error *error) {
    bool concave = shape.kind == COLLIDE_POLYGON && !is_convex(shape.polygon);
    if (concave || shape.kind == COLLIDE_POINT || shape.kind == COLLIDE_SEGMENT) {
        return error_set(error, "%c is a %s; only circles, rects and convex polygons can be pushed",
                         letter, concave ? "concave polygon" : NOTATION_KINDS[shape.kind]);
    }
    return true;
}

static bool answer(const void *explain, const CollideShape shapes[2], Error *error) {
    if (!check_shape(shapes[0], 'A', error) || !check_shape(shapes[1], 'B', error)) {
        return false;
    }
    CollideLog log = {0};
    CollidePush push = collide_push(shapes[0], shapes[1], *(const bool *)explain ? &log : NULL);
    if (push.hit) {
        printf("hit %.12g %.12g %.12g\n", push.depth, push.normal.x, push.normal.y);
    } else {
        puts("miss");
    }
    print_log(&log);
    return true;
}

static Status run(const Args *args, Error *error) {
    bool explain = args_flag(args, "explain");
    return operands_each_pair(args, answer, &explain, error) ? STATUS_DONE : STATUS_BAD_INPUT;
}

static const Option OPTIONS[] = {
    {"explain", NULL, "Also print each axis that was tried, with its overlap"},
    {0},
};

const Command COMMAND_PUSH = {
    .name = "push",
    .operands = "A B | -",
    .summary = "Find the shortest move that takes one shape out of another",
    .details = "A and B are each circle:x,y,r, rect:x,y,w,h, turned:x,y,w,h,degrees or a convex\n"
               "poly:x1,y1,x2,y2,x3,y3,... It prints 'miss' or 'hit DEPTH NX NY': how far A must\n"
               "move, and the direction as a unit vector. Touching is a hit of depth 0. With -,\n"
               "it answers each line 'A B' of stdin, up to 2000000 lines.\n"
               "\n"
               "Example: flappy push circle:30,5,8 turned:0,0,40,20,30",
    .options = OPTIONS,
    .run = run,
};
