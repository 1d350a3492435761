// Lesson 11. Turned boxes: shadows on any axis, the axis that separates, and the shortest way out.
#include "classroom/lessons/kit/axes.h"
#include "classroom/lessons/kit/pair.h"
#include "classroom/lessons/lesson.h"
#include "collide/push.h"
#include "ui/sprite.h"

#include <math.h>

enum { TILT, ANY_AXIS, SEPARATING, WAY_OUT, CODE, QUESTION };

static const Script PAGES[] = {
    [TILT] = {LAYOUT_PANEL, "The bird tilts",
              .text = "The four comparisons need a box whose sides run straight across and down: "
                      "an AABB. Turn the bird with J and K. The dashed AABB round it swells, and "
                      "its empty corners hit B while the bird is still clear."},
    [ANY_AXIS] = {LAYOUT_PANEL, "Shadows on any axis",
                  .text = "There is nothing special about x and y: a shape casts a shadow on any "
                          "line. Turn this axis with U and I. If you can find even one axis with "
                          "a gap between the shadows, the shapes miss."},
    [SEPARATING] = {LAYOUT_PANEL, "The separating axis",
                    .text = "You need not try every angle. If there is a gap, it shows on an axis "
                            "at right angles to an edge. Two boxes have four such axes; W shows "
                            "the next. One gap proves a miss, and no gap proves a hit."},
    [WAY_OUT] = {LAYOUT_PANEL, "The shortest way out",
                 .text = "In a hit, the shadows overlap on all four axes. Each axis has a way out: "
                         "how far A must move along it to part the shadows. The shortest of the "
                         "four takes A out of B. Drag A into B, and F pushes it out.",
                 .stages_at_first = true},
    [CODE] = {LAYOUT_CODE, "The code",
              .text = "It takes any two convex polygons, and tries an axis for each edge. It "
                      "returns −1 at the first gap, or else the shortest way out. Scroll up to see "
                      "how a shadow is cast."},
    [QUESTION] = {LAYOUT_QUESTION, "A question",
                  .text = "A is upright, so its own two axes are x and y. The shadows of A and B "
                          "overlap on both of them. For two upright boxes that would be enough. "
                          "Is it enough here?",
                  .answer = "No. B is turned, so its edges give two more axes, and on this one "
                            "there is a gap.\n\nA hit needs overlap on the axes of both shapes.",
                  .hides_verdict = true},
};

enum { AXES = 4, TURN = 5, AXIS_TURN = 15, AXIS_OFFSET = 150 };

// Pages with shadows show this much more of the world, to make room for them.
static const double WIDER = 1.25;

static const char *const AXIS_NAMES[] = {"A's height", "A's width", "B's height", "B's width",
                                         NULL};
static const double DEGREE = 3.14159265358979323846 / 180;

typedef struct {
    Rect rect;
    double degrees;
} TurnedRect;

typedef struct {
    TurnedRect boxes[2];
    Pair pair; // the polygons that they make
    double axis_degrees;
    int axis; // a place in AXIS_NAMES
} Rotated;

// To as many digits as survive being turned and turned back.
static double tidied(double value, double scale) {
    return fabs(value) < scale * 1e-10 ? 0 : SDL_strtod(text_format("%.10g", value).text, NULL);
}

// A turned rect is read as a polygon. This finds the rect again; false if it was not one.
static bool find_turned(CollideShape shape, TurnedRect *box) {
    *box = (TurnedRect){shape_bounds(shape), 0};
    if (shape.kind != COLLIDE_POLYGON || shape.polygon.count != 4) {
        return shape.kind == COLLIDE_RECT && box->rect.w > 0 && box->rect.h > 0;
    }
    const Point *c = shape.polygon.corners;
    double w = hypot(c[1].x - c[0].x, c[1].y - c[0].y), h = hypot(c[3].x - c[0].x, c[3].y - c[0].y);
    Rect rect = rect_centred(rect_centre(box->rect), w, h);
    *box = (TurnedRect){{tidied(rect.x, w), tidied(rect.y, w), tidied(w, w), tidied(h, w)},
                        tidied(atan2(c[1].y - c[0].y, c[1].x - c[0].x) / DEGREE, 1)};
    Point again[4];
    collide_turned_rect(box->rect, box->degrees, again);
    bool is_same = w > 0 && h > 0;
    for (int i = 0; i < 4; i++) {
        is_same &= point_point_near(again[i], c[i], (w + h) * 1e-6);
    }
    return is_same;
}

