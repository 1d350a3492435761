#include "classroom/lessons/kit/axes.h"

#include "classroom/lessons/kit/diagram.h"

#include <math.h>
#include <string.h>

enum { LEAST_SPACING = 60, LETTER_WIDTH = 12, NUMBER_HEIGHT = 26 };

// Numbers go every 1, 2 or 5 times a power of ten, with `parts` squares between them.
typedef struct {
    double step;
    int parts;
} Ruling;

static Ruling ruling_for(double zoom) {
    double least = LEAST_SPACING / zoom;
    double power = pow(10, floor(log10(least)));
    if (least <= 2 * power) {
        return (Ruling){2 * power, 4};
    }
    return (Ruling){(least <= 5 * power ? 5 : 10) * power, 5};
}

// A number that would run into the next is left out.
static Phrase number_at(double value, double spacing) {
    Phrase number = text_format("%.12g", value + 0.0);
    return (double)(strlen(number.text) + 1) * LETTER_WIDTH <= fmin(spacing, 100) ? number
                                                                                  : (Phrase){""};
}

// Returns the right of the widest number down the side.
static double draw_ruling(Page *page, bool is_across, double footnotes_top) {
    Rect box = page->diagram;
    Ruling ruling = ruling_for(page->camera.zoom);
    Point corner = diagram_world_point(page, (Point){box.x, box.y});
    double first = floor((is_across ? corner.x : corner.y) / ruling.step);
    TextStyle style = style_label(page->theme->soft);
    double spacing = ruling.step * page->camera.zoom;
    double widest = box.x;
    for (int i = 0; i < ruling.parts * (DIAGRAM_WIDTH / LEAST_SPACING + 2); i++) {
        double value = (first + (double)i / ruling.parts) * ruling.step;
        Point at = diagram_point(page, (Point){value, value});
        bool is_numbered = i % ruling.parts == 0;
        double along = is_across ? at.x - box.x : at.y - box.y;
        if (along < 0 || along > (is_across ? box.w : box.h)) {
            continue;
        }
        draw_fill(page->canvas,
                  is_across ? (Rect){at.x, box.y, 1, box.h} : (Rect){box.x, at.y, box.w, 1},
                  color_faded(page->theme->rule, is_numbered ? 200 : 70));
        if (is_numbered && is_across && along > 50 && along < box.w - 85) {
            label_draw(page->canvas, style_aligned(style, ALIGN_CENTER), at.x, box.y + 3,
                       number_at(value, spacing).text);
        } else if (is_numbered && !is_across && along > 2.6 * NUMBER_HEIGHT &&
                   at.y + NUMBER_HEIGHT / 2.0 < footnotes_top) {
            Rect number = label_draw(page->canvas, style, box.x + 7, at.y - NUMBER_HEIGHT / 2.0,
                                     number_at(value, spacing).text);
            widest = fmax(widest, number.x + number.w);
        }
    }
    return widest;
}

void axes_draw(Page *page) {
    if (diagram_is_small(page)) {
        return;
    }
    Rect box = page->diagram;
    double footnotes_top = box.y + box.h - page->foot;
    draw_ruling(page, true, footnotes_top);
    double left = fmax(draw_ruling(page, false, footnotes_top), box.x + 44);
    TextStyle style = style_label(page->theme->ink);
    draw_fill(page->canvas, (Rect){box.x, box.y, box.w, 5}, page->theme->soft);
    draw_fill(page->canvas, (Rect){box.x, box.y, 5, box.h}, page->theme->soft);
    label_draw(page->canvas, style_aligned(style, ALIGN_RIGHT), box.x + box.w - 8, box.y + 3, "x→");
    label_draw(page->canvas, style, box.x + 9, box.y + NUMBER_HEIGHT + 2, "y↓");
    double top = box.y + NUMBER_HEIGHT + 4;
    page->clear = (Rect){left + 2, top, box.x + box.w - left - 8, box.y + box.h - top - 6};
}
