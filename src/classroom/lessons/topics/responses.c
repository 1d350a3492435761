// Lesson 6. Six boxes get the same key presses, and answer the same wall in six ways.
#include "classroom/lessons/lesson.h"

#include <math.h>

enum { WALK, LEAVE, SLANT, CODE, QUESTION };

static const Script PAGES[] = {
    [WALK] = {LAYOUT_WIDE, "You hit a wall. Now what?",
              .text = "Finding a hit is half of the job; the response is the other half. These six "
                      "boxes get the same keys, and each press moves them 5 px. Press the right "
                      "arrow three times, and compare the gaps that are left."},
    [LEAVE] =
        {LAYOUT_WIDE, "Stuck, short or snug",
         .text =
             "Stick tests before it moves, so it enters the wall and can never leave: try the left "
             "arrow. Undo takes back a move that ends in the wall, and stops short. Snap and Slide "
             "stop where the wall is. Bounce comes out as far as it would have gone in."},
    [SLANT] =
        {LAYOUT_WIDE, "Along the wall",
         .text = "Now push into the wall at a slant, with E or D. The first four catch on it as if "
                 "it were glue. Slide drops only the part of the move that points into the wall, "
                 "which is what players expect. Bounce turns that part round, as a ball would."},
    [CODE] = {LAYOUT_CODE, "The code",
              .text = "W picks a response, and the marked line dealt with your last move. Each "
                      "uses the box test of lesson 2. Both snaps are given a gap of 0; for Snap "
                      "1 px, the wall counts as 1 px thicker."},
    [QUESTION] =
        {LAYOUT_QUESTION, "A question",
         .text = "Undo started 13 px from the wall, moved 5 px at a time, and stopped 3 px short. "
                 "How short would it stop at 10 px a press? And at 1 px? What will a player notice "
                 "as the game gets faster?",
         .answer =
             "3 px again at 10 px a press, and flush at 1 px.\n\nThe gap is the remainder of "
             "13 ÷ the step, so it can be nearly a whole step. A fast player seems to hit thin "
             "air. Snapping leaves the same gap at any speed."},
};

enum { STICK, UNDO, SNAP_CLEAR, SNAP_FLUSH, SLIDE, BOUNCE, WAYS };

static const char *const NAMES[] = {"Stick", "Undo",   "Snap 1 px", "Snap flush",
                                    "Slide", "Bounce", NULL};
static const double STRIDES[] = {5, 10, 1, 0.1};

// Each column shows this much of its own world.
static const Rect ROOM = {0, 0, 38, 60};
static const Rect WALL = {29, -100, 100, 300};
static const Rect FIRST_PLACE = {6, 25, 10, 10};

typedef struct {
    CollideResponse boxes[WAYS];
    Rect before[WAYS];
    int stride;
    int listed; // whose code is shown
} Responses;

static CollideResponse respond(int way, Rect box, Point move) {
    CollideRects walls = {&WALL, 1};
    Rect thicker = rect_inset(WALL, -1); // so that a short step cannot creep into the last pixel
    switch (way) {
    case STICK:
        return collide_stick(box, move, walls);
    case UNDO:
        return collide_undo(box, move, walls);
    case SNAP_CLEAR:
        return collide_snap(box, move, (CollideRects){&thicker, 1}, 0);
    case SNAP_FLUSH:
        return collide_snap(box, move, walls, 0);
    case SLIDE:
        return collide_slide(box, move, walls);
    default:
        return collide_bounce(box, move, walls);
    }
}

static void start(void *state, const Given *given) {
    (void)given;
    Responses *responses = state;
    responses->stride = 0; // each page speaks of 5 px
    for (int way = 0; way < WAYS; way++) {
        responses->before[way] = FIRST_PLACE;
        responses->boxes[way] = (CollideResponse){.rect = FIRST_PLACE};
    }
}

// A box stays where it is rather than leave the picture.
static void press(Responses *responses, Point move) {
    for (int way = 0; way < WAYS; way++) {
        Rect from = responses->boxes[way].rect;
        CollideResponse next = respond(way, from, move);
        next.rect.x = round(next.rect.x * 10) / 10; // tenths do not add up exactly
        next.rect.y = round(next.rect.y * 10) / 10;
        if (next.rect.x >= 0 && next.rect.y >= 0 && next.rect.y + next.rect.h <= ROOM.h) {
            responses->before[way] = from;
            responses->boxes[way] = next;
        }
    }
}