static void make_polygons(Rotated *all) {
    for (int i = 0; i < 2; i++) {
        TurnedRect box = all->boxes[i];
        Point corners[4];
        pair_put(&all->pair, i,
                 (CollideShape){COLLIDE_POLYGON,
                                .polygon = collide_turned_rect(box.rect, box.degrees, corners)});
        ShapeText rect = notation_shape((CollideShape){COLLIDE_RECT, .rect = box.rect});
        all->pair.turned_texts[i] = text_format("turned:%s,%s", SDL_strchr(rect.text, ':') + 1,
                                                text_number(box.degrees).text);
    }
}

static void start(void *state, const Given *given) {
    static const TurnedRect USUAL[] = {{{160, 100, 136, 96}, 40}, {{290, 200, 150, 90}, 0}};
    Rotated *all = state;
    for (int i = 0; i < 2; i++) {
        all->boxes[i] = USUAL[i];
        if (given) {
            find_turned(given->shapes[i], &all->boxes[i]);
        }
    }
    make_polygons(all);
    pair_start(&all->pair, given, all->pair.shapes);
}

static Point edge_axis(const Rotated *all, int axis) {
    return polygon_axis(all->pair.shapes[axis / 2].polygon.corners, 4, axis % 2);
}

static Shadow shadow_of(const Rotated *all, int which, Point axis) {
    return polygon_shadow(all->pair.shapes[which].polygon.corners, 4, axis);
}

// Rounding must not show a gap in a hit.
static double unless_hit(const Rotated *all, double length) {
    bool hit = collide_shapes(all->pair.shapes[0], all->pair.shapes[1], COLLIDE_TOUCH, NULL);
    return hit ? fmax(length, 0) : length;
}

// The length that the two shadows share. It is negative for a gap.
static double overlap_on(const Rotated *all, Point axis) {
    Shadow a = shadow_of(all, 0, axis), b = shadow_of(all, 1, axis);
    return unless_hit(all, fmin(a.end, b.end) - fmax(a.start, b.start));
}

// How far A must go along the axis to leave B. It is more than the overlap when one shadow lies
// within the other.
static double way_out_on(const Rotated *all, Point axis) {
    Shadow a = shadow_of(all, 0, axis), b = shadow_of(all, 1, axis);
    return unless_hit(all, fmin(b.end - a.start, a.end - b.start));
}

static int least_axis(const Rotated *all) {
    int least = 0;
    for (int i = 1; i < AXES; i++) {
        if (way_out_on(all, edge_axis(all, i)) < way_out_on(all, edge_axis(all, least))) {
            least = i;
        }
    }
    return least;
}

static void enter_page(Rotated *all, const Page *page) {
    if (page->number == QUESTION) {
        all->boxes[0] = (TurnedRect){{180, 80, 120, 90}, 0};
        all->boxes[1] = (TurnedRect){{300, 170, 100, 100}, 45};
    } else if (page->is_staged) {
        all->boxes[0].rect.x = all->boxes[1].rect.x - 80;
        all->boxes[0].rect.y = all->boxes[1].rect.y - 60;
    }
    make_polygons(all);
    pair_keep_in_view(&all->pair);
    all->axis = least_axis(all);
}

static void look_at_boxes(const Rotated *all, Page *page) {
    pair_look(&all->pair, page);
    if (page->number != TILT && page->number != CODE) {
        page->camera.zoom /= WIDER;
    }
}

// It goes on to the next round number, so that A's text stays short and A is really out.
static void push_out(Rotated *all) {
    CollidePush push = collide_push(all->pair.shapes[0], all->pair.shapes[1], NULL);
    Rect *a = &all->boxes[0].rect;
    double tenth = all->pair.hand.unit / 10;
    double x = push.normal.x * push.depth, y = push.normal.y * push.depth;
    a->x = hand_tidy(&all->pair.hand, a->x + copysign(ceil(fabs(x) / tenth) * tenth, x));
    a->y = hand_tidy(&all->pair.hand, a->y + copysign(ceil(fabs(y) / tenth) * tenth, y));
    make_polygons(all);
    pair_keep_in_view(&all->pair);
}

static void run_controls(Rotated *all, Page *page) {
    Pair *pair = &all->pair;
    Rect a = all->boxes[0].rect, b = all->boxes[1].rect;
    const Handle handles[] = {{"Move A", {a.x, a.y}, &pair->shapes[0]},
                              {"Move B", {b.x, b.y}, &pair->shapes[1]}};
    Point to;
    look_at_boxes(all, page);
    bool moved = hand_move(&pair->hand, page, handles, 2, &to);
    TurnedRect *box = &all->boxes[pair->hand.chosen];
    if (moved) {
        box->rect = (Rect){to.x, to.y, box->rect.w, box->rect.h};
    }
    int turns = control_stepper(page, ACTION_LESS, ACTION_MORE,
                                pair->hand.chosen ? "Turn B" : "Turn A", 76);
    box->degrees = turns ? fmod(tidied(box->degrees + turns * TURN, 1), 360) + 0.0 : box->degrees;
    make_polygons(all);
    if (page->number == ANY_AXIS) {
        turns = control_stepper(page, ACTION_FEWER_TICKS, ACTION_MORE_TICKS, "Axis", 56);
        all->axis_degrees = fmod(all->axis_degrees + turns * AXIS_TURN + 180, 180);
    } else if (page->number == SEPARATING) {
        control_choice(page, ACTION_WAY, AXIS_NAMES, &all->axis);
    } else if (page->number == WAY_OUT && control_button(page, ACTION_FLUSH, "Push A out")) {
        push_out(all);
    }
}

