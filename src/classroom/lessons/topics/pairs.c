// Lesson 3. Any two of six shapes, with the test's working drawn on them.
#include "classroom/lessons/kit/axes.h"
#include "classroom/lessons/kit/construction.h"
#include "classroom/lessons/kit/pair.h"
#include "classroom/lessons/lesson.h"

enum { PICK, METHOD, CODE, QUESTION };

static const Script PAGES[] = {
    [PICK] =
        {LAYOUT_PANEL, "Pick any two",
         .text =
             "Press A or B to change a shape. Drag a shape to move it, or one of its small squares "
             "to resize it. The dashed lines and ringed dots are the test's working, and the "
             "marked row on the right is the step that decides."},
    [METHOD] = {LAYOUT_PANEL, "How this pair is tested", .text = NULL},
    [CODE] =
        {LAYOUT_CODE, "The code",
         .text =
             "This function made the decision. A hard pair hands its work to an easier one, so it "
             "can change as you drag."},
    [QUESTION] =
        {LAYOUT_QUESTION, "A question",
         .text = "A small circle lies wholly inside a big polygon, and touches none of its edges. "
                 "A program tests the circle against each edge in turn. What does it say, and "
                 "what is missing?",
         .answer =
             "It says miss, which is wrong: shapes are solid.\n\nIf no edge is touched, the "
             "circle is all inside or all outside. So one more test settles it: is its centre "
             "in the polygon?",
         .hides_verdict = true},
};

typedef enum { POINT, CIRCLE, RECT, LINE, TRIANGLE, POLYGON } Kind;

static const char *const KINDS[] = {"Point", "Circle", "Rect", "Line", "Triangle", "Polygon", NULL};

static const char ANY_AND_POLYGON[] =
    "First test the simpler shape against each edge, as if that edge were a line. If it meets "
    "none, it is wholly inside or wholly outside, and any one of its points can tell which: send "
    "out a ray and count the crossings.";

static const char TWO_POLYGONS[] =
    "Test every edge of one against every edge of the other. If none meet, one shape may still be "
    "wholly inside the other, so test a corner of each as well.";

// The rest, by the simpler kind and then the other.
static const char *const METHODS[POLYGON + 1][POLYGON + 1] = {
    [POINT][POINT] = "Two points hit only if they are the same point: equal in x, and equal in y. "
                     "Use the arrow keys for the last few pixels.",
    [POINT][CIRCLE] = "A point is in a circle if it is no further from the centre than the radius. "
                      "Both lengths are compared squared, which saves a square root.",
    [POINT][RECT] = "A point is in a rect if it is on the inner side of all four edges: between "
                    "left and right, and between top and bottom.",
    [POINT][LINE] = "The cross product is 0 only when the point is exactly in line. The point must "
                    "also be between the two ends, in the dashed box. A line has no thickness, so "
                    "games test a small circle instead.",
    [POINT][TRIANGLE] = "Walk round the triangle. If the point is on the same side of you along "
                        "all three edges, it is inside. One edge with the point on its outer side "
                        "proves a miss.",
    [POINT][POLYGON] = "Send a ray from the point to the right, and count the edges that it "
                       "crosses. Each crossing goes in or comes out, and the ray ends outside. So "
                       "an odd count means that the point is inside.",
    [CIRCLE][CIRCLE] = "Two circles hit if their centres are no further apart than the two radii "
                       "added together. Add the radii first, and then square the sum.",
    [CIRCLE][RECT] = "Find the rect's nearest point by clamping the circle's centre: keep its x "
                     "between left and right, and its y between top and bottom. Then ask whether "
                     "that one point is in the circle.",
    [CIRCLE][LINE] = "Find the line's nearest point to the centre. “Along” says where it falls: 0 "
                     "at one end and 1 at the other. Past an end, the end itself is nearest. Then "
                     "compare the distance with the radius.",
    [RECT][RECT] = "Two rects hit if they overlap both across and down. Each of those takes two "
                   "comparisons, and one false comparison proves a miss.",
    [RECT][LINE] = "First test the dashed box around the line against the rect. If those two hit, "
                   "the line can still slip past, but only by having all four of the rect's "
                   "corners on one side of it.",
    [LINE][LINE] = "Two lines cross if each has its ends on opposite sides of the other. Call the "
                   "sides 1 and −1 and multiply: opposite sides give −1. Nothing is divided, so "
                   "parallel lines are no trouble.",
};

static Kind kind_of(CollideShape shape) {
    if (shape.kind != COLLIDE_POLYGON) {
        return (Kind)shape.kind;
    }
    return shape.polygon.count == 3 ? TRIANGLE : POLYGON;
}

static const char *method_for(Kind a, Kind b) {
    Kind simpler = SDL_min(a, b);
    if (simpler >= TRIANGLE) {
        return TWO_POLYGONS;
    }
    const char *method = METHODS[simpler][SDL_max(a, b)];
    return method ? method : ANY_AND_POLYGON;
}

