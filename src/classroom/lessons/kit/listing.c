#include "classroom/lessons/kit/listing.h"

#include "base/random.h"
#include "classroom/lessons/kit/controls.h"
#include "classroom/lessons/kit/excerpt.h"
#include "classroom/lessons/kit/panel.h"

#include <math.h>
#include <string.h>

enum { LINE_HEIGHT = 24, CAPTION_HEIGHT = BUTTON_HEIGHT + 8, GUTTER = 34, NAME_WIDTH = 310 };

static void draw_code(Page *page, Rect row, const char *line) {
    const char *comment = strstr(line, page->memory->language == LANGUAGE_PYTHON ? "#" : "//");
    int length = comment ? (int)(comment - line) : (int)strlen(line);
    Rect place = {row.x + GUTTER, row.y - 2, row.w - GUTTER, row.h + 4};
    Rect code = label_draw_in(page->canvas, style_code(page->theme->ink), place,
                              text_format("%.*s", length, line).text);
    if (comment) {
        label_draw_in(page->canvas, style_code(page->theme->miss),
                      (Rect){place.x + code.w, place.y, place.w - code.w, place.h}, comment);
    }
}

// A short function has space below it, so that its helpers can be scrolled wholly out of sight.
static double content_height(const Excerpt *excerpt, double shown_height) {
    return fmax(excerpt->count * LINE_HEIGHT, excerpt->start * LINE_HEIGHT + shown_height);
}

// Shows the function from its first line, unless that would hide the marked one. It does so only
// when one of them has changed, and otherwise leaves the scrolling to the user.
static void follow_mark(PageMemory *memory, const Excerpt *excerpt, double height) {
    uint64_t listed = hash_int(hash_text((uint64_t)memory->language, excerpt->function),
                               (uint64_t)excerpt->marked);
    if (listed != memory->listed) {
        memory->listed = listed;
        memory->scroll.height = content_height(excerpt, height);
        memory->scroll.offset =
            fmax(excerpt->start * LINE_HEIGHT, (excerpt->marked + 2) * LINE_HEIGHT - height);
    }
}

// The caption's buttons have a row of their own, so the lesson's row is put back afterwards.
static void run_caption(Page *page, const Excerpt *excerpt, bool is_long) {
    static const char *const LANGUAGES[] = {"C", "Python", "JavaScript", NULL};
    Rect box = page->listing;
    Rect lessons_row = page->controls;
    label_draw_in(page->canvas, style_code(page->theme->a),
                  (Rect){box.x + 14, box.y, NAME_WIDTH, CAPTION_HEIGHT}, excerpt->function);
    page->controls = (Rect){box.x + 14 + NAME_WIDTH, box.y + 4, box.w, BUTTON_HEIGHT};
    control_choice(page, ACTION_LANGUAGE, LANGUAGES, &page->memory->language);
    char *text = excerpt_text(excerpt);
    control_copy(page, "Copy", text ? text : "");
    SDL_free(text);
    if (is_long) {
        int turns = -control_button(page, ACTION_FIRST, "Up");
        turns += control_button(page, ACTION_LAST, "Down");
        page->memory->scroll.offset += turns * 6 * LINE_HEIGHT;
    }
    page->controls = lessons_row;
}

static void draw_listing(Page *page, const Excerpt *excerpt) {
    const Theme *theme = page->theme;
    Rect box = page->listing;
    Rect lines = {box.x + 1, box.y + CAPTION_HEIGHT + 3, box.w - 4, box.h - CAPTION_HEIGHT - 6};
    page_card(page, box, theme->card);
    draw_fill(page->canvas, (Rect){box.x, box.y + CAPTION_HEIGHT, box.w, 2}, theme->rule);
    follow_mark(page->memory, excerpt, lines.h);
    run_caption(page, excerpt, content_height(excerpt, lines.h) > lines.h);
    double top = scroll_begin(page->ui, &page->memory->scroll, lines);
    for (int i = 0; i < excerpt->count; i++) {
        Rect row = {lines.x, top + i * LINE_HEIGHT, lines.w, LINE_HEIGHT};
        if (!aabb_overlap(rect_inset(row, 4), lines)) {
            continue;
        }
        if (i == excerpt->marked && !page->hides_verdict) {
            draw_fill(page->canvas, row, theme->marked);
            label_draw_in(page->canvas, style_aligned(style_code(theme->ink), ALIGN_CENTER),
                          (Rect){row.x, row.y - 2, GUTTER, row.h + 4}, "▶");
        }
        draw_code(page, row, excerpt_line(excerpt, i).text);
    }
    scroll_end(page->ui, &page->memory->scroll, top + content_height(excerpt, lines.h));
}

void listing_show(Page *page, const char *function, const char *marked_words) {
    if (page->layout == LAYOUT_CODE) {
        Excerpt excerpt = excerpt_of((Language)page->memory->language, function, marked_words);
        draw_listing(page, &excerpt);
    }
}

void listing_show_log(Page *page, const CollideLog *log) {
    const CollideStep *step = panel_deciding(log);
    if (page->layout == LAYOUT_CODE && step) {
        Excerpt in_c = excerpt_of_step(log, step);
        listing_show(page, in_c.function, in_c.marked_words);
    }
}
