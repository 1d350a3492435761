#include "lessons/page.h"

enum { FULL_WIDTH = PAGE_WIDTH - 2 * PAGE_MARGIN, GUTTER = 12 };

Page page_begin(Shell *shell, const Theme *theme, Reader reader) {
    Canvas *canvas = &shell->canvas;
    draw_fill(canvas, canvas_bounds(canvas), theme->paper);
    canvas_fit(canvas, PAGE_WIDTH, PAGE_HEIGHT);
    return (Page){
        .shell = shell, .canvas = canvas, .input = &shell->input, .theme = theme, .reader = reader};
}

static void lay_out_code(Page *page) {
    page->stage = (Box){PAGE_MARGIN, 72, STAGE_WIDTH / 2.0, STAGE_HEIGHT / 2.0};
    double left = PAGE_MARGIN + page->stage.w + 2 * GUTTER;
    double width = PAGE_WIDTH - PAGE_MARGIN - left;
    page->prose = (Box){left, 68, width, 154};
    page->panel = (Box){left, 226, width, 56};
    page->listing = (Box){PAGE_MARGIN, 292, FULL_WIDTH, 354};
    page->controls = (Box){PAGE_MARGIN, 656, FULL_WIDTH, 44};
}

void page_lay_out(Page *page, Layout layout) {
    page->layout = layout;
    if (layout == LAYOUT_CODE) {
        lay_out_code(page);
        return;
    }
    double left = PAGE_MARGIN + STAGE_WIDTH + GUTTER;
    page->prose = (Box){PAGE_MARGIN, 68, FULL_WIDTH, 98};
    page->stage =
        (Box){PAGE_MARGIN, 172, layout == LAYOUT_WIDE ? FULL_WIDTH : STAGE_WIDTH, STAGE_HEIGHT};
    page->panel = (Box){left, 172, PAGE_WIDTH - PAGE_MARGIN - left, STAGE_HEIGHT};
    page->controls = (Box){PAGE_MARGIN, 604, FULL_WIDTH, 44};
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

static Box tell_reader(Page *page, const char *text, TextStyle style, Box covered, Box place) {
    if (page->reader.read && text[0]) {
        page->reader.read(page->reader.context, text, style, covered, place);
    }
    return covered;
}

Box page_line(Page *page, TextStyle style, Box place, const char *text) {
    return tell_reader(page, text, style, label_draw_in(page->canvas, style, place, text), place);
}

Box page_paragraph(Page *page, TextStyle style, Box place, const char *text) {
    style.wrap = place.w;
    Box covered = label_draw(page->canvas, style, place.x, place.y, text);
    return tell_reader(page, text, style, covered, place);
}

double page_text_width(Page *page, TextStyle style, const char *text) {
    return label_measure(page->canvas, style, 0, 0, text).w;
}

void page_card(Page *page, Box box, Color ground) {
    draw_rounded(page->canvas, box, 8,
                 (Pen){.fill = ground, .line = page->theme->rule, .width = 2});
}

bool page_clicked(const Page *page, Box box) {
    return page->input->clicked && box_has(box, shell_mouse(page->shell));
}
