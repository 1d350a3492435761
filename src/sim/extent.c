#include "sim/extent.h"

#include "base/array.h"
#include "sim/hitbox.h"
#include "sim/mask.h"

#include <math.h>

static const Span NOTHING = {INFINITY, -INFINITY};

// Whether something from `left` to `right` meets the pipe across, under collision.edges.
static bool meets_across(double left, double right, Rect pipe, const Settings *settings) {
    return settings->edges == COLLIDE_TOUCH ? right >= pipe.x && left <= pipe.x + pipe.w
                                            : right > pipe.x && left < pipe.x + pipe.w;
}

// Places along a move are counted backward: 0 is where it ends, and 1 is where it starts.
static double on_the_move(double back) {
    return back < 0 ? 0 : back > 1 ? 1 : back;
}

static Span box_extent(Rect box, Point move, Rect pipe, const Settings *settings) {
    if (!meets_across(box.x - move.x, box.x + box.w, pipe, settings)) {
        return NOTHING;
    }
    if (move.x == 0) {
        return (Span){box.y, box.y + box.h};
    }
    double entering = box.y - move.y * on_the_move((box.x + box.w - pipe.x) / move.x);
    double leaving = box.y - move.y * on_the_move((box.x - pipe.x - pipe.w) / move.x);
    return span_around((Span){entering, entering + box.h}, (Span){leaving, leaving + box.h});
}

static Span mask_extent(Bird bird, Point move, Rect pipe, const Settings *settings) {
    Span extent = NOTHING;
    if (span_is_empty(box_extent(mask_bounds(bird, settings), move, pipe, settings))) {
        return extent;
    }
    Rect pixels[MASK_MAX_PIXELS];
    for (int i = mask_pixels(bird, settings, pixels) - 1; i >= 0; i--) {
        extent = span_around(extent, box_extent(pixels[i], move, pipe, settings));
    }
    return extent;
}

static Span circle_extent_at(Circle circle, Point move, double back, Rect pipe,
                             const Settings *settings) {
    double x = circle.x - move.x * back, y = circle.y - move.y * back;
    if (!meets_across(x - circle.r, x + circle.r, pipe, settings)) {
        return NOTHING;
    }
    double away = fmax(0, fmax(pipe.x - x, x - pipe.x - pipe.w));
    double half = sqrt(fmax(0, circle.r * circle.r - away * away));
    return (Span){y - half, y + half};
}

// A moving circle covers a band with round ends. That reaches furthest at one of its ends, or where
// one of its two straight edges crosses a side of the pipe.
static Span circle_extent(Circle circle, Point move, Rect pipe, const Settings *settings) {
    Span extent = circle_extent_at(circle, move, 0, pipe, settings);
    if (move.x == 0) {
        return extent;
    }
    double edge = circle.r * move.y / sqrt(move.x * move.x + move.y * move.y);
    const double centres[] = {circle.x - move.x, pipe.x - edge, pipe.x + edge,
                              pipe.x + pipe.w - edge, pipe.x + pipe.w + edge};
    for (int i = 0; i < COUNT_OF(centres); i++) {
        double back = on_the_move((circle.x - centres[i]) / move.x);
        extent = span_around(extent, circle_extent_at(circle, move, back, pipe, settings));
    }
    return extent;
}

Span extent_at_pipe(Bird bird, Point move, Rect pipe, const Settings *settings) {
    Point tested = settings->method == METHOD_SWEPT ? move : (Point){0, 0};
    switch (settings->shape) {
    case SHAPE_CIRCLE:
        return circle_extent(hitbox_circle(bird, settings), tested, pipe, settings);
    case SHAPE_PIXEL:
        return mask_extent(bird, tested, pipe, settings);
    default:
        return box_extent(bird_rect(bird, settings), tested, pipe, settings);
    }
}
