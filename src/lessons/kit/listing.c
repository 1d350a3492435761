#include "lessons/kit/listing.h"

#include "base/embedded.h"
#include "lessons/kit/panel.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LINES = 80, SHOWN_LINES = 13, LINE_HEIGHT = 24, CAPTION_HEIGHT = 34, GUTTER = 34 };

typedef struct {
    const char *function;
    Phrase file;
    int first_line; // its number in that file
    const char *lines[MAX_LINES];
    int count;
} Listing;

static Phrase line_text(const char *line) {
    return text_format("%.*s", (int)strcspn(line, "\n"), line);
}

// Each function follows a line "@name number file".
static Listing listing_find(const char *function) {
    Listing listing = {.function = function};
    Phrase heading = text_format("@%s ", function);
    const char *at = strstr(embedded_find("listings/functions.txt")->data, heading.text);
    if (!at) {
        return listing;
    }
    char *file;
    listing.first_line = (int)strtol(at + strlen(heading.text), &file, 10);
    listing.file = line_text(file + 1);
    for (at = strchr(at, '\n') + 1; *at && *at != '@' && listing.count < MAX_LINES;) {
        listing.lines[listing.count++] = at;
        at = strchr(at, '\n') + 1;
    }
    return listing;
}

static void draw_code(Page *page, Rect row, const char *line) {
    Phrase code = line_text(line);
    const char *comment = strstr(code.text, "//");
    int length = comment ? (int)(comment - code.text) : (int)strlen(code.text);
    Rect place = {row.x + GUTTER, row.y - 2, row.w - GUTTER, row.h + 4};
    double width =
        page_line(page, style_code(page->theme->ink), place, text_format("%.*s", length, line).text)
            .w;
    if (comment) {
        page_line(page, style_code(page->theme->miss),
                  (Rect){place.x + width, place.y, place.w - width, place.h}, comment);
    }
}

// `marked` counts from the function's first line. A long function is cut to the lines around it.
static void draw_listing(Page *page, const Listing *listing, int marked) {
    const Theme *theme = page->theme;
    Rect box = page->listing;
    int shown = SDL_min(listing->count, SHOWN_LINES);
    int first = SDL_clamp(marked + 2 - shown, 0, listing->count - shown);
    page_card(page, box, theme->card);
    Rect caption = {box.x + 14, box.y + 2, box.w - 28, CAPTION_HEIGHT - 2};
    page_line(page, style_code(theme->a), caption, listing->function);
    page_line(page, style_aligned(style_code(theme->soft), ALIGN_RIGHT), caption,
              text_format("%s, lines %d–%d", listing->file.text, listing->first_line + first,
                          listing->first_line + first + shown - 1)
                  .text);
    draw_fill(page->canvas, (Rect){box.x, box.y + CAPTION_HEIGHT, box.w, 2}, theme->rule);
    Rect row = {box.x + 1, box.y + CAPTION_HEIGHT + 5, box.w - 2, LINE_HEIGHT};
    for (int i = first; i < first + shown; i++) {
        if (i == marked) {
            draw_fill(page->canvas, row, theme->marked);
            page_line(page, style_aligned(style_code(theme->ink), ALIGN_CENTER),
                      (Rect){row.x, row.y - 2, GUTTER, row.h + 4}, "▶");
        }
        draw_code(page, row, listing->lines[i]);
        row.y += LINE_HEIGHT;
    }
}

void listing_show_log(Page *page, const CollideLog *log) {
    const CollideStep *step = panel_deciding(log);
    if (page->layout == LAYOUT_CODE && step) {
        Listing listing = listing_find(step->function);
        draw_listing(page, &listing, step->line - listing.first_line);
    }
}

void listing_show(Page *page, const char *function, const char *marked_words) {
    if (page->layout != LAYOUT_CODE) {
        return;
    }
    Listing listing = listing_find(function);
    int marked = 0;
    while (marked < listing.count && !strstr(line_text(listing.lines[marked]).text, marked_words)) {
        marked++;
    }
    draw_listing(page, &listing, marked);
}
