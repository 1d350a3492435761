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

// A crash begins with the player's reason, because the edge that was crossed last may hide it.
static Phrase sentence_of(const Explanation *explanation) {
    CrashKind kind = explanation->crash.kind;
    return kind == CRASH_TOO_LOW || kind == CRASH_TOO_HIGH
               ? text_format("%s for the gap. %s", crash_words(explanation->crash).text,
                             explanation->sentence.text)
               : explanation->sentence;
}

// Numbers that need many digits to differ get a smaller size.
static void draw_comparison(Canvas *canvas, Rect cell, const Comparison *comparison,
                            bool is_marked) {
    const double letter_width = 0.6; // of the code font, as a share of its size
    int decimals = explain_decimals(comparison->value, comparison->other);
    Phrase numbers = text_format("%.*f %s %.*f", decimals, comparison->value, comparison->op,
                                 decimals, comparison->other);
    Rect line = {cell.x + 6, cell.y + 2, cell.w - 12, 20};
    double size = fmin(16, (line.w - 52) / letter_width / (double)strlen(numbers.text));
    draw_box(canvas, cell, (Pen){RAISED, .line = is_marked ? GOLD : RAISED, .width = 1.5});
    label_draw_in(canvas, style_code(15, MUTED, ALIGN_LEFT), line, comparison->names.text);
    line.y += line.h;
    label_draw_in(canvas, style_code(size, WHITE, ALIGN_LEFT), line, numbers.text);
    label_draw_in(canvas, style_code(16, comparison->truth ? BAD : GOOD, ALIGN_RIGHT), line,
                  comparison->truth ? "true" : "false");
}

void working_draw_test(Canvas *canvas, Rect *column, const Explanation *explanation) {
    const DecidingTest *test = &explanation->test;
    const double height = 48;
    int columns = column->w >= 480 ? 2 : 1;
    int rows = (test->count + columns - 1) / columns;
    double width = (column->w + 4) / columns;
    add_text(canvas, column, columns > 1 ? 16 : 14.5, WHITE, sentence_of(explanation).text);
    for (int i = 0; i < test->count; i++) {
        int row = i / columns;
        Rect cell = {column->x + i % columns * width, column->y + row * height, width - 4,
                     height - 4};
        draw_comparison(canvas, cell, &test->comparisons[i], i == test->marked);
    }
    column->y += height * rows;
    add_text(canvas, column, 12.5, MUTED, test->note);
}

void working_draw_opinions(Canvas *canvas, Rect *column, const Explanation *explanation) {
    column->y += 8;
    add_text(canvas, column, 12, MUTED, "What each shape would say");
    for (int i = 0; i < OPINION_COUNT; i++) {
        const Opinion *opinion = &explanation->opinions[i];
        Rect row = {column->x, column->y, column->w, 32};
        draw_fill(canvas, (Rect){row.x, row.y, row.w, 1}, RAISED);
        label_draw_in(
            canvas, style_plain(13, opinion->in_use ? GOLD : WHITE, ALIGN_LEFT), row,
            text_format("%s%s", opinion->name.text, opinion->in_use ? " (in use)" : "").text);
        Phrase verdict = text_format("MISS");
        TextStyle style = style_plain(12, GOOD, ALIGN_CENTER);
        if (opinion->hit) {
            verdict = text_format("HIT");
            style.color = INK;
        } else if (opinion->ticks_to_hit) {
            verdict = text_format("HIT in %d tick%s", opinion->ticks_to_hit,
                                  opinion->ticks_to_hit > 1 ? "s" : "");
            style.color = BAD;
        }
        double width = fmax(42, label_measure(canvas, style, 0, 0, verdict.text).w + 10);
        Rect badge = {row.x + row.w - width, row.y + 7, width, 19};
        draw_rounded(canvas, badge, 4,
                     opinion->hit ? (Pen){.fill = BAD} : (Pen){.line = style.color, .width = 1});
        label_draw_in(canvas, style, badge, verdict.text);
        column->y += row.h;
    }
}
