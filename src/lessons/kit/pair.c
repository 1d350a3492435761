#include "lessons/kit/pair.h"

#include "lessons/kit/diagram.h"

#include <math.h>
#include <string.h>

// A polygon with more corners than this can be moved, but not reshaped.
enum { MAX_GRIPS = 16, MAX_HANDLES = 2 * (MAX_GRIPS + 1) };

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
    pair->copied = false;
}

// The shapes fill the middle of the diagram, clear of the text above and the shadows below.
static void zoom_to_shapes(Pair *pair) {
    Rect bounds = rect_union(shape_bounds(pair->shapes[0]), shape_bounds(pair->shapes[1]));
    Point centre = rect_centre(bounds);
    double pixel = fmax(bounds.w / 380, bounds.h / 210);
    if (pixel == 0) { // both are one point; far from 0, a pixel must still be a step of a double
        pixel = fmax(0.05, fmax(fabs(centre.x), fabs(centre.y)) * 1e-14);
    }
    centre.y -= 15 * pixel;
    pair->world = rect_centred(centre, DIAGRAM_WIDTH * pixel, DIAGRAM_HEIGHT * pixel);
    bool pixels_suit = pixel > 0.004 && pixel < 5;
    pair->hand.unit = pixels_suit ? 1 : pow(10, ceil(log10(pixel)));
    pair->hand.stride = pixels_suit && pixel < 0.05 ? STRIDE_TENTH : STRIDE_ONE;
}

void pair_start(Pair *pair, const CollideShape given[2], const CollideShape usual[2]) {
    pair->world = DIAGRAM_WORLD;
    pair->hand.unit = 1;
    for (int i = 0; i < 2; i++) {
        pair_put(pair, i, given ? given[i] : usual[i]);
    }
    if (given) {
        zoom_to_shapes(pair);
    }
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
    diagram_look_at(page, pair->world);
    Grips grips = grips_of(pair);
    Point to;
    if (hand_move(&pair->hand, page, grips.handles, grips.count, &to)) {
        int chosen = pair->hand.chosen;
        Point from = grips.handles[chosen].at;
        move_grip(pair, grips.which[chosen], grips.grip[chosen],
                  (Point){to.x - from.x, to.y - from.y});
        pair->copied = false;
    }
}

void pair_offer_copy(Pair *pair, Page *page) {
    if (controls_are_few(page) ||
        !control_button(page, ACTION_COPY, pair->copied ? "Copied" : "Copy as text")) {
        return;
    }
    char *text = NULL;
    pair->copied = SDL_asprintf(&text, "%s %s", notation_shape(pair->shapes[0]).text,
                                notation_shape(pair->shapes[1]).text) > 0 &&
                   SDL_SetClipboardText(text) == 0;
    SDL_free(text);
}

void pair_draw_shapes(const Pair *pair, Page *page, bool hit) {
    diagram_shape(page, pair->shapes[1], pen_for_shape(page->theme->b, hit));
    diagram_shape(page, pair->shapes[0], pen_for_shape(page->theme->a, hit));
}

void pair_draw_handles(const Pair *pair, Page *page) {
    Grips grips = grips_of(pair);
    handles_draw(&pair->hand, page, grips.handles, grips.count);
}

// A's letter goes to the left of its shape's leftmost point, and B's to the right of its rightmost.
static Point letter_place(const Page *page, CollideShape shape, int side) {
    Rect bounds = shape_bounds(shape);
    Point points[MAX_GRIPS + 1];
    int count = shape.kind >= COLLIDE_SEGMENT ? points_of(shape, points) : 0;
    Point at = {rect_centre(bounds).x + side * bounds.w / 2, rect_centre(bounds).y};
    for (int i = 1; i < count; i++) {
        at = i == 1 || side * points[i].x > side * at.x ? points[i] : at;
    }
    at = diagram_point(page, at);
    return (Point){at.x + side * 28, at.y};
}

void pair_draw_names(const Pair *pair, Page *page) {
    enum { COLUMNS = 43 };
    for (int i = 0; i < 2 && !diagram_is_small(page); i++) {
        Color ink = i ? page->theme->b : page->theme->a;
        const char *letter = i ? "B" : "A";
        diagram_tag(page, letter_place(page, pair->shapes[i], i ? 1 : -1), style_text(ink), letter);
        ShapeText shape = notation_shape(pair->shapes[i]);
        Phrase text = text_format("%s %.*s%s", letter, COLUMNS, shape.text,
                                  strlen(shape.text) > COLUMNS ? "…" : "");
        diagram_tag(page, (Point){0, page->diagram.y + 22 + 32 * i}, style_code(ink), text.text);
    }
}
