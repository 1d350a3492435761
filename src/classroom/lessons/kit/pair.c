#include "classroom/lessons/kit/pair.h"

#include "classroom/lessons/kit/diagram.h"
#include "classroom/lessons/kit/letters.h"

#include <math.h>
#include <string.h>

// A polygon with more corners than this can be moved, but not reshaped.
enum { MAX_GRIPS = 16, MAX_HANDLES = 2 * (MAX_GRIPS + 1) };

// Given shapes that span this much, and fit the usual diagram, are shown on it as they were copied.
enum { LEAST_UNZOOMED = 180 };

// A handle, and what it is a handle of: grip 0 is the whole shape.
typedef struct {
    Handle handles[MAX_HANDLES];
    int which[MAX_HANDLES], grip[MAX_HANDLES];
    int count;
} Grips;

void pair_put(Pair *pair, int which, CollideShape shape) {
    if (shape.kind == COLLIDE_POLYGON) {
        Point *corners = pair->corners[which].points;
        memmove(corners, shape.polygon.corners, (size_t)shape.polygon.count * sizeof *corners);
        shape.polygon.corners = corners;
    }
    pair->shapes[which] = shape;
}

// The shapes fill the middle of the diagram, clear of the axes and the footnotes.
static void zoom_to_shapes(Pair *pair) {
    Rect bounds = rect_union(shape_bounds(pair->shapes[0]), shape_bounds(pair->shapes[1]));
    Point centre = rect_centre(bounds);
    double pixel = fmax(bounds.w / 380, bounds.h / 200);
    if (pixel == 0) { // both are one point; far from 0, a pixel must still be a step of a double
        pixel = fmax(0.05, fmax(fabs(centre.x), fabs(centre.y)) * 1e-14);
    }
    centre.x -= 25 * pixel;
    pair->world = rect_centred(centre, DIAGRAM_WIDTH * pixel, DIAGRAM_HEIGHT * pixel);
    bool pixels_suit = pixel > 0.004 && pixel < 5;
    pair->hand.unit = pixels_suit ? 1 : pow(10, ceil(log10(pixel)));
    pair->hand.stride = pixels_suit && pixel < 0.05 ? STRIDE_TENTH : STRIDE_ONE;
}

static Rect bounds_of(const Pair *pair) {
    return rect_union(shape_bounds(pair->shapes[0]), shape_bounds(pair->shapes[1]));
}

void pair_keep_in_view(Pair *pair) {
    Rect bounds = bounds_of(pair), view = pair->world;
    view.h *= 1 - (double)FOOT_HEIGHT / DIAGRAM_HEIGHT;
    if (!rect_has(view, (Point){bounds.x, bounds.y}) ||
        !rect_has(view, (Point){bounds.x + bounds.w, bounds.y + bounds.h})) {
        zoom_to_shapes(pair);
    }
}

static bool are_small(const Pair *pair) {
    return fmax(bounds_of(pair).w, bounds_of(pair).h) < LEAST_UNZOOMED;
}

void pair_start(Pair *pair, const Given *given, const CollideShape usual[2]) {
    pair->world = DIAGRAM_WORLD;
    pair->hand.unit = 1;
    for (int i = 0; i < 2; i++) {
        pair_put(pair, i, given ? given->shapes[i] : usual[i]);
    }
    if (given && !given->is_unzoomed && are_small(pair)) {
        zoom_to_shapes(pair);
    }
    pair_keep_in_view(pair);
}

void pair_look(const Pair *pair, Page *page) {
    diagram_look_at(page, pair->world);
    page->foot = page->diagram.h * FOOT_HEIGHT / DIAGRAM_HEIGHT;
}

// Lists a shape's defining points, of which the first is where the shape is.
static int points_of(CollideShape shape, Point points[MAX_GRIPS + 1]) {
    Circle circle = shape.circle;
    Rect rect = shape.rect;
    switch (shape.kind) {
    case COLLIDE_POINT:
        points[0] = shape.point;
        return 1;
    case COLLIDE_CIRCLE:
        points[0] = (Point){circle.x, circle.y};
        points[1] = (Point){circle.x + circle.r, circle.y};
        return 2;
    case COLLIDE_RECT:
        points[0] = (Point){rect.x, rect.y};
        points[1] = (Point){rect.x + rect.w, rect.y + rect.h};
        return 2;
    case COLLIDE_SEGMENT:
        points[0] = points[1] = shape.segment.from;
        points[2] = shape.segment.to;
        return 3;
    default: {
        int grips = shape.polygon.count <= MAX_GRIPS ? shape.polygon.count : 0;
        points[0] = shape.polygon.corners[0];
        memcpy(points + 1, shape.polygon.corners, (size_t)grips * sizeof *points);
        return grips + 1;
    }
    }
}

