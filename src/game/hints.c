#include "game/hints.h"

#include "game/style.h"
#include "sim/sizes.h"

static const double TEXT_SIZE = 11;
static const double CAP_HEIGHT = 15;
static const double ROW_HEIGHT = 19;
static const double PADDING = 4;
static const double SPACING = 10;

// Only the code font has arrows.
static TextStyle key_style(const Hint *hint) {
    bool is_arrow = (unsigned char)hint->key[0] > 127;
    return is_arrow ? style_code(TEXT_SIZE + 2, INK, ALIGN_CENTER)
                    : style_plain(TEXT_SIZE, INK, ALIGN_CENTER);
}

static TextStyle action_style(void) {
    return style_plain(TEXT_SIZE, CREAM, ALIGN_LEFT);
}

static double cap_width(Canvas *canvas, const Hint *hint) {
    return label_measure(canvas, key_style(hint), 0, 0, hint->key).w + 2 * PADDING;
}

static double hint_width(Canvas *canvas, const Hint *hint) {
    return cap_width(canvas, hint) + PADDING +
           label_measure(canvas, action_style(), 0, 0, hint->action).w;
}

static void draw_hint(Canvas *canvas, Rect box, const Hint *hint) {
    Rect cap = {box.x, box.y, cap_width(canvas, hint), box.h};
    draw_rounded(canvas, cap, 3.5, (Pen){.fill = CREAM});
    label_draw_in(canvas, key_style(hint), cap, hint->key);
    box.x += cap.w + PADDING;
    label_draw_in(canvas, action_style(), box, hint->action);
}

// Returns the first hint that does not fit in a row, and the width of those that do.
static const Hint *fill_row(Canvas *canvas, const Hint *hint, double room, double *width) {
    *width = hint_width(canvas, hint++);
    for (; hint->key && *width + SPACING + hint_width(canvas, hint) <= room; hint++) {
        *width += SPACING + hint_width(canvas, hint);
    }
    return hint;
}

void hints_draw(Canvas *canvas, Buttons *buttons, Rect area, const Hint *hints) {
    for (int row = 0; hints->key; row++) {
        double width;
        const Hint *end = fill_row(canvas, hints, area.w, &width);
        Rect box = {area.x + (area.w - width) / 2, area.y + row * ROW_HEIGHT, 0, CAP_HEIGHT};
        for (; hints < end; hints++) {
            box.w = hint_width(canvas, hints);
            draw_hint(canvas, box, hints);
            if (buttons && hints->code) {
                buttons_add(buttons, canvas, rect_inset(box, (CAP_HEIGHT - ROW_HEIGHT) / 2),
                            *hints);
            }
            box.x += box.w + SPACING;
        }
    }
}

void hints_draw_on_ground(Canvas *canvas, Buttons *buttons, const Hint *hints) {
    const double top = 454; // the darkest layer of soil
    hints_draw(canvas, buttons, (Rect){6, top, WORLD_WIDTH - 12, WORLD_HEIGHT - top}, hints);
}

void buttons_add(Buttons *buttons, const Canvas *canvas, Rect box, Hint hint) {
    if (buttons->count < MAX_BUTTONS) {
        buttons->list[buttons->count].pixels = canvas_pixels(canvas, box);
        buttons->list[buttons->count++].hint = hint;
    }
}

void buttons_press(Buttons *buttons, Input *input) {
    SDL_Point mouse = {(int)input->mouse.x, (int)input->mouse.y};
    for (int i = 0; i < buttons->count && input->clicked && input->key_count < MAX_KEYS; i++) {
        if (SDL_PointInRect(&mouse, &buttons->list[i].pixels)) {
            input->keys[input->key_count++] = (Key){.code = buttons->list[i].hint.code};
            input->shift = buttons->list[i].hint.shift;
            input->ctrl = input->clicked = false;
        }
    }
    buttons->count = 0;
}
