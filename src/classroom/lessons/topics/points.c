// Lesson 1. Two points almost never hit, so we allow some distance, and that is a circle.
#include "classroom/lessons/kit/axes.h"
#include "classroom/lessons/kit/pair.h"
#include "classroom/lessons/lesson.h"

enum { EXACTLY, NEARLY, IN_CIRCLE, CODE, QUESTION };

static const Script PAGES[] = {
    [EXACTLY] = {LAYOUT_PANEL, "Hit the dot",
                 .text = "Drag point A onto point B, and the background will change. Two points "
                         "hit only when their x is equal and their y is equal too. The dots are "
                         "drawn large, but a point has no size at all. How long does it take you?"},
    [NEARLY] =
        {LAYOUT_PANEL, "Close enough",
         .text =
             "No player could aim that well, so forgive them. Measure the distance from A to B, "
             "and call it a hit if that is no more than a tolerance. Each place where you hit "
             "leaves a mark. Drag A back and forth: what shape do the marks make?"},
    [IN_CIRCLE] =
        {LAYOUT_PANEL, "You have invented a circle",
         .text = "All the places within one distance of B make a circle, and the tolerance is its "
                 "radius. Pythagoras gives the distance: distance² = dx² + dy². Compare that with "
                 "radius², and you never need a square root."},
    [CODE] = {LAYOUT_CODE, "The code",
              .text = "These are the three tests; W shows the next. The marked line decides. L "
                      "changes the language, and C copies the function."},
    [QUESTION] = {LAYOUT_QUESTION, "A question",
                  .text = "The tolerance is 50. Point A is 40 to the left of B and 40 above it. "
                          "Each of those is less than 50, so is it a hit?",
                  .answer =
                      "No. 40² + 40² = 3200, which is more than 50² = 2500. A is about 57 away.\n\n"
                      "Testing x and y one at a time gives a square around B, not a circle.",
                  .hides_verdict = true},
};

enum { MAX_MARKS = 400, USUAL_TOLERANCE = 90 };

typedef struct {
    Pair pair;
    Point target;
    double tolerance;
    int test; // EXACTLY, NEARLY or IN_CIRCLE
    Point marks[MAX_MARKS];
    int mark_count;
} Points;

static void start(void *state, const Given *given) {
    Points *points = state;
    const CollideShape usual[] = {{COLLIDE_POINT, .point = {150, 280}},
                                  {COLLIDE_CIRCLE, .circle = {370, 230, USUAL_TOLERANCE}}};
    Pair *pair = &points->pair;
    pair_start(pair, given, usual);
    bool circle_first = pair->shapes[0].kind == COLLIDE_CIRCLE;
    CollideShape target = pair->shapes[!circle_first];
    pair_put(pair, 0, pair->shapes[circle_first]);
    bool is_circle = target.kind == COLLIDE_CIRCLE;
    points->target = is_circle ? (Point){target.circle.x, target.circle.y} : target.point;
    // Two given points bring no tolerance, so they get one that looks as large as the usual one.
    double zoomed = USUAL_TOLERANCE * pair->world.w / DIAGRAM_WIDTH;
    points->tolerance =
        is_circle ? target.circle.r : SDL_strtod(text_format("%.1g", zoomed).text, NULL);
    points->test = is_circle ? IN_CIRCLE : EXACTLY;
}

static void enter_page(Points *points, int number) {
    if (number < CODE) {
        points->test = number;
    } else if (number == QUESTION) {
        points->pair.shapes[0].point = (Point){330, 190};
        points->tolerance = 50;
        points->test = NEARLY;
    }
}

static void run_controls(Points *points, Page *page) {
    static const char *const TESTS[] = {"Point and point", "Point near point", "Point and circle",
                                        NULL};
    Pair *pair = &points->pair;
    pair_look(pair, page);
    hand_lead(&pair->hand, page, &pair->shapes[0].point);
    if (page->number == CODE) {
        control_choice(page, ACTION_WAY, TESTS, &points->test);
    } else if (points->test != EXACTLY) {
        const char *name = points->test == NEARLY ? "Tolerance" : "Radius";
        int change = control_stepper(page, ACTION_LESS, ACTION_MORE, name, 124);
        if (change != 0) {
            double wanted = points->tolerance + change * hand_stride(&pair->hand, page);
            points->tolerance = SDL_clamp(hand_tidy(&pair->hand, wanted), 0, pair->world.w);
            points->mark_count = 0;
        }
    }
}

