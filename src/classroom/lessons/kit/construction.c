#include "classroom/lessons/kit/construction.h"

#include "classroom/lessons/kit/diagram.h"
#include "classroom/lessons/kit/panel.h"

#include <math.h>

// The library takes the simpler shape first.
static CollideShape simpler_of(const CollideShape shapes[2]) {
    return shapes[shapes[0].kind > shapes[1].kind];
}

static CollideShape other_of(const CollideShape shapes[2]) {
    return shapes[shapes[0].kind <= shapes[1].kind];
}

static Pen guide_pen(const Page *page) {
    return pen_dashed(page->theme->rule);
}

// The endless line through two points.
static void draw_endless(Page *page, Point from, Point to) {
    Point a = diagram_point(page, from);
    Point b = diagram_point(page, to);
    double length = hypot(b.x - a.x, b.y - a.y);
    if (length > 0) {
        Point way = {(b.x - a.x) / length * page->diagram.w,
                     (b.y - a.y) / length * page->diagram.w};
        draw_line(page->canvas, (Point){a.x - way.x, a.y - way.y},
                  (Point){b.x + way.x, b.y + way.y}, guide_pen(page));
    }
}

static void draw_sides(Page *page, const Point *corners, int count) {
    for (int i = 0; i < count; i++) {
        draw_endless(page, corners[i], corners[(i + 1) % count]);
    }
}

void construction_draw_guides(Page *page, const CollideShape shapes[2]) {
    CollideShape first = simpler_of(shapes);
    CollideShape second = other_of(shapes);
    if (second.kind == COLLIDE_RECT) {
        Rect r = second.rect;
        const Point corners[] = {
            {r.x, r.y}, {r.x + r.w, r.y}, {r.x + r.w, r.y + r.h}, {r.x, r.y + r.h}};
        draw_sides(page, corners, 4);
    } else if (second.kind == COLLIDE_SEGMENT) {
        draw_endless(page, second.segment.from, second.segment.to);
        if (first.kind == COLLIDE_SEGMENT) {
            draw_endless(page, first.segment.from, first.segment.to);
        } else if (first.kind != COLLIDE_CIRCLE) {
            diagram_rect(page, shape_bounds(second), guide_pen(page));
        }
    } else if (second.kind == COLLIDE_POLYGON && first.kind == COLLIDE_POINT &&
               second.polygon.count == 3) {
        draw_sides(page, second.polygon.corners, 3);
    }
}

static void draw_mark(Page *page, Point at) {
    diagram_dot(page, at, 9, page->theme->ink);
    diagram_dot(page, at, 5, page->theme->marked);
}

static void draw_ray(Page *page, Point from) {
    Point start = diagram_point(page, from);
    draw_line(page->canvas, start, (Point){page->diagram.x + page->diagram.w, start.y},
              pen_dashed(page->theme->ink));
    diagram_dot(page, from, 5, page->theme->ink);
}

void construction_draw_marks(Page *page, const CollideShape shapes[2], const CollideLog *log) {
    CollideShape first = simpler_of(shapes);
    CollideShape second = other_of(shapes);
    if (page->hides_verdict) {
        return;
    }
    Point centre = rect_centre(shape_bounds(first));
    const CollideStep *edge = collide_log_find(log, "edge.from");
    const CollideStep *nearest = collide_log_find(log, "nearest");
    const CollideStep *sample = collide_log_find(log, "sample");
    if (edge) {
        diagram_line(page, edge[0].point, edge[1].point,
                     (Pen){.line = page->theme->hit, .width = 7});
    }
    if (nearest || second.kind == COLLIDE_CIRCLE) {
        Point to = nearest ? nearest->point : rect_centre(shape_bounds(second));
        diagram_measure(page, centre, to, panel_distance(log).text);
        diagram_dot(page, centre, 5, page->theme->ink);
        draw_mark(page, to);
    }
    if (collide_log_find(log, "crossings") || sample) {
        draw_ray(page, sample ? sample->point : centre);
    }
    for (int i = 0; i < log->count; i++) {
        if (SDL_strcmp(log->steps[i].name, "crossing") == 0) {
            draw_mark(page, log->steps[i].point);
        }
    }
}
