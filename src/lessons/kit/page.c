#include "lessons/kit/page.h"

enum { FULL_WIDTH = PAGE_WIDTH - 2 * PAGE_MARGIN, GUTTER = 12 };

Page page_begin(Ui *ui, const Theme *theme) {
    draw_fill(ui->canvas, canvas_bounds(ui->canvas), theme->paper);
    canvas_fit(ui->canvas, PAGE_WIDTH, PAGE_HEIGHT);
    ui->look = (Look){theme->card, theme->marked, theme->rule, theme->ink,
                      theme->chip, theme->a,      TEXT_SIZE,   CODE_SIZE};
    return (Page){.ui = ui, .canvas = ui->canvas, .theme = theme};
}

static void lay_out_code(Page *page) {
    page->diagram = (Rect){PAGE_MARGIN, 72, DIAGRAM_WIDTH / 2.0, DIAGRAM_HEIGHT / 2.0};
    double left = PAGE_MARGIN + page->diagram.w + 2 * GUTTER;
    double width = PAGE_WIDTH - PAGE_MARGIN - left;
    page->prose = (Rect){left, 68, width, 154};
    page->panel = (Rect){left, 226, width, 56};
    page->listing = (Rect){PAGE_MARGIN, 292, FULL_WIDTH, 354};
    page->controls = (Rect){PAGE_MARGIN, 656, FULL_WIDTH, 44};
}

void page_lay_out(Page *page, PageLayout layout) {
    page->layout = layout;
    if (layout == LAYOUT_CODE) {
        lay_out_code(page);
        return;
    }
    double left = PAGE_MARGIN + DIAGRAM_WIDTH + GUTTER;
    page->prose = (Rect){PAGE_MARGIN, 68, FULL_WIDTH, 98};
    page->diagram = (Rect){PAGE_MARGIN, 172, layout == LAYOUT_WIDE ? FULL_WIDTH : DIAGRAM_WIDTH,
                           DIAGRAM_HEIGHT};
    page->panel = (Rect){left, 172, PAGE_WIDTH - PAGE_MARGIN - left, DIAGRAM_HEIGHT};
    page->controls = (Rect){PAGE_MARGIN, 604, FULL_WIDTH, 44};
}

TextStyle style_text(Color color) {
    return (TextStyle){.font = FONT_TEXT, .size = TEXT_SIZE, .color = color};
}

TextStyle style_code(Color color) {
    return (TextStyle){.font = FONT_CODE, .size = CODE_SIZE, .color = color};
}

TextStyle style_sized(TextStyle style, double size) {
    style.size = size;
    return style;
}

TextStyle style_aligned(TextStyle style, Align align) {
    style.align = align;
    return style;
}

double page_text_width(Page *page, TextStyle style, const char *text) {
    return label_measure(page->canvas, style, 0, 0, text).w;
}

void page_card(Page *page, Rect box, Color ground) {
    draw_rounded(page->canvas, box, 8,
                 (Pen){.fill = ground, .line = page->theme->rule, .width = 2});
}
