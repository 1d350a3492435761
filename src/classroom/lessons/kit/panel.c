#include "classroom/lessons/kit/panel.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROW = 31, STEP_GAP = 6, SIDE = 12, VERDICT_HEIGHT = 48 };

// How many letters of a comparison's numbers fit on one line beside "false", large and small.
enum { LARGE_COLUMNS = 19, NUMBER_COLUMNS = 22 };

void panel_verdict(Page *page, bool hit) {
    const Theme *theme = page->theme;
    Rect *panel = &page->panel;
    Rect badge = {panel->x, panel->y, panel->w, VERDICT_HEIGHT};
    if (page->hides_verdict && page->layout == LAYOUT_QUESTION) {
        return;
    }
    if (page->layout == LAYOUT_CODE) {
        badge = (Rect){panel->x, panel->y, 170, panel->h};
        *panel = (Rect){panel->x + badge.w + SIDE, panel->y, panel->w - badge.w - SIDE, panel->h};
    } else {
        *panel = (Rect){panel->x, panel->y + badge.h + BUTTON_GAP, panel->w,
                        panel->h - badge.h - BUTTON_GAP};
    }
    if (page->hides_verdict) {
        const char *label = page->layout == LAYOUT_CODE ? "?" : "Hit or miss?";
        button_draw(page->ui, badge, (Button){ACTION_ENTER, .label = label});
        return;
    }
    Color ink = hit ? theme->hit : theme->miss;
    Pen pen = {hit ? theme->hit_ground : theme->card, .line = ink, .width = OUTLINE};
    pen.hatch = color_faded(ink, hit ? 255 : 0);
    draw_rounded(page->canvas, rect_inset(badge, 1), 8, pen);
    Rect plate = {badge.x + badge.w / 2 - 54, badge.y + 6, 108, badge.h - 12};
    draw_rounded(page->canvas, plate, 6, (Pen){.fill = pen.fill});
    label_draw_in(page->canvas, style_aligned(style_sized(style_text(ink), 36), ALIGN_CENTER),
                  badge, hit ? "HIT" : "MISS");
}

bool panel_take(Page *page, double height, Rect *row) {
    Rect *panel = &page->panel;
    *row = (Rect){panel->x + SIDE, panel->y, panel->w - 2 * SIDE, height};
    if (page->layout != LAYOUT_PANEL || page->hides_verdict) {
        return false;
    }
    panel->y += height;
    panel->h -= height;
    return true;
}

void panel_heading(Page *page, const char *text) {
    Rect row;
    if (panel_take(page, ROW + 8, &row)) {
        row.h = ROW;
        label_draw_in(page->canvas, style_text(page->theme->ink), row, text);
        draw_fill(page->canvas, (Rect){row.x, row.y + ROW, row.w, 2}, page->theme->rule);
    }
}

void panel_row(Page *page, const char *name, const char *value, Color color) {
    Rect row;
    if (panel_take(page, ROW, &row)) {
        label_draw_in(page->canvas, style_text(page->theme->soft), row, name);
        label_draw_in(page->canvas, style_aligned(style_text(color), ALIGN_RIGHT), row, value);
    }
}

void panel_code(Page *page, const char *text, Color color) {
    Rect row;
    if (panel_take(page, PANEL_CODE_LINE, &row)) {
        label_draw_in(page->canvas, style_code(color), (Rect){row.x, row.y - 3, row.w, row.h + 6},
                      text);
    }
}

void panel_space(Page *page) {
    Rect row;
    panel_take(page, ROW / 2.0, &row);
}

void panel_highlight(Page *page, Rect row) {
    Rect band = {row.x - SIDE, row.y, row.w + 2 * SIDE, row.h};
    draw_rounded(page->canvas, band, 6, (Pen){.fill = page->theme->marked});
    draw_fill(page->canvas, (Rect){band.x, band.y, 5, band.h}, page->theme->ink);
}

void panel_mark_row(Page *page, bool marked) {
    Rect panel = page->panel;
    if (marked && page->layout == LAYOUT_PANEL && !page->hides_verdict) {
        panel_highlight(page, (Rect){panel.x + SIDE, panel.y, panel.w - 2 * SIDE, ROW});
    }
}

void panel_caption(Page *page, const char *text) {
    if (page->layout == LAYOUT_CODE && !page->hides_verdict) {
        label_draw_in(page->canvas, style_text(page->theme->a), page->panel, text);
    }
}

Phrase panel_number(double value) {
    return text_format("%.*g", FEW_DIGITS, value + 0.0); // adding 0 turns -0 into 0
}

static int order_of(double a, double b) {
    return (a > b) - (a < b);
}

Phrase panel_number_beside(double value, double other, int digits) {
    Phrase text = text_format("%.*g", digits, value + 0.0);
    double shown = strtod(text.text, NULL);
    double other_shown = strtod(panel_number(other).text, NULL);
    bool is_faithful = order_of(shown, other_shown) == order_of(value, other) &&
                       order_of(shown, other) == order_of(value, other);
    if (is_faithful || value == other) {
        return text;
    }
    return digits < FEW_DIGITS ? panel_number_beside(value, other, digits + 1) : text_number(value);
}

