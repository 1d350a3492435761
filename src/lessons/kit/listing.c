#include "lessons/kit/listing.h"

#include "lessons/kit/excerpt.h"
#include "lessons/kit/panel.h"

#include <string.h>

enum { SHOWN_LINES = 13, LINE_HEIGHT = 24, CAPTION_HEIGHT = 34, GUTTER = 34 };

static void draw_code(Page *page, Rect row, const char *line) {
    const char *comment = strstr(line, "//");
    int length = comment ? (int)(comment - line) : (int)strlen(line);
    Rect place = {row.x + GUTTER, row.y - 2, row.w - GUTTER, row.h + 4};
    double width = label_draw_in(page->canvas, style_code(page->theme->ink), place,
                                 text_format("%.*s", length, line).text)
                       .w;
    if (comment) {
        label_draw_in(page->canvas, style_code(page->theme->miss),
                      (Rect){place.x + width, place.y, place.w - width, place.h}, comment);
    }
}

// As many of the function's helpers as fit whole. A long function is cut to the lines around the
// marked one.
static int first_shown(const Excerpt *excerpt) {
    int first = SDL_max(0, excerpt->count - SHOWN_LINES);
    while (first > 0 && first < excerpt->start && excerpt->lines[first - 1][0] != '\n') {
        first++;
    }
    return SDL_min(first, SDL_max(excerpt->start, excerpt->marked + 2 - SHOWN_LINES));
}

static void draw_listing(Page *page, const Excerpt *excerpt) {
    const Theme *theme = page->theme;
    Rect box = page->listing;
    int first = first_shown(excerpt);
    page_card(page, box, theme->card);
    Rect caption = {box.x + 14, box.y + 2, box.w - 28, CAPTION_HEIGHT - 2};
    label_draw_in(page->canvas, style_code(theme->a), caption, excerpt->function);
    label_draw_in(page->canvas, style_aligned(style_code(theme->soft), ALIGN_RIGHT), caption,
                  excerpt->file.text);
    draw_fill(page->canvas, (Rect){box.x, box.y + CAPTION_HEIGHT, box.w, 2}, theme->rule);
    Rect row = {box.x + 1, box.y + CAPTION_HEIGHT + 5, box.w - 2, LINE_HEIGHT};
    for (int i = first; i < SDL_min(excerpt->count, first + SHOWN_LINES); i++) {
        if (i == excerpt->marked) {
            draw_fill(page->canvas, row, theme->marked);
            label_draw_in(page->canvas, style_aligned(style_code(theme->ink), ALIGN_CENTER),
                          (Rect){row.x, row.y - 2, GUTTER, row.h + 4}, "▶");
        }
        draw_code(page, row, excerpt_line(excerpt, i).text);
        row.y += LINE_HEIGHT;
    }
}

void listing_show_log(Page *page, const CollideLog *log) {
    const CollideStep *step = panel_deciding(log);
    if (page->layout == LAYOUT_CODE && step) {
        Excerpt excerpt = excerpt_of_step(log, step);
        draw_listing(page, &excerpt);
    }
}

void listing_show(Page *page, const char *function, const char *marked_words) {
    if (page->layout == LAYOUT_CODE) {
        Excerpt excerpt = excerpt_of(function, marked_words);
        draw_listing(page, &excerpt);
    }
}