static Grips grips_of(const Pair *pair) {
    static const char *const NAMES[2][2] = {{"Move A", "Resize A"}, {"Move B", "Resize B"}};
    Grips grips = {0};
    for (int which = 0; which < 2; which++) {
        Point points[MAX_GRIPS + 1];
        int count = points_of(pair->shapes[which], points);
        for (int grip = 0; grip < count; grip++) {
            const CollideShape *body = grip ? NULL : &pair->shapes[which];
            grips.handles[grips.count] = (Handle){NAMES[which][grip > 0], points[grip], body};
            grips.which[grips.count] = which;
            grips.grip[grips.count++] = grip;
        }
    }
    return grips;
}

static void shift(const Pair *pair, double *x, double *y, Point by) {
    *x = by.x != 0 ? hand_tidy(&pair->hand, *x + by.x) : *x;
    *y = by.y != 0 ? hand_tidy(&pair->hand, *y + by.y) : *y;
}

// A polygon may not cross itself, since `flappy hit` would then refuse its text.
static void move_corners(Pair *pair, int which, int grip, Point by) {
    CollidePolygon polygon = pair->shapes[which].polygon;
    Corners before = pair->corners[which];
    Point *corners = pair->corners[which].points;
    for (int i = 0; i < polygon.count; i++) {
        if (grip == 0 || grip == i + 1) {
            shift(pair, &corners[i].x, &corners[i].y, by);
        }
    }
    if (grip > 0 && !collide_polygon_is_simple(polygon)) {
        pair->corners[which] = before;
    }
}

static void move_grip(Pair *pair, int which, int grip, Point by) {
    CollideShape *shape = &pair->shapes[which];
    Circle *circle = &shape->circle;
    Rect *rect = &shape->rect;
    CollideSegment *line = &shape->segment;
    Point still = {0, 0};
    switch (shape->kind) {
    case COLLIDE_POINT:
        shift(pair, &shape->point.x, &shape->point.y, by);
        break;
    case COLLIDE_CIRCLE:
        shift(pair, &circle->x, &circle->y, grip ? still : by);
        circle->r = grip ? fmax(0, hand_tidy(&pair->hand, circle->r + by.x)) : circle->r;
        break;
    case COLLIDE_RECT:
        shift(pair, grip ? &rect->w : &rect->x, grip ? &rect->h : &rect->y, by);
        *rect = (Rect){rect->x, rect->y, fmax(0, rect->w), fmax(0, rect->h)};
        break;
    case COLLIDE_SEGMENT:
        shift(pair, &line->from.x, &line->from.y, grip == 2 ? still : by);
        shift(pair, &line->to.x, &line->to.y, grip == 1 ? still : by);
        break;
    case COLLIDE_POLYGON:
        move_corners(pair, which, grip, by);
        break;
    }
}

void pair_edit(Pair *pair, Page *page) {
    pair_look(pair, page);
    Grips grips = grips_of(pair);
    Point to;
    if (hand_move(&pair->hand, page, grips.handles, grips.count, &to)) {
        int chosen = pair->hand.chosen;
        Point from = grips.handles[chosen].at;
        move_grip(pair, grips.which[chosen], grips.grip[chosen],
                  (Point){to.x - from.x, to.y - from.y});
    }
}

void pair_draw_shapes(const Pair *pair, Page *page, bool hit) {
    diagram_shape(page, pair->shapes[1], diagram_pen(page, page->theme->b, hit));
    diagram_shape(page, pair->shapes[0], diagram_pen(page, page->theme->a, hit));
}

void pair_draw_handles(const Pair *pair, Page *page) {
    Grips grips = grips_of(pair);
    handles_draw(&pair->hand, page, grips.handles, grips.count);
}

static ShapeText text_of(const Pair *pair, int which) {
    if (!pair->turned_texts[which].text[0]) {
        return notation_shape(pair->shapes[which]);
    }
    ShapeText text;
    SDL_strlcpy(text.text, pair->turned_texts[which].text, sizeof text.text);
    return text;
}

void pair_share(Pair *pair, Page *page, CollideEdges edges) {
    for (int i = 0; i < 2; i++) {
        pair->shared[i] = text_of(pair, i);
        page->shape_texts[i] = pair->shared[i].text;
    }
    page->shape_edges = edges;
    page->is_unzoomed = are_small(pair) && pair->world.w == DIAGRAM_WIDTH;
}

void pair_draw_names(const Pair *pair, Page *page, const char *note) {
    enum { COLUMNS = 44 };
    diagram_clear_foot(page);
    for (int i = 1; i >= 0; i--) {
        ShapeText shape = text_of(pair, i);
        Phrase text = text_format("%c %.*s%s%s", 'A' + i, COLUMNS, shape.text,
                                  strlen(shape.text) > COLUMNS ? "…" : "", i == 1 ? note : "");
        diagram_footnote(page, text.text, i ? page->theme->b : page->theme->a);
    }
    letters_draw(page, pair->shapes);
}
