#include "classroom/lessons/kit/listing.h"

#include "base/random.h"
#include "classroom/lessons/kit/controls.h"
#include "classroom/lessons/kit/excerpt.h"
#include "classroom/lessons/kit/panel.h"

#include <math.h>
#include <string.h>

enum { LINE_HEIGHT = 28, CAPTION_HEIGHT = BUTTON_HEIGHT + 8, GUTTER = 24, NAME_WIDTH = 310 };
enum { COLUMNS = 66, HANGING = 4, MAX_ROWS = 2 * EXCERPT_MAX_LINES };

// A line of the source, or a part of one that is too long for the page.
typedef struct {
    int line;
    int from, length, indent; // in letters
} Row;

typedef struct {
    Row rows[MAX_ROWS];
    int count;
    int start, marked; // the first row of the function, and the last of its marked line
} ListingRows;

// Where the line's comment starts, or its length.
static int comment_start(const Page *page, const char *line) {
    const char *comment = strstr(line, page->memory->language == LANGUAGE_PYTHON ? "#" : "//");
    return (int)(comment ? (size_t)(comment - line) : strlen(line));
}

// A row ends before the comment if it can, and otherwise after the last space that fits.
static int row_length(const char *text, int room, int comment) {
    if ((int)strlen(text) <= room) {
        return (int)strlen(text);
    }
    int length = comment > (int)strspn(text, " ") && comment <= room ? comment : room;
    while (length > 0 && text[length - 1] != ' ') {
        length--;
    }
    return length > (int)strspn(text, " ") ? length : room;
}

static void cut_into_rows(ListingRows *rows, const Page *page, const Excerpt *excerpt) {
    rows->count = rows->start = rows->marked = 0;
    for (int i = 0; i < excerpt->count; i++) {
        Phrase line = excerpt_line(excerpt, i);
        int comment = comment_start(page, line.text);
        Row row = {.line = i};
        rows->start = i == excerpt->start ? rows->count : rows->start;
        do {
            row.length = row_length(line.text + row.from, COLUMNS - row.indent, comment - row.from);
            rows->rows[rows->count++] = row;
            row.from += row.length;
            row.indent = SDL_min((int)strspn(line.text, " ") + HANGING, COLUMNS / 2);
        } while (line.text[row.from] && rows->count + excerpt->count - i < MAX_ROWS);
        rows->marked = i == excerpt->marked ? rows->count - 1 : rows->marked;
    }
}

static void draw_code(Page *page, Rect box, Row row, const char *line) {
    int code_length = SDL_clamp(comment_start(page, line) - row.from, 0, row.length);
    Rect place = {box.x + GUTTER, box.y - 2, box.w - GUTTER, box.h + 4};
    Phrase code = text_format("%*s%.*s", row.indent, "", code_length, line + row.from);
    double width = label_draw_in(page->canvas, style_code(page->theme->ink), place, code.text).w;
    if (code_length < row.length) {
        label_draw_in(
            page->canvas, style_code(page->theme->miss),
            (Rect){place.x + width, place.y, place.w - width, place.h},
            text_format("%.*s", row.length - code_length, line + row.from + code_length).text);
    }
}

// A short function has space below it, so that its helpers can be scrolled wholly out of sight.
static double content_height(const ListingRows *rows, double shown_height) {
    return fmax(rows->count * LINE_HEIGHT, rows->start * LINE_HEIGHT + shown_height);
}

// Shows the function from its first line, unless that would hide the marked one. It does so only
// when one of them has changed, and otherwise leaves the scrolling to the user.
static void follow_mark(PageMemory *memory, const Excerpt *excerpt, const ListingRows *rows,
                        double height) {
    uint64_t listed = hash_int(hash_text((uint64_t)memory->language, excerpt->function),
                               (uint64_t)excerpt->marked);
    if (listed != memory->listed) {
        memory->listed = listed;
        memory->scroll.height = content_height(rows, height);
        memory->scroll.offset =
            fmax(rows->start, rows->marked + 2 - floor(height / LINE_HEIGHT)) * LINE_HEIGHT;
    }
}

// The caption's buttons have a row of their own, and do nothing to the picture.
static void run_caption(Page *page, const Excerpt *excerpt, bool is_long) {
    static const char *const LANGUAGES[] = {"C", "Python", "JavaScript", NULL};
    Rect box = page->listing;
    Rect lessons_row = page->controls;
    bool was_used = page->was_used;
    label_draw_in(page->canvas, style_label(page->theme->a),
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
    page->was_used = was_used;
}

static void draw_listing(Page *page, const Excerpt *excerpt) {
    const Theme *theme = page->theme;
    Rect box = page->listing;
    Rect lines = {box.x + 1, box.y + CAPTION_HEIGHT + 3, box.w - 4, box.h - CAPTION_HEIGHT - 6};
    page_card(page, box, theme->card);
    draw_fill(page->canvas, (Rect){box.x, box.y + CAPTION_HEIGHT, box.w, 2}, theme->rule);
    ListingRows rows;
    cut_into_rows(&rows, page, excerpt);
    follow_mark(page->memory, excerpt, &rows, lines.h);
    run_caption(page, excerpt, content_height(&rows, lines.h) > lines.h);
    double top = scroll_begin(page->ui, &page->memory->scroll, lines);
    for (int i = 0; i < rows.count; i++) {
        Row row = rows.rows[i];
        Rect place = {lines.x, top + i * LINE_HEIGHT, lines.w, LINE_HEIGHT};
        if (!aabb_overlap(rect_inset(place, 8), lines)) {
            continue;
        }
        if (row.line == excerpt->marked && !page->hides_verdict) {
            draw_fill(page->canvas, place, theme->marked);
            label_draw_in(page->canvas, style_aligned(style_label(theme->ink), ALIGN_CENTER),
                          (Rect){place.x, place.y, GUTTER, place.h}, row.from == 0 ? "▶" : "");
        }
        draw_code(page, place, row, excerpt_line(excerpt, row.line).text);
    }
    scroll_end(page->ui, &page->memory->scroll, top + content_height(&rows, lines.h));
}

void listing_show(Page *page, const char *function, const char *marked_words) {
    if (page->layout != LAYOUT_CODE) {
        return;
    }
    if (page->memory->hides_code) {
        page_card(page, page->listing, page->theme->chip);
        label_draw_in(page->canvas, style_aligned(style_text(page->theme->soft), ALIGN_CENTER),
                      page->listing, "The code is hidden for now. Try writing it yourself.");
        return;
    }
    Excerpt excerpt = excerpt_of((Language)page->memory->language, function, marked_words);
    draw_listing(page, &excerpt);
}

void listing_show_log(Page *page, const CollideLog *log) {
    const CollideStep *step = panel_deciding(log);
    if (page->layout == LAYOUT_CODE && step) {
        Excerpt in_c = excerpt_of_step(log, step);
        listing_show(page, in_c.function, in_c.marked_words);
    }
}