// A line beside the shapes, on which their shadows are drawn.
typedef struct {
    Point middle; // of the diagram
    Point along, side;
    double offset; // from the middle, to the side
} AxisLine;

static Point point_on(AxisLine line, double place) {
    double along = place - (line.middle.x * line.along.x + line.middle.y * line.along.y);
    return (Point){line.middle.x + line.side.x * line.offset + line.along.x * along,
                   line.middle.y + line.side.y * line.offset + line.along.y * along};
}

static bool shows_both_shadows(const Rotated *all, const Page *page, AxisLine line) {
    Rect room = rect_inset(page->diagram, 16);
    room.h -= page->foot;
    for (int i = 0; i < 2; i++) {
        Shadow shadow = shadow_of(all, i, line.along);
        if (!rect_has(room, diagram_point(page, point_on(line, shadow.start))) ||
            !rect_has(room, diagram_point(page, point_on(line, shadow.end)))) {
            return false;
        }
    }
    return true;
}

// It is above or to the right of the shapes, and comes nearer to keep the shadows on the diagram.
static AxisLine line_for(const Rotated *all, const Page *page, Point axis) {
    Point side = axis.y - axis.x / 2 > 0 ? (Point){axis.y, -axis.x} : (Point){-axis.y, axis.x};
    side = side.y > fabs(side.x) ? (Point){-side.x, -side.y} : side;
    AxisLine line = {rect_centre(all->pair.world), axis, side, 0};
    int usual = AXIS_OFFSET + (int)(80 * pow(side.x, 4)); // the diagram is wider than it is tall
    for (int pixels = usual; pixels > -usual; pixels--) {
        line.offset = pixels / page->camera.zoom;
        if (shows_both_shadows(all, page, line)) {
            return line;
        }
    }
    line.offset = 0;
    return line;
}

static void draw_shadows(const Rotated *all, Page *page, Point axis) {
    AxisLine line = line_for(all, page, axis);
    double pixel = 1 / page->camera.zoom, start = shadow_of(all, 0, axis).start;
    diagram_line(page, point_on(line, start - 2 * DIAGRAM_WIDTH * pixel),
                 point_on(line, start + 2 * DIAGRAM_WIDTH * pixel),
                 (Pen){.line = page->theme->soft, .width = 2});
    for (int i = 0; i < 2; i++) {
        Color ink = i == 0 ? page->theme->a : page->theme->b;
        Pen dashes = {.line = color_faded(ink, 150), .width = 2, .dashed = true};
        AxisLine own = line;
        own.offset += (i == 0 ? -6 : 6) * pixel;
        Shadow shadow = shadow_of(all, i, axis);
        Point from = point_on(own, shadow.start), to = point_on(own, shadow.end);
        diagram_line(page, shape_furthest(all->pair.shapes[i], (Point){-axis.x, -axis.y}), from,
                     dashes);
        diagram_line(page, shape_furthest(all->pair.shapes[i], axis), to, dashes);
        diagram_line(page, from, to, (Pen){.line = ink, .width = 9});
    }
}

static void draw_way_out(const Rotated *all, Page *page, CollidePush push) {
    TurnedRect out = all->boxes[0];
    out.rect.x += push.normal.x * push.depth;
    out.rect.y += push.normal.y * push.depth;
    Point corners[4];
    diagram_shape(page,
                  (CollideShape){COLLIDE_POLYGON,
                                 .polygon = collide_turned_rect(out.rect, out.degrees, corners)},
                  pen_dashed(page->theme->a));
    diagram_line(page, rect_centre(all->boxes[0].rect), rect_centre(out.rect),
                 pen_solid(page->theme->ink));
    diagram_dot(page, rect_centre(out.rect), 6, page->theme->ink);
}

static Point shown_axis(const Rotated *all, int number) {
    if (number == ANY_AXIS) {
        return (Point){cos(all->axis_degrees * DEGREE), sin(all->axis_degrees * DEGREE)};
    }
    return edge_axis(all, number == SEPARATING ? all->axis : least_axis(all));
}

