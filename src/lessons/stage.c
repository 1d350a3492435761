#include "lessons/stage.h"

#include <math.h>

void stage_look_in(Page *page, Box place, Box world) {
    double zoom = fmin(place.w / world.w, place.h / world.h);
    page->camera = (Camera){box_centre(world), box_centre(place), zoom};
}

void stage_look_at(Page *page, Box world) {
    stage_look_in(page, page->stage, world);
}

Box stage_column(const Page *page, int index, int count) {
    Box stage = page->stage;
    return (Box){stage.x + stage.w * index / count, stage.y, stage.w / count, stage.h};
}

CollidePoint stage_point(const Page *page, CollidePoint world) {
    Camera camera = page->camera;
    return (CollidePoint){camera.page.x + (world.x - camera.world.x) * camera.zoom,
                          camera.page.y + (world.y - camera.world.y) * camera.zoom};
}

Box stage_box(const Page *page, Box world) {
    CollidePoint corner = stage_point(page, (CollidePoint){world.x, world.y});
    return (Box){corner.x, corner.y, world.w * page->camera.zoom, world.h * page->camera.zoom};
}

CollidePoint stage_world_point(const Page *page, CollidePoint on_page) {
    Camera camera = page->camera;
    return (CollidePoint){camera.world.x + (on_page.x - camera.page.x) / camera.zoom,
                          camera.world.y + (on_page.y - camera.page.y) / camera.zoom};
}

void stage_begin(Page *page, bool hit) {
    canvas_clip(page->canvas, box_inset(page->stage, 2));
    page->ground = hit ? page->theme->hit_ground : page->theme->card;
    draw_fill(page->canvas, page->stage, page->ground);
}

void stage_end(Page *page) {
    canvas_unclip(page->canvas);
    draw_rounded(page->canvas, box_inset(page->stage, 1), 7, pen_solid(page->theme->rule));
}

void stage_rect(Page *page, Box rect, Pen pen) {
    draw_box(page->canvas, stage_box(page, rect), pen);
}

void stage_line(Page *page, CollidePoint from, CollidePoint to, Pen pen) {
    draw_line(page->canvas, stage_point(page, from), stage_point(page, to), pen);
}

static void draw_disc(Page *page, CollidePoint at, double radius, Pen pen) {
    CollidePoint centre = stage_point(page, at);
    draw_circle(page->canvas, (CollideCircle){centre.x, centre.y, radius}, pen);
}

void stage_dot(Page *page, CollidePoint at, double radius, Color color) {
    draw_disc(page, at, radius, (Pen){.fill = color});
}

static void stage_polygon(Page *page, CollidePolygon polygon, Pen pen) {
    CollidePoint corners[DRAW_MAX_POINTS];
    for (int i = 0; i < polygon.count; i++) {
        corners[i] = stage_point(page, polygon.corners[i]);
    }
    draw_polygon(page->canvas, corners, polygon.count, pen);
}

void stage_shape(Page *page, CollideShape shape, Pen pen) {
    const double dot = 7;
    Box bounds = shape_bounds(shape);
    if (fmax(bounds.w, bounds.h) * page->camera.zoom < dot) { // a point, or too small to see
        stage_dot(page, box_centre(bounds), shape.kind == COLLIDE_POINT ? dot : 2 * dot, pen.line);
    } else if (shape.kind == COLLIDE_CIRCLE) {
        draw_disc(page, box_centre(bounds), shape.circle.r * page->camera.zoom, pen);
    } else if (shape.kind == COLLIDE_RECT) {
        stage_rect(page, shape.rect, (Pen){.fill = pen.fill, .hatch = pen.hatch});
        stage_rect(page, shape.rect, pen_solid(pen.line)); // shows even with no width or height
    } else if (shape.kind == COLLIDE_SEGMENT) {
        stage_line(page, shape.segment.from, shape.segment.to, (Pen){.line = pen.line, .width = 5});
    } else {
        stage_polygon(page, shape.polygon, pen);
    }
}

void stage_tag(Page *page, CollidePoint on_page, TextStyle style, const char *text) {
    if (stage_is_small(page)) {
        return;
    }
    Box room = box_inset(page->stage, 6);
    Box tag = box_centred(on_page, round(page_text_width(page, style, text)) + 14, TEXT_LINE + 2);
    tag.x = fmax(room.x, fmin(tag.x, room.x + room.w - tag.w));
    tag.y = fmax(room.y, fmin(tag.y, room.y + room.h - tag.h));
    draw_rounded(page->canvas, tag, 6, (Pen){.fill = page->ground});
    page_line(page, style_aligned(style, ALIGN_CENTER), tag, text);
}

void stage_measure(Page *page, CollidePoint from, CollidePoint to) {
    CollidePoint a = stage_point(page, from);
    CollidePoint b = stage_point(page, to);
    double length = hypot(b.x - a.x, b.y - a.y);
    draw_line(page->canvas, a, b, pen_dashed(page->theme->ink));
    if (length > 50) { // or else it would hide what it measures
        double lean = (b.x < a.x ? -1 : 1) / length;
        CollidePoint beside = {(a.x + b.x) / 2 + 48 * lean * (b.y - a.y),
                               (a.y + b.y) / 2 - 28 * lean * (b.x - a.x)};
        stage_tag(page, beside, style_text(page->theme->ink),
                  text_format("%.4g", hypot(to.x - from.x, to.y - from.y)).text);
    }
}

void stage_verdict(Page *page, CollidePoint on_page, bool hit) {
    Color ink = hit ? page->theme->hit : page->theme->miss;
    if (!stage_is_small(page)) {
        draw_rounded(page->canvas, box_centred(on_page, 108, TEXT_LINE + 10), 8,
                     (Pen){page->ground, color_faded(ink, hit ? 255 : 0), ink, OUTLINE, false});
        stage_tag(page, on_page, style_text(ink), hit ? "HIT" : "MISS");
    }
}

bool stage_is_small(const Page *page) {
    return page->layout == LAYOUT_CODE;
}

CollidePoint box_centre(Box box) {
    return (CollidePoint){box.x + box.w / 2, box.y + box.h / 2};
}

Box box_centred(CollidePoint centre, double width, double height) {
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

Box box_union(Box a, Box b) {
    double left = fmin(a.x, b.x);
    double top = fmin(a.y, b.y);
    return (Box){left, top, fmax(a.x + a.w, b.x + b.w) - left, fmax(a.y + a.h, b.y + b.h) - top};
}

static Box points_bounds(const CollidePoint *points, int count) {
    Box bounds = box_centred(points[0], 0, 0);
    for (int i = 1; i < count; i++) {
        bounds = box_union(bounds, box_centred(points[i], 0, 0));
    }
    return bounds;
}

Box shape_bounds(CollideShape shape) {
    switch (shape.kind) {
    case COLLIDE_POINT:
        return points_bounds(&shape.point, 1);
    case COLLIDE_CIRCLE:
        return box_inset((Box){shape.circle.x, shape.circle.y, 0, 0}, -shape.circle.r);
    case COLLIDE_RECT:
        return shape.rect;
    case COLLIDE_SEGMENT:
        return points_bounds((CollidePoint[]){shape.segment.from, shape.segment.to}, 2);
    default:
        return points_bounds(shape.polygon.corners, shape.polygon.count);
    }
}
