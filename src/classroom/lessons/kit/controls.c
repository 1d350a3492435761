#include "classroom/lessons/kit/controls.h"

#include "base/array.h"
#include "base/random.h"
#include "platform/os.h"

#include <math.h>

// Moves on to the last row if this much does not fit in the present one.
static void make_room(Page *page, double width) {
    if (width > page->controls.w && page->controls.y < LAST_ROW) {
        page->controls = (Rect){PAGE_MARGIN, LAST_ROW, PAGE_INSIDE - TURNING_WIDTH, BUTTON_HEIGHT};
    }
}

static Rect take_place(Page *page, double width) {
    make_room(page, width);
    Rect box = {page->controls.x, page->controls.y, width, page->controls.h};
    page->controls.x += width + BUTTON_GAP;
    page->controls.w -= width + BUTTON_GAP;
    return box;
}

static int used(Page *page, int presses) {
    page->was_used = page->was_used || presses != 0;
    return presses;
}

int control_button_at(Page *page, Rect box, Action action, const char *label) {
    button_draw(page->ui, box, (Button){action, .label = label});
    return ui_pressed(page->ui, action);
}

// Draws a button in the next place, which is as wide as if it had the label `widest`.
static void add_button(Page *page, Action action, const char *label, const char *widest) {
    double width = button_width(page->ui, (Button){action, .label = widest});
    button_draw(page->ui, take_place(page, fmax(width, page->controls.h)),
                (Button){action, .label = label});
}

int control_wide_button(Page *page, Action action, const char *label, const char *widest) {
    add_button(page, action, label, widest);
    int presses = ui_pressed(page->ui, action);
    bool is_for_arrows = action == ACTION_STRIDE || action == ACTION_HANDLE;
    return is_for_arrows ? presses : used(page, presses);
}

int control_button(Page *page, Action action, const char *label) {
    return control_wide_button(page, action, label, label);
}

void control_copy(Page *page, const char *label, const char *text) {
    uint64_t hash = hash_text(0, text);
    label = page->memory->copied == hash ? "Copied" : label;
    label = page->memory->copied == ~hash ? "Failed" : label;
    if (control_wide_button(page, ACTION_COPY, label, "Copy link")) {
        page->memory->copied = os_copy_text(text) ? hash : ~hash;
    }
}

CollideEdges control_edges(Page *page) {
    static const char *const RULES[] = {"Rule: <=", "Rule: <", NULL};
    control_choice(page, ACTION_EDGES, RULES, &page->memory->edges);
    return (CollideEdges)page->memory->edges;
}

// The button is as wide as its longest label, so that the row stays still.
bool control_choice(Page *page, Action action, const char *const *labels, int *chosen) {
    TextStyle style = style_text(page->theme->ink);
    const char *widest = labels[0];
    for (int i = 1; labels[i]; i++) {
        if (page_text_width(page, style, labels[i]) > page_text_width(page, style, widest)) {
            widest = labels[i];
        }
    }
    int presses = control_wide_button(page, action, labels[*chosen], widest);
    for (int i = 0; i < presses; i++) {
        *chosen = labels[*chosen + 1] ? *chosen + 1 : 0;
    }
    return presses > 0;
}

int control_stepper(Page *page, Action less, Action more, const char *label, double label_width) {
    make_room(page,
              label_width + 2 * (button_width(page->ui, (Button){.action = more}) + BUTTON_GAP));
    add_button(page, less, NULL, NULL);
    label_draw_in(page->canvas, style_aligned(style_text(page->theme->ink), ALIGN_CENTER),
                  take_place(page, label_width), label);
    add_button(page, more, NULL, NULL);
    return used(page, ui_steps(page->ui, less, more, 1));
}

static double held_way(const Ui *ui, double pressed, Action less, Action more) {
    return pressed != 0 ? copysign(1, pressed) : ui_held(ui, more) - ui_held(ui, less);
}

Arrows control_arrows(Page *page) {
    const Action ways[] = {ACTION_LEFT, ACTION_UP, ACTION_DOWN, ACTION_RIGHT};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        add_button(page, ways[i], "", "");
    }
    Point pressed = {used(page, ui_steps(page->ui, ACTION_LEFT, ACTION_RIGHT, 1)),
                     used(page, ui_steps(page->ui, ACTION_UP, ACTION_DOWN, 1))};
    return (Arrows){pressed,
                    {held_way(page->ui, pressed.x, ACTION_LEFT, ACTION_RIGHT),
                     held_way(page->ui, pressed.y, ACTION_UP, ACTION_DOWN)}};
}

int control_animation(Page *page, Animation *animation, double steps_a_second) {
    static const char *const LABELS[] = {"Run", "Pause", NULL};
    const double longest_catch_up = 0.1;
    int running = animation->running;
    control_choice(page, ACTION_RUN, LABELS, &running);
    add_button(page, ACTION_TICK, NULL, NULL);
    int steps = used(page, ui_steps(page->ui, ACTION_NONE, ACTION_TICK, 1));
    animation->running = running && !steps;
    if (animation->running) {
        page->ui->is_moving = true;
        animation->spare += fmin(page->ui->elapsed, longest_catch_up);
        steps = (int)(animation->spare * steps_a_second);
        animation->spare -= steps / steps_a_second;
    }
    return steps;
}

bool controls_shifted(const Page *page) {
    return page->ui->input->shift && page->ui->input->key_count > 0;
}