static bool run_test(Points *points, CollideEdges edges, CollideLog *log) {
    Point a = points->pair.shapes[0].point;
    Point b = points->target;
    Circle circle = {b.x, b.y, points->tolerance};
    // A tolerance is named and copied as the circle that it makes.
    points->pair.shapes[1] = points->test == EXACTLY
                                 ? (CollideShape){COLLIDE_POINT, .point = b}
                                 : (CollideShape){COLLIDE_CIRCLE, .circle = circle};
    if (points->test == IN_CIRCLE) {
        return collide_point_circle(a, circle, edges, log);
    }
    return points->test == EXACTLY ? collide_point_point(a, b, log)
                                   : collide_point_near(a, b, points->tolerance, log);
}

// Marks keep their distance from each other, so that a few hundred can fill the circle.
static void leave_mark(Points *points, Point at) {
    bool crowded = points->mark_count == MAX_MARKS;
    for (int i = 0; i < points->mark_count; i++) {
        crowded |= collide_point_near(at, points->marks[i], points->tolerance / 10, NULL);
    }
    if (!crowded) {
        points->marks[points->mark_count++] = at;
    }
}

static void draw_diagram(Points *points, Page *page, bool hit, CollideEdges edges,
                         const CollideLog *log) {
    Pair *pair = &points->pair;
    Point a = pair->shapes[0].point;
    Point b = points->target;
    bool is_answered = page->number == QUESTION && !page->hides_verdict;
    diagram_begin(page, hit);
    axes_draw(page);
    for (int i = 0; i < points->mark_count && page->number == NEARLY; i++) {
        diagram_dot(page, points->marks[i], 5, color_faded(page->theme->hit, 130));
    }
    if (points->test == IN_CIRCLE || page->number == QUESTION) {
        diagram_line(page, a, (Point){b.x, a.y}, pen_solid(page->theme->rule));
        diagram_line(page, b, (Point){b.x, a.y}, pen_solid(page->theme->rule));
    }
    if (points->test == IN_CIRCLE || is_answered) {
        pair_draw_shapes(pair, page, hit);
    }
    if (points->test != EXACTLY && !page->hides_verdict) {
        diagram_measure(page, a, b, panel_distance(log).text);
    }
    diagram_dot(page, b, 7, page->theme->b);
    diagram_dot(page, a, 7, page->theme->a);
    pair_share(pair, page, edges);
    Phrase note = {""};
    if (points->test == NEARLY) { // its circle is for the class to discover
        pair->shapes[1] = (CollideShape){COLLIDE_POINT, .point = b};
        note = text_format(", tolerance %s", panel_number(points->tolerance).text);
    }
    pair_draw_names(pair, page, note.text);
    diagram_end(page);
}

static void frame(void *state, Page *page) {
    Points *points = state;
    if (page->entered) {
        enter_page(points, page->number);
    }
    run_controls(points, page);

    Point a = points->pair.shapes[0].point;
    CollideEdges edges = points->test == IN_CIRCLE ? control_edges(page) : COLLIDE_TOUCH;
    CollideLog log = {0};
    bool hit = run_test(points, edges, &log);
    if (page_shows_hit(page, hit) && page->number == NEARLY) {
        leave_mark(points, a);
    }

    draw_diagram(points, page, hit, edges, &log);
    panel_verdict(page, hit);
    if (points->test != EXACTLY) {
        panel_row(page, "Distance", panel_distance(&log).text, page->theme->ink);
        panel_row(page, points->test == NEARLY ? "Tolerance" : "Radius",
                  panel_number(points->tolerance).text, page->theme->ink);
        panel_space(page);
    }
    panel_steps(page, &log);
    listing_show_log(page, &log);
}

static int page_for(const CollideShape shapes[2]) {
    CollideKind simpler = SDL_min(shapes[0].kind, shapes[1].kind);
    CollideKind other = SDL_max(shapes[0].kind, shapes[1].kind);
    if (simpler != COLLIDE_POINT || other > COLLIDE_CIRCLE) {
        return -1;
    }
    return other == COLLIDE_POINT ? EXACTLY : IN_CIRCLE;
}

const Lesson LESSON_POINTS = {
    .name = "points",
    .title = "Points",
    .summary = "From a dot to a circle",
    .pages = PAGES,
    .page_count = COUNT_OF(PAGES),
    .size = sizeof(Points),
    .start = start,
    .frame = frame,
    .page_for = page_for,
    .takes = "a point with a point or a circle",
};