Phrase panel_distance(const CollideLog *log) {
    const CollideStep *squares = collide_log_find(log, "distance_squared");
    if (!squares) {
        return (Phrase){""};
    }
    double distance = sqrt(squares->value), radius = sqrt(squares->other);
    if (distance == radius) { // two squares that differ can have one root
        return squares->value == squares->other
                   ? panel_number(radius)
                   : text_number(nextafter(radius, squares->value > squares->other ? HUGE_VAL : 0));
    }
    return panel_number_beside(distance, radius, 4);
}

// distance_squared is written distance², to save room.
static Phrase short_name(const char *name) {
    const char *suffix = strstr(name, "_squared");
    return suffix ? text_format("%.*s²", (int)(suffix - name), name) : text_format("%s", name);
}

typedef struct {
    Phrase lines[3];
    int count;
} StepText;

// Numbers that differ never look equal: they get all of their digits, and a line each.
static StepText comparison_text(const CollideStep *step) {
    Phrase value = panel_number(step->value);
    Phrase other = panel_number(step->other);
    if (step->value != step->other && strcmp(value.text, other.text) == 0) {
        value = text_number(step->value);
        other = text_number(step->other);
    }
    StepText text = {.count = 2};
    text.lines[0] = text_format("%s %s %s", short_name(step->name).text, step->op,
                                short_name(step->other_name).text);
    text.lines[1] = text_format("%s %s %s", value.text, step->op, other.text);
    if (strlen(text.lines[1].text) > NUMBER_COLUMNS) {
        text.lines[1] = text_format("%s %s", value.text, step->op);
        text.lines[text.count++] = other;
    }
    return text;
}

// What stands at the right of a step's last line.
static Phrase step_result(const CollideStep *step) {
    if (step->kind == COLLIDE_STEP_POINT) {
        return text_format("%s, %s", text_rounded(step->point.x, 1).text,
                           text_rounded(step->point.y, 1).text);
    }
    return step->kind == COLLIDE_STEP_NUMBER ? panel_number(step->value)
                                             : text_format("%s", step->truth ? "true" : "false");
}

// A point is on the diagram as well, so it is left out when it is only an edge's end, or is long.
static StepText step_text(const CollideStep *step) {
    if (step->kind == COLLIDE_STEP_COMPARE) {
        return comparison_text(step);
    }
    bool is_left_out = step->kind == COLLIDE_STEP_POINT &&
                       (strchr(step->name, '.') || strlen(step_result(step).text) > LARGE_COLUMNS);
    return (StepText){{short_name(step->name)}, is_left_out ? 0 : 1};
}

static double step_height(const CollideStep *step) {
    int lines = step_text(step).count;
    return lines ? lines * PANEL_CODE_LINE + STEP_GAP : 0;
}

static void draw_step(Page *page, Rect row, const CollideStep *step) {
    const Theme *theme = page->theme;
    StepText text = step_text(step);
    double top = row.y + (row.h - text.count * PANEL_CODE_LINE) / 2;
    Rect line = {0};
    for (int i = 0; i < text.count; i++) {
        bool is_long =
            strlen(text.lines[i].text) > (i + 1 < text.count ? PANEL_COLUMNS : LARGE_COLUMNS);
        Color ink = i > 0 ? theme->ink : theme->soft;
        line = (Rect){row.x, top + i * PANEL_CODE_LINE - 3, row.w, PANEL_CODE_LINE + 6};
        label_draw_in(page->canvas, is_long ? style_label(ink) : style_code(ink), line,
                      text.lines[i].text);
    }
    label_draw_in(page->canvas, style_aligned(style_text(theme->ink), ALIGN_RIGHT), line,
                  step_result(step).text);
}

// The earliest step from which the deciding one still fits.
static const CollideStep *first_shown(const Page *page, const CollideLog *log,
                                      const CollideStep *deciding) {
    const CollideStep *first = deciding;
    double height = step_height(first);
    while (first > log->steps && height + step_height(first - 1) <= page->panel.h) {
        height += step_height(--first);
    }
    return first;
}

static bool is_inequality(const CollideStep *step) {
    return step->kind == COLLIDE_STEP_COMPARE && strpbrk(step->op, "<>");
}

const CollideStep *panel_deciding(const CollideLog *log) {
    const CollideStep *last = collide_log_deciding(log);
    if (!last || last->separates || !is_inequality(last)) {
        return last;
    }
    const CollideStep *closest = last;
    for (const CollideStep *step = log->steps; step < last; step++) {
        if (is_inequality(step) && step->function == last->function &&
            fabs(step->value - step->other) < fabs(closest->value - closest->other)) {
            closest = step;
        }
    }
    return closest;
}

void panel_steps(Page *page, const CollideLog *log) {
    const CollideStep *deciding = panel_deciding(log);
    if (!deciding || page->hides_verdict) {
        return;
    }
    if (page->layout == LAYOUT_CODE) {
        panel_highlight(page, (Rect){page->panel.x + SIDE, page->panel.y, page->panel.w - 2 * SIDE,
                                     page->panel.h});
        Rect row = page->panel;
        draw_step(page, (Rect){row.x + SIDE + 4, row.y, row.w - 2 * SIDE - 4, row.h}, deciding);
        return;
    }
    const CollideStep *end = log->steps + log->count;
    for (const CollideStep *step = first_shown(page, log, deciding); step < end; step++) {
        Rect row;
        double height = step_height(step);
        if (height > page->panel.h || !panel_take(page, height, &row)) {
            return;
        }
        if (step == deciding) {
            panel_highlight(page, row);
        }
        if (height > 0) {
            draw_step(page, row, step);
        }
    }
}
