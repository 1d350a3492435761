#include "classroom/lessons/kit/diagram.h"

#include <math.h>

void diagram_look_in(Page *page, Rect place, Rect world) {
    double zoom = fmin(place.w / world.w, place.h / world.h);
    page->camera = (Camera){rect_centre(world), rect_centre(place), zoom};
}

void diagram_look_at(Page *page, Rect world) {
    diagram_look_in(page, page->diagram, world);
}

Rect diagram_column(const Page *page, int index, int count) {
    Rect diagram = page->diagram;
    return (Rect){diagram.x + diagram.w * index / count, diagram.y, diagram.w / count, diagram.h};
}

Point diagram_point(const Page *page, Point world) {
    Camera camera = page->camera;
    return (Point){camera.page.x + (world.x - camera.world.x) * camera.zoom,
                   camera.page.y + (world.y - camera.world.y) * camera.zoom};
}

Rect diagram_box(const Page *page, Rect world) {
    Point corner = diagram_point(page, (Point){world.x, world.y});
    return (Rect){corner.x, corner.y, world.w * page->camera.zoom, world.h * page->camera.zoom};
}

Point diagram_world_point(const Page *page, Point on_page) {
    Camera camera = page->camera;
    return (Point){camera.world.x + (on_page.x - camera.page.x) / camera.zoom,
                   camera.world.y + (on_page.y - camera.page.y) / camera.zoom};
}

void diagram_begin(Page *page, bool hit) {
    canvas_clip(page->canvas, rect_inset(page->diagram, 2));
    page->ground = page_shows_hit(page, hit) ? page->theme->hit_ground : page->theme->card;
    draw_fill(page->canvas, page->diagram, page->ground);
}

void diagram_end(Page *page) {
    canvas_unclip(page->canvas);
    draw_rounded(page->canvas, rect_inset(page->diagram, 1), 7, pen_solid(page->theme->rule));
}

Pen diagram_pen(const Page *page, Color ink, bool hit) {
    return (Pen){.fill = color_faded(ink, 40),
                 .hatch = color_faded(ink, page_shows_hit(page, hit) ? 110 : 0),
                 .line = ink,
                 .width = OUTLINE};
}

void diagram_rect(Page *page, Rect rect, Pen pen) {
    draw_box(page->canvas, diagram_box(page, rect), pen);
}

void diagram_line(Page *page, Point from, Point to, Pen pen) {
    draw_line(page->canvas, diagram_point(page, from), diagram_point(page, to), pen);
}

static void draw_disc(Page *page, Point at, double radius, Pen pen) {
    Point centre = diagram_point(page, at);
    draw_circle(page->canvas, (Circle){centre.x, centre.y, radius}, pen);
}

void diagram_dot(Page *page, Point at, double radius, Color color) {
    draw_disc(page, at, radius, (Pen){.fill = color});
}

static void diagram_polygon(Page *page, CollidePolygon polygon, Pen pen) {
    Point corners[DRAW_MAX_POINTS];
    for (int i = 0; i < polygon.count; i++) {
        corners[i] = diagram_point(page, polygon.corners[i]);
    }
    draw_polygon(page->canvas, corners, polygon.count, pen);
}

void diagram_shape(Page *page, CollideShape shape, Pen pen) {
    const double dot = 7;
    Rect bounds = shape_bounds(shape);
    if (fmax(bounds.w, bounds.h) * page->camera.zoom < dot) { // a point, or too small to see
        diagram_dot(page, rect_centre(bounds), shape.kind == COLLIDE_POINT ? dot : 2 * dot,
                    pen.line);
    } else if (shape.kind == COLLIDE_CIRCLE) {
        draw_disc(page, rect_centre(bounds), shape.circle.r * page->camera.zoom, pen);
    } else if (shape.kind == COLLIDE_RECT) {
        diagram_rect(page, shape.rect, (Pen){.fill = pen.fill, .hatch = pen.hatch});
        diagram_rect(page, shape.rect, pen_solid(pen.line)); // shows even with no width or height
    } else if (shape.kind == COLLIDE_SEGMENT) {
        diagram_line(page, shape.segment.from, shape.segment.to,
                     (Pen){.line = pen.line, .width = 5});
    } else {
        diagram_polygon(page, shape.polygon, pen);
    }
}

void diagram_tag(Page *page, Point on_page, TextStyle style, const char *text) {
    if (diagram_is_small(page)) {
        return;
    }
    Rect room = page->clear;
    Rect tag = rect_centred(on_page, round(page_text_width(page, style, text)) + 14, TEXT_LINE + 2);
    tag.x = fmax(room.x, fmin(tag.x, room.x + room.w - tag.w));
    tag.y = fmax(room.y, fmin(tag.y, room.y + room.h - tag.h));
    draw_rounded(page->canvas, tag, 6, (Pen){.fill = page->ground});
    label_draw_in(page->canvas, style_aligned(style, ALIGN_CENTER), tag, text);
}

