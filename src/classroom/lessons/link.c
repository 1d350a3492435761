#include "classroom/lessons/link.h"

#include "classroom/lessons/kit/controls.h"
#include "classroom/lessons/kit/excerpt.h"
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

static Phrase memory_keys(const PageMemory *memory) {
    Phrase keys = {""};
    if (memory->edges == COLLIDE_OVERLAP) {
        text_append(&keys, "&edges=overlap");
    }
    if (memory->theme == THEME_DARK) {
        text_append(&keys, "&theme=dark");
    }
    if (memory->language != LANGUAGE_C) {
        text_append(&keys, "&code=%s", LANGUAGE_NAMES[memory->language]);
    }
    if (memory->hides_code) {
        text_append(&keys, "&hide-code");
    }
    if (memory->hides_verdict) {
        text_append(&keys, "&hide-verdict");
    }
    return keys;
}

static LinkText address; // too large for the web page's stack

void link_offer_menu(Page *page) {
    snprintf(address.text, sizeof address.text, "lesson=%s", memory_keys(page->memory).text);
    page->memory->address = address.text;
}

void link_offer(Page *page, const char *lesson, const Arrangement *arrangement) {
    static LinkText shapes;
    snprintf(address.text, sizeof address.text, "lesson=%s&page=%d", lesson, page->number + 1);
    if (arrangement->texts[0].text[0]) {
        add(&address, "&shapes=");
        add_shape(&address, arrangement->texts[0].text);
        add(&address, "+");
        add_shape(&address, arrangement->texts[1].text);
        add(&address, arrangement->is_unzoomed ? "&no-zoom" : "");
    }
    add(&address, memory_keys(page->memory).text);
    page->memory->address = address.text;
    if (!page->shape_texts[0] || page->layout == LAYOUT_CODE) {
        return;
    }
    char *link = os_link(address.text);
    snprintf(shapes.text, sizeof shapes.text, "%s %s%s", page->shape_texts[0], page->shape_texts[1],
             page->shape_edges == COLLIDE_OVERLAP ? " --edges overlap" : "");
    control_copy(page, link ? "Copy link" : "Copy", link ? link : shapes.text);
    free(link);
}
