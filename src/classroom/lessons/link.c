#include "classroom/lessons/link.h"

#include "classroom/lessons/kit/controls.h"
#include "notation/notation.h"
#include "platform/os.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Room for two shapes and a few more keys.
typedef struct {
    char text[3 * sizeof(ShapeText)];
} LinkText;

static void add(LinkText *link, const char *text) {
    SDL_strlcat(link->text, text, sizeof link->text);
}

// In a link + is a space, so the one in 1e+50 is left out.
static void add_shape(LinkText *link, const char *shape) {
    char *end = link->text + strlen(link->text);
    for (; *shape; shape++) {
        *end = *shape;
        end += *shape != '+';
    }
    *end = '\0';
}

static void write_query(LinkText *query, const Page *page, const char *lesson) {
    const PageMemory *memory = page->memory;
    int edges = page->shape_texts[0] ? (int)page->shape_edges : memory->edges;
    snprintf(query->text, sizeof query->text, "lesson=%s&page=%d", lesson, page->number + 1);
    for (int i = 0; i < 2 && page->shape_texts[i]; i++) {
        add(query, i ? "+" : "&shapes=");
        add_shape(query, page->shape_texts[i]);
    }
    add(query, edges == COLLIDE_OVERLAP ? "&edges=overlap" : "");
    add(query, memory->theme == THEME_DARK ? "&theme=dark" : "");
    add(query, memory->hides_verdict ? "&hide-verdict" : "");
}

void link_offer(Page *page, const char *lesson) {
    static LinkText words; // too large for the web page's stack
    write_query(&words, page, lesson);
    os_set_address(words.text);
    if (!page->shape_texts[0] || page->layout == LAYOUT_CODE) {
        return;
    }
    char *link = os_link(words.text);
    snprintf(words.text, sizeof words.text, "%s %s%s", page->shape_texts[0], page->shape_texts[1],
             page->shape_edges == COLLIDE_OVERLAP ? " --edges overlap" : "");
    control_copy(page, link ? "Copy link" : "Copy", link ? link : words.text);
    free(link);
}