static void draw_diagram(Rotated *all, Page *page, CollidePush push) {
    diagram_begin(page, push.hit);
    if (page->number == TILT) {
        axes_draw(page);
        TurnedRect bird = all->boxes[0];
        Sprite sprite = {.name = "bird-level", .degrees = (int)bird.degrees};
        diagram_rect(page, shape_bounds(all->pair.shapes[0]), pen_dashed(page->theme->ink));
        diagram_rect(page, shape_bounds(all->pair.shapes[1]), pen_dashed(page->theme->ink));
        sprite_draw(page->canvas, sprite, diagram_box(page, bird.rect));
    } else if (page->number == QUESTION && page->hides_verdict) {
        draw_shadows(all, page, edge_axis(all, 0));
        draw_shadows(all, page, edge_axis(all, 1));
    } else if (!diagram_is_small(page) && (page->number == ANY_AXIS || !page->hides_verdict)) {
        draw_shadows(all, page, shown_axis(all, page->number));
    }
    pair_draw_shapes(&all->pair, page, push.hit);
    if (page->number == WAY_OUT && page_shows_hit(page, push.hit)) {
        draw_way_out(all, page, push);
    }
    pair_draw_names(&all->pair, page, "");
    pair_share(&all->pair, page, COLLIDE_TOUCH);
    diagram_end(page);
}

static Phrase overlap_text(double overlap) {
    return text_format("%s %.3g", overlap < 0 ? "gap" : "overlap", fabs(overlap));
}

static Phrase way_out_text(double way_out) {
    return text_format("%s %.3g", way_out < 0 ? "gap" : "way out", fabs(way_out));
}

static void show_numbers(const Rotated *all, Page *page, CollidePush push) {
    const Theme *theme = page->theme;
    if (page->number == TILT) {
        Rect around = shape_bounds(all->pair.shapes[0]);
        bool says_hit = push.hit || aabb_hit(around, shape_bounds(all->pair.shapes[1]));
        panel_row(page, "A is turned", text_format("%g°", all->boxes[0].degrees).text, theme->ink);
        panel_row(page, "Its AABB", text_format("%.4g × %.4g", around.w, around.h).text,
                  theme->ink);
        const char *if_clear = says_hit ? "false hit" : "miss";
        panel_row(page, "The AABB test says", push.hit ? "hit" : if_clear,
                  says_hit ? theme->hit : theme->miss);
    } else if (page->number == ANY_AXIS) {
        double overlap = overlap_on(all, shown_axis(all, ANY_AXIS));
        panel_row(page, "The axis is turned", text_format("%g°", all->axis_degrees).text,
                  theme->ink);
        panel_row(page, "Shadows", overlap_text(overlap).text, theme->ink);
        panel_row(page, "That proves", overlap < 0 ? "a miss" : "nothing yet", theme->ink);
    } else {
        panel_heading(page, "Shadows along");
        for (int i = 0; i < AXES; i++) {
            panel_mark_row(page, i == (page->number == SEPARATING ? all->axis : least_axis(all)));
            Point axis = edge_axis(all, i);
            Phrase length = page->number == WAY_OUT && push.hit
                                ? way_out_text(way_out_on(all, axis))
                                : overlap_text(overlap_on(all, axis));
            panel_row(page, AXIS_NAMES[i], length.text, theme->ink);
        }
    }
    if (page->number == WAY_OUT && push.hit) {
        panel_space(page);
        panel_row(page, "Move A by", text_format("%.3g", push.depth).text, theme->a);
        panel_row(page, "Direction", text_format("%.2f, %.2f", push.normal.x, push.normal.y).text,
                  theme->a);
    }
}

static void frame(void *state, Page *page) {
    Rotated *all = state;
    if (page->entered) {
        enter_page(all, page);
    }
    run_controls(all, page);

    CollidePush push = collide_push(all->pair.shapes[0], all->pair.shapes[1], NULL);

    draw_diagram(all, page, push);
    panel_verdict(page, push.hit);
    show_numbers(all, page, push);
    int least = least_axis(all);
    panel_caption(page, text_format("Along %s: %s", AXIS_NAMES[least],
                                    way_out_text(way_out_on(all, edge_axis(all, least))).text)
                            .text);
    listing_show(page, "polygon_push", push.hit ? "shortest" : "a gap");
}

static int page_for(const CollideShape shapes[2]) {
    TurnedRect box;
    return find_turned(shapes[0], &box) && find_turned(shapes[1], &box) ? SEPARATING : -1;
}

const Lesson LESSON_ROTATED = {
    .name = "rotated",
    .title = "Turned boxes",
    .summary = "The axis that separates them",
    .pages = PAGES,
    .page_count = COUNT_OF(PAGES),
    .size = sizeof(Rotated),
    .start = start,
    .frame = frame,
    .page_for = page_for,
    .takes = "two rects or turned rects, each with a width and a height",
};
