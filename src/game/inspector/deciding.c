#include "game/inspector/deciding.h"

#include "sim/hitbox.h"
#include "sim/mask.h"

#include <math.h>
#include <string.h>

Point nearest_point(Rect rect, Point to) {
    return (Point){fmax(rect.x, fmin(to.x, rect.x + rect.w)),
                   fmax(rect.y, fmin(to.y, rect.y + rect.h))};
}

// The library calls the rects a and b. Here they get their own names.
static DecidingTest rect_test(const CollideStep *steps, const char *name,
                              const Explanation *explanation) {
    DecidingTest test = {.count = SIDE_COUNT, .tested = explanation->bird};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const CollideStep *step = &steps[side];
        test.comparisons[side] = (Comparison){
            text_format("%s%s %s %s%s", name, strchr(step->name, '.'), step->op,
                        explanation->is_ground ? "ground" : "pipe", strchr(step->other_name, '.')),
            step->value, step->other, step->op, step->truth};
    }
    return test;
}

// How far one rect is into another, by the side that is least far in. Below 0 they are apart.
static double depth_in(Rect a, Rect b, int *side) {
    const double depths[SIDE_COUNT] = {a.x + a.w - b.x, b.x + b.w - a.x, a.y + a.h - b.y,
                                       b.y + b.h - a.y};
    *side = 0;
    for (int i = 1; i < SIDE_COUNT; i++) {
        *side = depths[i] < depths[*side] ? i : *side;
    }
    return depths[*side];
}

static DecidingTest pixel_test(const Explanation *explanation, const Moment *moment) {
    Rect pixels[MASK_MAX_PIXELS];
    int count = mask_pixels(moment->world.bird, &moment->settings, pixels);
    Rect deepest = explanation->bird;
    double most = -HUGE_VAL;
    int side;
    for (int i = 0; i < count; i++) {
        double depth = depth_in(pixels[i], explanation->other, &side);
        deepest = depth > most ? pixels[i] : deepest;
        most = fmax(most, depth);
    }
    CollideLog log = {0};
    collide_rect_rect(deepest, explanation->other, (CollideEdges)moment->settings.edges, &log);
    DecidingTest test = rect_test(log.steps, "pixel", explanation);
    depth_in(deepest, explanation->other, &test.marked);
    test.tested = deepest;
    test.note = "Each solid pixel is tested as a rect. This is the one that came furthest.";
    return test;
}

static DecidingTest circle_test(const Explanation *explanation, const Moment *moment) {
    Circle circle = hitbox_circle(moment->world.bird, &moment->settings);
    Point nearest = nearest_point(explanation->other, (Point){circle.x, circle.y});
    const char *op = moment->settings.edges == COLLIDE_TOUCH ? "<=" : "<";
    return (DecidingTest){
        {{text_format("distance %s radius", op), hypot(nearest.x - circle.x, nearest.y - circle.y),
          circle.r, op,
          hitbox_overlaps(moment->world.bird, explanation->other, &moment->settings)}},
        .count = 1,
        .note = "The distance is from the circle's centre to the nearest point of the rect.",
        .tested = explanation->bird,
    };
}

// The time of leaving is the time of entering on the way back.
static DecidingTest swept_test(const Explanation *explanation, const Moment *moment) {
    Point move = explanation->move;
    Bird start = moment->world.bird;
    Rect other = explanation->other;
    start.y -= move.y;
    other.x += move.x;
    CollideSweep back = hitbox_sweep(start, (Point){-move.x, -move.y}, other, &moment->settings);
    double enter = explanation->passage.time;
    double leave = back.hit ? fmax(1 - back.time, enter) : enter;
    return (DecidingTest){
        {{text_format("enter <= leave"), enter, leave, "<=", enter <= leave},
         {text_format("enter <= end of step"), enter, 1, "<=", enter <= 1}},
        .count = 2,
        .note = "Time runs from 0 to 1 in a step. The swept test asks when they enter and leave.",
        .tested = explanation->bird,
    };
}

// A student's rects_hit is always given the plain rect.
DecidingTest deciding_test(const Explanation *explanation, const Moment *moment, Side side) {
    const Settings *settings = &moment->settings;
    bool is_own = !moment->dispute.happened;
    if (is_own && settings->method == METHOD_SWEPT && explanation->passage.hit &&
        !explanation->is_ground) {
        return swept_test(explanation, moment);
    }
    if (is_own && settings->shape != SHAPE_BOX) {
        return (settings->shape == SHAPE_CIRCLE ? circle_test : pixel_test)(explanation, moment);
    }
    DecidingTest test = rect_test(explanation->comparisons, "bird", explanation);
    test.marked = (int)side;
    test.note = "The rects hit only when all four are true. The framed one settled it.";
    return test;
}
