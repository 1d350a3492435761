#include "classroom/lessons/kit/letters.h"

#include "base/array.h"
#include "classroom/lessons/kit/diagram.h"

#include <math.h>

enum { LETTER_SIZE = 32, AWAY = 32 };

// On the page.
typedef struct {
    Point on_shape;
    Rect box;
} LetterPlace;

static bool covers(const Page *page, Rect box, CollideShape shape) {
    Point corner = diagram_world_point(page, (Point){box.x, box.y});
    Rect in_world = {corner.x, corner.y, box.w / page->camera.zoom, box.h / page->camera.zoom};
    return collide_shapes((CollideShape){COLLIDE_RECT, .rect = in_world}, shape, COLLIDE_TOUCH,
                          NULL);
}

// Tries places all round the shape's outline, outside it and then inside, and takes the best.
static LetterPlace place_letter(const Page *page, CollideShape own, CollideShape other, int side,
                                Rect taken) {
    static const Point WAYS[] = {{1, 0},     {0, -1},      {0, 1},      {0.7, -0.7},
                                 {0.7, 0.7}, {-0.7, -0.7}, {-0.7, 0.7}, {-1, 0}};
    LetterPlace best = {0};
    int best_score = -1;
    for (int i = 0; i < 2 * COUNT_OF(WAYS); i++) {
        Point way = {side * WAYS[i % COUNT_OF(WAYS)].x, WAYS[i % COUNT_OF(WAYS)].y};
        bool is_inside = i >= COUNT_OF(WAYS);
        double away = is_inside ? -AWAY : AWAY;
        Point edge = diagram_point(page, shape_furthest(own, way));
        Point at = {edge.x + away * way.x, edge.y + away * way.y};
        Rect box = rect_centred(at, LETTER_SIZE, LETTER_SIZE);
        bool is_on_own = covers(page, rect_centred(at, 0, 0), own);
        int score = 8 * rect_has(rect_inset(page->clear, LETTER_SIZE / 2.0), at) +
                    4 * !aabb_hit(box, taken) +
                    (covers(page, rect_inset(box, -6), other) ? is_on_own : 2);
        if (score > best_score && is_on_own == is_inside) {
            best = (LetterPlace){edge, box};
            best_score = score;
        }
    }
    return best;
}

void letters_draw(Page *page, const CollideShape shapes[2]) {
    bool a_is_left =
        rect_centre(shape_bounds(shapes[0])).x <= rect_centre(shape_bounds(shapes[1])).x;
    Rect taken = {0};
    for (int i = 0; i < 2 && !diagram_is_small(page); i++) {
        Color ink = i ? page->theme->b : page->theme->a;
        LetterPlace place =
            place_letter(page, shapes[i], shapes[!i], a_is_left == i ? 1 : -1, taken);
        draw_line(page->canvas, place.on_shape, rect_centre(place.box),
                  (Pen){.line = ink, .width = 2});
        diagram_tag(page, rect_centre(place.box), style_text(ink), i ? "B" : "A");
        taken = place.box;
    }
}
