// Lesson 2. Two rects hit when their shadows overlap on both axes, which is four comparisons.
#include "lessons/kit/pair.h"
#include "lessons/lesson.h"

enum { SHADOWS, COMPARISONS, OTHER_SPELLING, TOUCHING, CODE, QUESTION };

static const Script PAGES[] = {
    [SHADOWS] =
        {LAYOUT_PANEL, "Two shadows",
         .text = "Each box casts a shadow on the x axis and another on the y axis. Drag the boxes "
                 "and watch the shadows. The boxes hit only when the shadows overlap on both axes "
                 "at once. One gap is enough for a miss."},
    [COMPARISONS] =
        {LAYOUT_PANEL, "Four comparisons",
         .text = "Two shadows overlap when each one reaches the start of the other. That is "
                 "two comparisons for x and two for y, and a hit needs all four to be true. "
                 "Remember that y grows downward: a box's bottom is its larger y."},
    [OTHER_SPELLING] =
        {LAYOUT_PANEL, "The other way to say it",
         .text = "Ask instead how the boxes could miss: A is wholly to the left of B, or to "
                 "the right, or above, or below. If none of these is true, they hit. Every "
                 "comparison is turned round, AND becomes OR, and the answer is the same."},
    [TOUCHING] =
        {LAYOUT_PANEL, "Is touching a hit?",
         .text = "Press F to set the boxes flush, so that two edges are the same number. With <= "
                 "that is a hit, and with < it is a miss. Press E to switch. Neither is wrong: "
                 "choose one rule and keep to it everywhere."},
    [CODE] = {LAYOUT_CODE, "The code",
              .text = "This is the test that the game runs. The marked line "
                      "proves a miss, or is a hit's closest call."},
    [QUESTION] =
        {LAYOUT_QUESTION, "A question",
         .text = "A friend has a shorter test: “Two boxes hit if a corner of one is inside the "
                 "other.” Can you move and resize these boxes so that they hit, but your friend's "
                 "test says that they miss?",
         .answer = "Make a plus sign: one box wide and flat, the other tall and thin. They overlap "
                   "in the middle, yet all eight corners are outside.\n\nThe four comparisons look "
                   "at edges, not corners, so they get it right."},
};

typedef struct {
    Pair pair;
    int edges;     // a CollideEdges
    int not_apart; // which spelling
} Boxes;

static void start(void *state, const CollideShape given[2]) {
    const CollideShape usual[] = {{COLLIDE_RECT, .rect = {120, 110, 150, 120}},
                                  {COLLIDE_RECT, .rect = {320, 180, 170, 130}}};
    pair_start(&((Boxes *)state)->pair, given, usual);
}

// The last sum is the one that the test does, so the edges are equal however it rounds.
static void set_flush(Pair *pair) {
    Rect *a = &pair->shapes[0].rect;
    Rect *b = &pair->shapes[1].rect;
    if (a->y + a->h <= b->y || a->y >= b->y + b->h) {
        a->y = b->y;
    }
    if (rect_centre(*a).x <= rect_centre(*b).x) {
        a->x = hand_tidy(&pair->hand, b->x - a->w);
        b->x = a->x + a->w;
    } else {
        a->x = b->x + b->w;
    }
    pair->copied = false;
}

static void run_controls(Boxes *boxes, Page *page) {
    static const char *const RULES[] = {"Rule: <=", "Rule: <", NULL};
    static const char *const SPELLINGS[] = {"All four meet", "None is apart", NULL};
    if (page->entered && page->number < CODE) {
        boxes->not_apart = page->number == OTHER_SPELLING;
    }
    pair_edit(&boxes->pair, page);
    pair_offer_copy(&boxes->pair, page);
    controls_next_row(page);
    if (!controls_are_few(page) && control_button(page, ACTION_FLUSH, "Set flush")) {
        set_flush(&boxes->pair);
    }
    control_choice(page, ACTION_EDGES, RULES, &boxes->edges);
    if (page->number != SHADOWS && page->number != QUESTION) {
        control_choice(page, ACTION_WAY, SPELLINGS, &boxes->not_apart);
    }
}

// Each box has its own track along the bottom of the diagram, and another down the left.
static void draw_shadows(Page *page, Rect rect, int track, Color ink, const bool meets[2]) {
    Rect diagram = page->diagram;
    Rect box = diagram_box(page, rect);
    double thick = diagram.h / 30;
    double offset = thick * (0.7 + 1.3 * track);
    Rect across = {box.x, diagram.y + diagram.h - offset - thick, box.w, thick};
    Rect down = {diagram.x + offset, box.y, thick, box.h};
    draw_fill(page->canvas, rect_union(box, across), color_faded(ink, 14));
    draw_fill(page->canvas, rect_union(box, down), color_faded(ink, 14));
    draw_box(page->canvas, across, pen_for_shape(ink, meets[0]));
    draw_box(page->canvas, down, pen_for_shape(ink, meets[1]));
}

static void show_overlap(Page *page, const char *axis, bool meets, const CollideStep *overlap) {
    panel_heading(page, axis);
    panel_row(page, "Shadows", meets ? "meet" : "are apart", page->theme->ink);
    panel_row(page, overlap->value < 0 ? "Gap" : "Overlap",
              panel_number(SDL_fabs(overlap->value)).text, page->theme->ink);
    panel_space(page);
}

static void frame(void *state, Page *page) {
    Boxes *boxes = state;
    boxes->edges = (int)page->edges;
    run_controls(boxes, page);
    page->edges = (CollideEdges)boxes->edges;

    Rect a = boxes->pair.shapes[0].rect;
    Rect b = boxes->pair.shapes[1].rect;
    CollideLog log = {0};
    bool hit = boxes->not_apart
                   ? collide_rect_rect_not_apart(a, b, (CollideEdges)boxes->edges, &log)
                   : collide_rect_rect(a, b, (CollideEdges)boxes->edges, &log);
    const bool meets[] = {!log.steps[0].separates && !log.steps[1].separates,
                          !log.steps[2].separates && !log.steps[3].separates};

    diagram_begin(page, hit);
    draw_shadows(page, a, 1, page->theme->a, meets);
    draw_shadows(page, b, 0, page->theme->b, meets);
    pair_draw_shapes(&boxes->pair, page, hit);
    pair_draw_handles(&boxes->pair, page);
    pair_draw_names(&boxes->pair, page);
    diagram_end(page);

    panel_verdict(page, hit);
    if (page->number == SHADOWS) {
        show_overlap(page, "On the x axis", meets[0], collide_log_find(&log, "overlap_x"));
        show_overlap(page, "On the y axis", meets[1], collide_log_find(&log, "overlap_y"));
    } else {
        panel_steps(page, &log);
    }
    listing_show_log(page, &log);
}

static int page_for(const CollideShape shapes[2]) {
    return shapes[0].kind == COLLIDE_RECT && shapes[1].kind == COLLIDE_RECT ? COMPARISONS : -1;
}

const Lesson LESSON_BOXES = {
    .name = "boxes",
    .title = "Boxes",
    .summary = "Two shadows, four comparisons",
    .pages = PAGES,
    .page_count = COUNT_OF(PAGES),
    .size = sizeof(Boxes),
    .start = start,
    .frame = frame,
    .page_for = page_for,
    .takes = "two rects",
};
