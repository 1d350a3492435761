#include "classroom/lessons/kit/page.h"

enum { GUTTER = 12, PROSE_TOP = 54, PROSE_HEIGHT = 3 * TEXT_LINE + 4 };
enum { FIRST_ROW = LAST_ROW - BUTTON_HEIGHT - BUTTON_GAP, SMALL_DIAGRAM_HEIGHT = 144 };

Page page_begin(Ui *ui, PageMemory *memory) {
    const Theme *theme = &THEMES[memory->theme];
    draw_fill(ui->canvas, canvas_bounds(ui->canvas), theme->paper);
    canvas_fit(ui->canvas, PAGE_WIDTH, PAGE_HEIGHT);
    ui->look = (Look){theme->card, theme->marked, theme->rule, theme->ink,        theme->chip,
                      theme->a,    TEXT_SIZE,     LABEL_SIZE,  .names_keys = true};
    return (Page){.ui = ui, .canvas = ui->canvas, .theme = theme, .memory = memory};
}

static void lay_out_code(Page *page) {
    Rect diagram = {PAGE_MARGIN, PROSE_TOP + 2,
                    SMALL_DIAGRAM_HEIGHT * 1.0 * DIAGRAM_WIDTH / DIAGRAM_HEIGHT,
                    SMALL_DIAGRAM_HEIGHT};
    double left = diagram.x + diagram.w + GUTTER;
    double width = PAGE_WIDTH - PAGE_MARGIN - left;
    double top = diagram.y + diagram.h + BUTTON_GAP;
    page->diagram = diagram;
    page->prose = (Rect){left, PROSE_TOP, width, PROSE_HEIGHT};
    page->panel = (Rect){left, PROSE_TOP + PROSE_HEIGHT, width, 54};
    page->listing = (Rect){PAGE_MARGIN, top, PAGE_INSIDE, FIRST_ROW - BUTTON_GAP - top};
}

void page_lay_out(Page *page, PageLayout layout) {
    double top = FIRST_ROW - BUTTON_GAP - DIAGRAM_HEIGHT;
    double left = PAGE_MARGIN + DIAGRAM_WIDTH + GUTTER;
    page->layout = layout;
    page->controls = (Rect){PAGE_MARGIN, FIRST_ROW, PAGE_INSIDE, BUTTON_HEIGHT};
    page->prose = (Rect){PAGE_MARGIN, PROSE_TOP, PAGE_INSIDE, PROSE_HEIGHT};
    page->diagram = (Rect){PAGE_MARGIN, top, layout == LAYOUT_WIDE ? PAGE_INSIDE : DIAGRAM_WIDTH,
                           DIAGRAM_HEIGHT};
    page->panel = (Rect){left, top, PAGE_WIDTH - PAGE_MARGIN - left, DIAGRAM_HEIGHT};
    if (layout == LAYOUT_CODE) {
        lay_out_code(page);
    }
    page->clear = rect_inset(page->diagram, 6);
}

bool page_shows_hit(const Page *page, bool hit) {
    return hit && !page->hides_verdict;
}

TextStyle style_text(Color color) {
    return (TextStyle){.font = FONT_TEXT, .size = TEXT_SIZE, .color = color};
}

TextStyle style_code(Color color) {
    return (TextStyle){.font = FONT_CODE, .size = TEXT_SIZE, .color = color};
}

TextStyle style_label(Color color) {
    return style_sized(style_code(color), LABEL_SIZE);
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
