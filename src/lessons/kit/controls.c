#include "lessons/kit/controls.h"

#include "base/array.h"

#include <math.h>

enum { GAP = 8, PADDING = 6, KEY_WIDTH = 32 };

static const char *key_name(SDL_Keycode key) {
    static const struct {
        SDL_Keycode key;
        const char *name;
    } NAMES[] = {{SDLK_LEFT, "←"},      {SDLK_RIGHT, "→"},      {SDLK_UP, "↑"},
                 {SDLK_DOWN, "↓"},      {SDLK_ESCAPE, "Esc"},   {SDLK_RETURN, "Enter"},
                 {SDLK_PAGEUP, "PgUp"}, {SDLK_PAGEDOWN, "PgDn"}};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (NAMES[i].key == key) {
            return NAMES[i].name;
        }
    }
    return SDL_GetKeyName(key);
}

static TextStyle label_style(const Page *page) {
    return style_aligned(style_text(page->theme->ink), ALIGN_CENTER);
}

static double key_width(Page *page, SDL_Keycode key) {
    double letters = page_text_width(page, style_code(page->theme->a), key_name(key));
    return fmax(KEY_WIDTH, round(letters) + 2 * PADDING);
}

static Rect take_place(Page *page, double width) {
    Rect box = {page->controls.x, page->controls.y, width, page->controls.h};
    page->controls.x += width + GAP;
    page->controls.w -= width + GAP;
    return box;
}

static Rect take_button(Page *page, SDL_Keycode key, const char *label) {
    double words = label[0] ? round(page_text_width(page, label_style(page), label)) + 14 : 0;
    return take_place(page, key_width(page, key) + words + 2 * PADDING);
}

static bool is_held(const Page *page, Rect box, SDL_Keycode key) {
    return input_held(page->input, key) ||
           (page->input->mouse_down && rect_has(box, shell_mouse(page->shell)));
}

static void draw_button(Page *page, Rect box, SDL_Keycode key, const char *label) {
    const Theme *theme = page->theme;
    page_card(page, box, is_held(page, box, key) ? theme->marked : theme->card);
    Rect cap = rect_inset(box, PADDING);
    cap.w = key_width(page, key);
    draw_rounded(page->canvas, cap, 5, (Pen){.fill = theme->chip});
    page_line(page, style_aligned(style_code(theme->a), ALIGN_CENTER), cap, key_name(key));
    double left = cap.x + cap.w;
    page_line(page, label_style(page), (Rect){left, box.y, box.x + box.w - left - 2, box.h}, label);
}

int control_button_at(Page *page, Rect box, SDL_Keycode key, const char *label) {
    draw_button(page, box, key, label);
    int presses = page_clicked(page, box);
    for (int i = 0; i < page->input->key_count; i++) {
        presses += page->input->keys[i].code == key && !page->input->keys[i].is_repeat;
    }
    return presses;
}

int control_button(Page *page, SDL_Keycode key, const char *label) {
    return control_button_at(page, take_button(page, key, label), key, label);
}

// The button is as wide as its longest label, so that the row stays still.
static Rect take_widest(Page *page, SDL_Keycode key, const char *const *labels) {
    const char *widest = labels[0];
    for (int i = 1; labels[i]; i++) {
        TextStyle style = label_style(page);
        if (page_text_width(page, style, labels[i]) > page_text_width(page, style, widest)) {
            widest = labels[i];
        }
    }
    return take_button(page, key, widest);
}

bool control_choice(Page *page, SDL_Keycode key, const char *const *labels, int *chosen) {
    int presses = control_button_at(page, take_widest(page, key, labels), key, labels[*chosen]);
    for (int i = 0; i < presses; i++) {
        *chosen = labels[*chosen + 1] ? *chosen + 1 : 0;
    }
    return presses > 0;
}

// Unlike a plain button, it repeats while its key is held.
static int repeater(Page *page, Rect box, SDL_Keycode key, const char *label) {
    draw_button(page, box, key, label);
    return page_clicked(page, box) + input_axis(page->input, SDLK_UNKNOWN, key);
}

int control_stepper(Page *page, SDL_Keycode less, SDL_Keycode more, const char *label,
                    double label_width) {
    int minuses = repeater(page, take_button(page, less, "−"), less, "−");
    page_line(page, label_style(page), take_place(page, label_width), label);
    int pluses = repeater(page, take_button(page, more, "+"), more, "+");
    take_place(page, GAP);
    return pluses - minuses;
}

Arrows control_arrows(Page *page) {
    static const struct {
        SDL_Keycode key;
        int x, y;
    } WAYS[] = {{SDLK_LEFT, -1, 0}, {SDLK_UP, 0, -1}, {SDLK_DOWN, 0, 1}, {SDLK_RIGHT, 1, 0}};
    Arrows arrows = {0};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Rect box = take_button(page, WAYS[i].key, "");
        int presses = repeater(page, box, WAYS[i].key, "");
        int held = presses || is_held(page, box, WAYS[i].key);
        arrows.pressed.x += WAYS[i].x * presses;
        arrows.pressed.y += WAYS[i].y * presses;
        arrows.held.x += WAYS[i].x * held;
        arrows.held.y += WAYS[i].y * held;
    }
    return arrows;
}

int control_animation(Page *page, Animation *animation, double steps_a_second) {
    static const char *const LABELS[] = {"Run", "Pause", NULL};
    const double longest_catch_up = 0.1;
    int running = animation->running;
    control_choice(page, SDLK_SPACE, LABELS, &running);
    int steps = repeater(page, take_button(page, SDLK_s, "Step"), SDLK_s, "Step");
    animation->running = running && !steps;
    if (animation->running) {
        page->moving = true;
        animation->spare += fmin(page->shell->elapsed, longest_catch_up);
        steps = (int)(animation->spare * steps_a_second);
        animation->spare -= steps / steps_a_second;
    }
    return steps;
}

void controls_next_row(Page *page) {
    Rect *row = &page->controls;
    if (!controls_are_few(page)) {
        *row = (Rect){PAGE_MARGIN, row->y + row->h + GAP, PAGE_WIDTH - 2 * PAGE_MARGIN, row->h};
    }
}

bool controls_shifted(const Page *page) {
    return page->input->shift && page->input->key_count > 0;
}

bool controls_are_few(const Page *page) {
    return page->layout == LAYOUT_CODE;
}
