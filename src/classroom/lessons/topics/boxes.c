// Lesson 2. Two rects hit when their shadows overlap on both axes, which is four comparisons.
#include "classroom/lessons/kit/axes.h"
#include "classroom/lessons/kit/pair.h"
#include "classroom/lessons/lesson.h"

enum { SHADOWS, COMPARISONS, OTHER_SPELLING, TOUCHING, CODE, QUESTION };

static const Script PAGES[] = {
    [SHADOWS] =
        {LAYOUT_PANEL, "Edges and shadows",
         .text = "A box is x, y, w and h. Its left edge is x and its top is y, which grows "
                 "downward; the other two edges are sums. Between its edges it casts a shadow on "
                 "each axis. Drag the boxes: they hit only when the shadows meet on both axes."},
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

static const CollideShape PLUS_SIGN[] = {{COLLIDE_RECT, .rect = {170, 160, 300, 70}},
                                         {COLLIDE_RECT, .rect = {280, 80, 80, 230}}};

typedef struct {
    Pair pair;
    int not_apart; // which spelling
} Boxes;

static void start(void *state, const Given *given) {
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
    pair_keep_in_view(pair);
}

static void run_controls(Boxes *boxes, Page *page) {
    static const char *const SPELLINGS[] = {"All four meet", "None is apart", NULL};
    if (page->entered && page->number < CODE) {
        boxes->not_apart = page->number == OTHER_SPELLING;
    }
    if (page->revealed) {
        pair_start(&boxes->pair, NULL, PLUS_SIGN);
    }
    pair_edit(&boxes->pair, page);
    if (control_button(page, ACTION_FLUSH, "Set flush")) {
        set_flush(&boxes->pair);
    }
    control_edges(page);
    if (page->number != SHADOWS && page->number != QUESTION) {
        control_choice(page, ACTION_WAY, SPELLINGS, &boxes->not_apart);
    }
}

// The shadows take a strip along each axis from the clear part of the diagram, so that the next
// box's shadows and the letters keep off them.
static void draw_shadows(Page *page, Rect rect, Color ink, const bool meets[2]) {
    Rect box = diagram_box(page, rect);
    double thick = page->diagram.h / 32;
    double strip = 1.3 * thick;
    Rect clear = page->clear;
    Rect across = {box.x, clear.y, box.w, thick};
    Rect down = {clear.x, box.y, thick, box.h};
    page->clear = (Rect){clear.x + strip, clear.y + strip, clear.w - strip, clear.h - strip};
    draw_fill(page->canvas, rect_union(box, across), color_faded(ink, 14));
    draw_fill(page->canvas, rect_union(box, down), color_faded(ink, 14));
    draw_box(page->canvas, across, diagram_pen(page, ink, meets[0]));
    draw_box(page->canvas, down, diagram_pen(page, ink, meets[1]));
}

// The one sum in each of the four comparisons. Numbers too long for the panel leave only the total.
static void show_sum(Page *page, Rect a, Rect b, int comparison) {
    bool is_down = comparison >= 2, is_b = comparison % 2;
    Rect own = is_b ? b : a, other = is_b ? a : b;
    double start = is_down ? own.y : own.x, size = is_down ? own.h : own.w;
    Phrase total = panel_number_beside(start + size, is_down ? other.y : other.x, FEW_DIGITS);
    Phrase letters = text_format("%c.%s", 'a' + is_b, is_down ? "bottom = y + h" : "right = x + w");
    Phrase numbers = text_format(" = %s + %s = %s", panel_number(start).text,
                                 panel_number(size).text, total.text);
    if (SDL_strlen(numbers.text) > PANEL_COLUMNS) {
        numbers = text_format(" = %s", total.text);
    }
    panel_code(page, letters.text, page->theme->soft);
    panel_code(page, numbers.text, is_b ? page->theme->b : page->theme->a);
}

static void show_axis(Page *page, Rect a, Rect b, int axis, const CollideLog *log) {
    double overlap = collide_log_find(log, axis ? "overlap_y" : "overlap_x")->value;
    panel_heading(page, text_format("On %c: %s %s", 'x' + axis,
                                    overlap < 0 ? "a gap of" : "they overlap by",
                                    text_format("%.4g", SDL_fabs(overlap)).text)
                            .text);
    for (int which = 0; which < 2; which++) {
        show_sum(page, a, b, 2 * axis + which);
    }
    panel_space(page);
}

// The four comparisons and, unless long numbers have filled the panel, the deciding one's sum.
static void show_comparisons(Page *page, Rect a, Rect b, CollideLog log) {
    log.count = 4;
    panel_steps(page, &log);
    if (page->panel.h >= 2 * PANEL_CODE_LINE) {
        show_sum(page, a, b, (int)(panel_deciding(&log) - log.steps));
    }
}

static void frame(void *state, Page *page) {
    Boxes *boxes = state;
    run_controls(boxes, page);

    Rect a = boxes->pair.shapes[0].rect;
    Rect b = boxes->pair.shapes[1].rect;
    CollideEdges edges = (CollideEdges)page->memory->edges;
    CollideLog log = {0};
    bool hit = boxes->not_apart ? collide_rect_rect_not_apart(a, b, edges, &log)
                                : collide_rect_rect(a, b, edges, &log);
    const bool meets[] = {!log.steps[0].separates && !log.steps[1].separates,
                          !log.steps[2].separates && !log.steps[3].separates};

    diagram_begin(page, hit);
    axes_draw(page);
    draw_shadows(page, a, page->theme->a, meets);
    draw_shadows(page, b, page->theme->b, meets);
    pair_draw_shapes(&boxes->pair, page, hit);
    pair_draw_handles(&boxes->pair, page);
    pair_draw_names(&boxes->pair, page, "");
    pair_share(&boxes->pair, page, edges);
    diagram_end(page);

    panel_verdict(page, hit);
    if (page->number == SHADOWS) {
        show_axis(page, a, b, 0, &log);
        show_axis(page, a, b, 1, &log);
    } else {
        show_comparisons(page, a, b, log);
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