// A starts on the left of the diagram and B on the right, whatever the zoom.
static void put_new_shape(Pair *pair, int which, Kind kind) {
    static const struct {
        int count;
        Point points[7];
    } FORMS[] = {
        [POINT] = {1, {{0, 0}}},
        [CIRCLE] = {1, {{0, 0}}},
        [RECT] = {1, {{-80, -50}}},
        [LINE] = {2, {{-80, 80}, {80, -80}}},
        [TRIANGLE] = {3, {{-90, 70}, {0, -90}, {90, 50}}},
        [POLYGON] = {7,
                     {{-90, -60}, {-40, -90}, {0, 10}, {40, -90}, {90, -50}, {70, 90}, {-70, 90}}},
    };
    double pixel = pair->world.w / DIAGRAM_WIDTH;
    Point home = which ? (Point){410, 220} : (Point){170, 180};
    Point at[7];
    for (int i = 0; i < COUNT_OF(at); i++) {
        Point point = FORMS[kind].points[i];
        at[i].x = hand_tidy(&pair->hand, pair->world.x + (home.x + point.x) * pixel);
        at[i].y = hand_tidy(&pair->hand, pair->world.y + (home.y + point.y) * pixel);
    }
    double size = hand_tidy(&pair->hand, 80 * pixel);
    const CollideShape shapes[] = {
        [POINT] = {COLLIDE_POINT, .point = at[0]},
        [CIRCLE] = {COLLIDE_CIRCLE, .circle = {at[0].x, at[0].y, size}},
        [RECT] = {COLLIDE_RECT, .rect = {at[0].x, at[0].y, 2 * size, size}},
        [LINE] = {COLLIDE_SEGMENT, .segment = {at[0], at[1]}},
        [TRIANGLE] = {COLLIDE_POLYGON, .polygon = {at, FORMS[kind].count}},
    };
    pair_put(pair, which, shapes[SDL_min(kind, TRIANGLE)]);
    pair->hand.chosen = 0;
}

static void start(void *state, const Given *given) {
    const CollideShape usual[] = {{COLLIDE_CIRCLE, .circle = {170, 140, 70}},
                                  {COLLIDE_RECT, .rect = {340, 210, 170, 100}}};
    pair_start(state, given, usual);
}

static void run_controls(Pair *pair, Page *page) {
    static const Point CORNERS[] = {{150, 130}, {330, 60}, {500, 140}, {450, 300}, {200, 290}};
    const CollideShape asked[] = {{COLLIDE_CIRCLE, .circle = {320, 190, 35}},
                                  {COLLIDE_POLYGON, .polygon = {CORNERS, COUNT_OF(CORNERS)}}};
    if (page->entered && page->is_staged) {
        pair_start(pair, NULL, asked);
    }
    pair_edit(pair, page);
    for (int which = 0; which < 2; which++) {
        int kind = (int)kind_of(pair->shapes[which]);
        if (control_choice(page, which ? ACTION_SHAPE_B : ACTION_SHAPE_A, KINDS, &kind)) {
            put_new_shape(pair, which, (Kind)kind);
        }
    }
}

static bool run_test(CollideShape a, CollideShape b, CollideEdges edges, CollideLog *log) {
    if (kind_of(a) == TRIANGLE && kind_of(b) == POINT) {
        return run_test(b, a, edges, log);
    }
    if (kind_of(a) == POINT && kind_of(b) == TRIANGLE) {
        const Point *corners = b.polygon.corners;
        return collide_point_triangle(a.point, corners[0], corners[1], corners[2], log);
    }
    return collide_shapes(a, b, edges, log);
}

static void frame(void *state, Page *page) {
    Pair *pair = state;
    run_controls(pair, page);

    // A line or a polygon that touches is a hit under either rule.
    bool has_rule = pair->shapes[0].kind <= COLLIDE_RECT && pair->shapes[1].kind <= COLLIDE_RECT;
    CollideEdges edges = has_rule ? control_edges(page) : COLLIDE_TOUCH;
    CollideLog log = {0};
    bool hit = run_test(pair->shapes[0], pair->shapes[1], edges, &log);

    if (page->number == METHOD) {
        label_paragraph(page->canvas, style_text(page->theme->soft), page->prose,
                        method_for(kind_of(pair->shapes[0]), kind_of(pair->shapes[1])));
    }
    diagram_begin(page, hit);
    axes_draw(page);
    construction_draw_guides(page, pair->shapes);
    pair_draw_shapes(pair, page, hit);
    construction_draw_marks(page, pair->shapes, &log);
    pair_draw_handles(pair, page);
    pair_draw_names(pair, page, "");
    pair_share(pair, page, edges);
    diagram_end(page);

    panel_verdict(page, hit);
    panel_steps(page, &log);
    listing_show_log(page, &log);
}

static int page_for(const CollideShape shapes[2]) {
    (void)shapes;
    return METHOD;
}

const Lesson LESSON_PAIRS = {
    .name = "pairs",
    .title = "Every pair",
    .summary = "Circles, lines and polygons",
    .pages = PAGES,
    .page_count = COUNT_OF(PAGES),
    .size = sizeof(Pair),
    .start = start,
    .frame = frame,
    .page_for = page_for,
    .takes = "any two shapes",
};