static void run_controls(Responses *responses, Page *page) {
    static const char *const LABELS[] = {"By 5 px", "By 10 px", "By 1 px", "By 0.1 px", NULL};
    Point presses = control_arrows(page).pressed;
    control_choice(page, ACTION_STRIDE, LABELS, &responses->stride);
    int up = control_button(page, ACTION_SLANT_UP, "Slant up");
    int down = control_button(page, ACTION_SLANT_DOWN, "Slant down");
    if (page->number == CODE) {
        control_choice(page, ACTION_WAY, NAMES, &responses->listed);
    }
    presses = (Point){presses.x + up + down, presses.y + down - up};
    double stride = controls_shifted(page) ? 0.1 : STRIDES[responses->stride];
    for (int i = 0; i < fmax(fabs(presses.x), fabs(presses.y)); i++) {
        press(responses, (Point){i < fabs(presses.x) ? copysign(stride, presses.x) : 0,
                                 i < fabs(presses.y) ? copysign(stride, presses.y) : 0});
    }
}

static double gap_of(Rect box) {
    return WALL.x - (box.x + box.w);
}

static Phrase gap_text(Rect box) {
    double gap = round(gap_of(box) * 10) / 10;
    return text_format(gap < 0 ? "%s px in" : "gap %s px", text_rounded(fabs(gap), 1).text);
}

static void draw_room(const Responses *responses, Page *page, int way, Rect place) {
    const Theme *theme = page->theme;
    Rect box = responses->boxes[way].rect;
    diagram_look_in(page, place, ROOM);
    diagram_rect(page, (Rect){WALL.x, 0, ROOM.w - WALL.x - 1, ROOM.h},
                 diagram_pen(page, theme->b, false));
    diagram_rect(page, responses->before[way], pen_dashed(theme->rule));
    if (gap_of(box) > 0) {
        diagram_rect(page, (Rect){box.x + box.w, box.y + box.h / 2 - 0.4, gap_of(box), 0.8},
                     (Pen){.fill = theme->ink});
    }
    bool stuck = page_shows_hit(page, gap_of(box) < 0);
    diagram_rect(page, box, diagram_pen(page, stuck ? theme->hit : theme->a, stuck));
}

static void draw_column(const Responses *responses, Page *page, int way, Rect column) {
    const Theme *theme = page->theme;
    Rect box = responses->boxes[way].rect;
    draw_room(responses, page, way,
              (Rect){column.x + 4, column.y + 48, column.w - 8, column.h - 100});
    draw_fill(page->canvas, (Rect){column.x - 1, column.y, 2, column.h}, theme->rule);
    TextStyle style = style_aligned(style_text(theme->ink), ALIGN_CENTER);
    label_draw_in(page->canvas, style, (Rect){column.x, column.y + 6, column.w, 40}, NAMES[way]);
    style.color = gap_of(box) < 0 ? theme->hit : theme->a;
    label_draw_in(page->canvas, style_sized(style, 28),
                  (Rect){column.x, column.y + column.h - 50, column.w, 44}, gap_text(box).text);
}

// The question has room for only the three that it is about.
static void draw_columns(const Responses *responses, Page *page) {
    int first = page->number == QUESTION ? UNDO : STICK;
    int count = page->number == QUESTION ? 3 : WAYS;
    for (int i = 0; i < count; i++) {
        draw_column(responses, page, first + i, diagram_column(page, i, count));
    }
}

static void show_code(Page *page, int way, CollideResponse last) {
    static const struct {
        const char *function, *after_hit, *after_miss;
    } LINES[WAYS] = {
        {"wall_stick", "too late", "perhaps in the wall"},
        {"wall_undo", "back to where", "return moved"},
        {"wall_snap", "wall.x - box.w", "nothing is in the way"},
        {"wall_snap", "wall.x - box.w", "nothing is in the way"},
        {"wall_slide", "wall.x - box.w", "return"},
        {"wall_bounce", "as far out", "nothing is in the way"},
    };
    panel_verdict(page, last.hit || gap_of(last.rect) < 0);
    panel_caption(page, text_format("%s: %s", NAMES[way], gap_text(last.rect).text).text);
    listing_show(page, LINES[way].function,
                 last.hit ? LINES[way].after_hit : LINES[way].after_miss);
}

static void frame(void *state, Page *page) {
    Responses *responses = state;
    if (page->entered) {
        start(responses, NULL);
        for (int i = 0; i < 3 && (page->number == LEAVE || page->number == SLANT); i++) {
            press(responses, (Point){STRIDES[0], 0});
        }
    }
    run_controls(responses, page);

    diagram_begin(page, false);
    if (page->number == CODE) {
        draw_room(responses, page, responses->listed, page->diagram);
    } else {
        draw_columns(responses, page);
    }
    diagram_end(page);

    if (page->number == CODE) {
        show_code(page, responses->listed, responses->boxes[responses->listed]);
    }
}

const Lesson LESSON_RESPONSES = {
    .name = "responses",
    .title = "Responses",
    .summary = "Stick, undo, snap, slide and bounce",
    .pages = PAGES,
    .page_count = COUNT_OF(PAGES),
    .size = sizeof(Responses),
    .start = start,
    .frame = frame,
};
