#include "game/inspector/working.h"

#include "game/view/hud.h"

#include <math.h>
#include <string.h>

static void add_text(Canvas *canvas, Rect *column, double size, Color color, const char *text) {
    column->y +=
        label_draw(canvas, style_wrapped(size, color, column->w), column->x, column->y, text).h + 4;
}

void working_draw_heading(Canvas *canvas, Rect *column, const World *world,
                          const Explanation *explanation) {
    add_text(canvas, column, 17, WHITE,
             text_format("%s, at %.3f s", hud_tick_name(world).text, world->seconds).text);
    add_text(canvas, column, 15, world->hit ? BAD : GOOD,
             world->hit ? text_format("Hit the %s", explanation->other_name).text : "Still flying");
    column->y += 4;
}

// The library calls the rects a and b; here they are the bird and the pipe.
static void draw_comparison(Canvas *canvas, Rect cell, const Explanation *explanation, Side side) {
    const CollideStep *step = &explanation->comparisons[side];
    int decimals = explain_decimals(step->value, step->other);
    bool turned_last = (int)side == explanation->turned_last;
    Rect line = {cell.x + 6, cell.y + 2, cell.w - 12, 17};
    draw_box(canvas, cell, (Pen){RAISED, .line = turned_last ? GOLD : RAISED, .width = 1.5});
    label_draw_in(canvas, style_code(13, MUTED, ALIGN_LEFT), line,
                  text_format("bird%s %s %s%s", strchr(step->name, '.'), step->op,
                              explanation->is_ground ? "ground" : "pipe",
                              strchr(step->other_name, '.'))
                      .text);
    line.y += line.h;
    label_draw_in(
        canvas, style_code(decimals > 6 ? 8 : 13, WHITE, ALIGN_LEFT), line,
        text_format("%.*f %s %.*f", decimals, step->value, step->op, decimals, step->other).text);
    label_draw_in(canvas, style_code(13, step->truth ? BAD : GOOD, ALIGN_RIGHT), line,
                  step->truth ? "true" : "false");
}

void working_draw_test(Canvas *canvas, Rect *column, const Explanation *explanation) {
    const double height = 42;
    int columns = column->w >= 480 ? 2 : 1;
    double width = (column->w + 4) / columns;
    add_text(canvas, column, 14.5, WHITE, explanation->sentence.text);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int row = (int)side / columns;
        Rect cell = {column->x + (int)side % columns * width, column->y + row * height, width - 4,
                     height - 4};
        draw_comparison(canvas, cell, explanation, side);
    }
    column->y += height * SIDE_COUNT / columns;
    add_text(canvas, column, 12, MUTED,
             "The rects hit only when all four are true. The framed one turned true last.");
}

void working_draw_opinions(Canvas *canvas, Rect *column, const Explanation *explanation) {
    column->y += 8;
    add_text(canvas, column, 12, MUTED, "What each shape would say");
    for (int i = 0; i < OPINION_COUNT; i++) {
        const Opinion *opinion = &explanation->opinions[i];
        Rect row = {column->x, column->y, column->w, 32};
        Rect badge = {row.x + row.w - 42, row.y + 7, 42, 19};
        draw_fill(canvas, (Rect){row.x, row.y, row.w, 1}, RAISED);
        label_draw_in(
            canvas, style_plain(13, opinion->in_use ? GOLD : WHITE, ALIGN_LEFT), row,
            text_format("%s%s", opinion->name.text, opinion->in_use ? " (in use)" : "").text);
        draw_rounded(canvas, badge, 4,
                     opinion->hit ? (Pen){.fill = BAD} : (Pen){.line = GOOD, .width = 1});
        label_draw_in(canvas, style_plain(12, opinion->hit ? INK : GOOD, ALIGN_CENTER), badge,
                      opinion->hit ? "HIT" : "MISS");
        column->y += row.h;
    }
}