void diagram_clear_foot(Page *page) {
    Rect box = page->diagram;
    if (!diagram_is_small(page)) {
        draw_fill(page->canvas, (Rect){box.x, box.y + box.h - FOOT_HEIGHT, box.w, FOOT_HEIGHT},
                  page->theme->chip);
    }
}

void diagram_footnote(Page *page, const char *text, Color ink) {
    Rect box = page->diagram;
    if (diagram_is_small(page)) {
        return;
    }
    TextStyle style = style_label(ink);
    page->clear.h -= FOOTNOTE_HEIGHT;
    Rect line = {box.x + 8, page->clear.y + page->clear.h + 3,
                 fmin(page_text_width(page, style, text) + 6, box.w - 12), FOOTNOTE_HEIGHT};
    label_draw_in(page->canvas, style_aligned(style, ALIGN_CENTER), line, text);
}

void diagram_measure(Page *page, Point from, Point to, const char *words) {
    Point a = diagram_point(page, from);
    Point b = diagram_point(page, to);
    double length = hypot(b.x - a.x, b.y - a.y);
    draw_line(page->canvas, a, b, pen_dashed(page->theme->ink));
    if (length > 50 && words[0]) { // or else it would hide what it measures
        double lean = (b.x < a.x ? -1 : 1) / length;
        Point beside = {(a.x + b.x) / 2 + 48 * lean * (b.y - a.y),
                        (a.y + b.y) / 2 - 28 * lean * (b.x - a.x)};
        diagram_tag(page, beside, style_text(page->theme->ink), words);
    }
}

void diagram_verdict(Page *page, Point on_page, bool hit) {
    Color ink = hit ? page->theme->hit : page->theme->miss;
    if (page->hides_verdict && !diagram_is_small(page)) {
        button_draw(page->ui, rect_centred(on_page, 108, BUTTON_HEIGHT),
                    (Button){ACTION_ENTER, .label = "?"});
    } else if (!diagram_is_small(page)) {
        draw_rounded(page->canvas, rect_centred(on_page, 108, TEXT_LINE + 10), 8,
                     (Pen){page->ground, color_faded(ink, hit ? 255 : 0), ink, OUTLINE, false});
        diagram_tag(page, on_page, style_text(ink), hit ? "HIT" : "MISS");
    }
}

bool diagram_is_small(const Page *page) {
    return page->layout == LAYOUT_CODE;
}

Point rect_centre(Rect box) {
    return (Point){box.x + box.w / 2, box.y + box.h / 2};
}

Rect rect_centred(Point centre, double width, double height) {
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

Rect rect_union(Rect a, Rect b) {
    double left = fmin(a.x, b.x);
    double top = fmin(a.y, b.y);
    return (Rect){left, top, fmax(a.x + a.w, b.x + b.w) - left, fmax(a.y + a.h, b.y + b.h) - top};
}

static Rect points_bounds(const Point *points, int count) {
    Rect bounds = rect_centred(points[0], 0, 0);
    for (int i = 1; i < count; i++) {
        bounds = rect_union(bounds, rect_centred(points[i], 0, 0));
    }
    return bounds;
}

Rect shape_bounds(CollideShape shape) {
    switch (shape.kind) {
    case COLLIDE_POINT:
        return points_bounds(&shape.point, 1);
    case COLLIDE_CIRCLE:
        return rect_inset((Rect){shape.circle.x, shape.circle.y, 0, 0}, -shape.circle.r);
    case COLLIDE_RECT:
        return shape.rect;
    case COLLIDE_SEGMENT:
        return points_bounds((Point[]){shape.segment.from, shape.segment.to}, 2);
    default:
        return points_bounds(shape.polygon.corners, shape.polygon.count);
    }
}

static Point furthest_of(const Point *points, int count, Point way) {
    Point best = points[0];
    for (const Point *p = points; p < points + count; p++) {
        best = (p->x - best.x) * way.x + (p->y - best.y) * way.y > 0 ? *p : best;
    }
    return best;
}

Point shape_furthest(CollideShape shape, Point way) {
    Rect box = shape_bounds(shape);
    Point centre = rect_centre(box);
    double length = hypot(way.x, way.y);
    switch (shape.kind) {
    case COLLIDE_SEGMENT:
        return furthest_of((Point[]){shape.segment.from, shape.segment.to}, 2, way);
    case COLLIDE_POLYGON:
        return furthest_of(shape.polygon.corners, shape.polygon.count, way);
    case COLLIDE_RECT:
        return (Point){centre.x + ((way.x > 0) - (way.x < 0)) * box.w / 2,
                       centre.y + ((way.y > 0) - (way.y < 0)) * box.h / 2};
    default:
        return (Point){centre.x + way.x / length * box.w / 2,
                       centre.y + way.y / length * box.w / 2};
    }
}
