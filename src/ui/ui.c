#include "ui/ui.h"

#include "ui/draw.h"

#include <math.h>

static const double DOUBLE_PRESS_SECONDS = 0.3;
static const double DRAG_DISTANCE = 10; // a pointer that moves less than this is tapping

static const double REPEAT_DELAY = 0.4, REPEAT_SECONDS = 0.04;

// The owner of a press that is to be ignored.
static const char NOBODY;

// A small target can be hit from as far as if it were TOUCH_SIZE. The nearest wins, and of two
// under the pointer the one drawn last. A panel's own surface gives way to any.
static Target target_at(const Ui *ui, Point at) {
    double size = TOUCH_SIZE * ui->density;
    Target found = {0};
    double least = HUGE_VAL;
    for (const Target *target = ui->targets; target < ui->targets + ui->target_count; target++) {
        Rect box = target->pixels;
        double across = fmax(fmax(box.x - at.x, at.x - box.x - box.w), 0);
        double down = fmax(fmax(box.y - at.y, at.y - box.y - box.h), 0);
        double distance = target->item < 0 ? size : hypot(across, down);
        if (across <= fmax(size - box.w, 0) / 2 && down <= fmax(size - box.h, 0) / 2 &&
            distance <= least) {
            found = *target;
            least = distance;
        }
    }
    return found;
}

// A stalled frame does not turn a tap into a hold.
static void follow_hold(Ui *ui, const Pointer *pointer, Grip *grip) {
    grip->repeats = false;
    if (pointer->is_down && grip->target.action) {
        ui->is_moving = true;
        grip->held += fmin(ui->elapsed, REPEAT_DELAY / 4);
        grip->repeats = grip->held >= REPEAT_DELAY;
    }
    if (grip->repeats) {
        grip->held = fmin(grip->held - REPEAT_SECONDS, REPEAT_DELAY);
    }
}

static void follow_pointer(Ui *ui, const Pointer *pointer, Grip *grip) {
    Point start = pointer->pressed_at;
    if (pointer->pressed) {
        bool is_second_tap =
            ui->guard_seconds > 0 && !ui->last_key &&
            hypot(start.x - ui->last_tap.x, start.y - ui->last_tap.y) < TOUCH_SIZE * ui->density;
        *grip = (Grip){is_second_tap ? (Target){.owner = &NOBODY} : target_at(ui, start),
                       .last = start};
        ui->last_tap = start;
        ui->last_key = 0;
    }
    double across = fabs(pointer->at.x - start.x);
    double down = fabs(pointer->at.y - start.y);
    if (grip->gesture == GESTURE_TAP && fmax(across, down) > DRAG_DISTANCE * ui->density) {
        grip->gesture = down > across ? GESTURE_UP_DOWN : GESTURE_SIDEWAYS;
    }
    grip->is_unused = pointer->pressed;
    grip->move = (Point){pointer->at.x - grip->last.x, pointer->at.y - grip->last.y};
    grip->last = pointer->at;
}

void ui_begin_frame(Ui *ui, double elapsed) {
    Input *input = ui->input;
    ui->elapsed = elapsed;
    ui->seconds += elapsed;
    ui->guard_seconds -= elapsed;
    ui->is_moving = false;
    ui->caught_key = 0;
    for (Key *key = input->keys; key < input->keys + input->key_count; key++) {
        bool is_second_press = ui->guard_seconds > 0 && (*key & ~KEY_REPEAT) == ui->last_key;
        bool is_letter = (*key & ~KEY_FLAGS) >= ' ' && (*key & ~KEY_FLAGS) < KEY_REPEAT &&
                         !binding_has(&ui->bindings[ACTION_PASTE], *key);
        bool is_modifier = (*key & ~KEY_FLAGS) >= SDLK_LCTRL && (*key & ~KEY_FLAGS) <= SDLK_RGUI;
        if (ui->is_typing && is_letter) {
            ui->guard_seconds = 0; // an Enter after this is meant
        }
        if (ui->catches_key && !is_modifier && !(*key & KEY_REPEAT)) {
            ui->caught_key = ui->last_key = *key;
        }
        *key = is_second_press || (ui->is_typing && is_letter) || ui->catches_key ? 0 : *key;
    }
    for (int i = 0; i < MAX_POINTERS; i++) {
        follow_pointer(ui, &input->pointers[i], &ui->grips[i]);
        follow_hold(ui, &input->pointers[i], &ui->grips[i]);
    }
    ui->hovered = target_at(ui, input->pointers[MOUSE].at);
    ui->target_count = 0;
}

void ui_change_screen(Ui *ui, bool is_guarded) {
    input_clear(ui->input);
    for (int i = 0; i < MAX_POINTERS; i++) {
        ui->grips[i] = (Grip){.target.owner = &NOBODY};
    }
    ui->target_count = 0;
    ui->elapsed = ui->seconds = 0;
    ui->guard_seconds = is_guarded ? DOUBLE_PRESS_SECONDS : 0;
}

static int use_presses(Ui *ui, Action action, bool with_repeats, int shifted) {
    int count = 0;
    for (Key *key = ui->input->keys; key < ui->input->keys + ui->input->key_count; key++) {
        if (binding_has(&ui->bindings[action], *key) && (with_repeats || !(*key & KEY_REPEAT))) {
            count += *key & KEY_SHIFT ? shifted : 1;
            ui->guard_seconds = 0; // another key was meant, so this is no double press
            ui->last_key = *key & ~KEY_REPEAT;
            *key = 0;
        }
    }
    for (Grip *grip = ui->grips; grip < ui->grips + MAX_POINTERS; grip++) {
        bool is_pressed = grip->is_unused || (with_repeats && grip->repeats);
        if (is_pressed && action && grip->target.action == action) {
            grip->is_unused = grip->repeats = false;
            count++;
        }
    }
    return count;
}

int ui_pressed(Ui *ui, Action action) {
    return use_presses(ui, action, false, 1);
}

int ui_steps(Ui *ui, Action less, Action more, int shifted) {
    return use_presses(ui, more, true, shifted) - use_presses(ui, less, true, shifted);
}

bool ui_held(const Ui *ui, Action action) {
    bool is_held = false;
    for (int i = 0; i < MAX_KEYS; i++) {
        is_held |= binding_has(&ui->bindings[action], ui->input->held[i]);
    }
    for (int i = 0; i < MAX_POINTERS; i++) {
        is_held |= ui->input->pointers[i].is_down && ui->grips[i].target.action == action;
    }
    return action && is_held;
}

bool ui_tapped(Ui *ui, Rect box) {
    for (int i = 0; i < MAX_POINTERS; i++) {
        Grip *grip = &ui->grips[i];
        if (grip->is_unused && !grip->target.action && !grip->target.owner &&
            rect_has(box, canvas_point(ui->canvas, ui->input->pointers[i].pressed_at))) {
            grip->is_unused = false;
            return true;
        }
    }
    return false;
}

void ui_add_target(Ui *ui, Rect box, Target target) {
    SDL_Rect whole = canvas_pixels(ui->canvas, box);
    SDL_Rect seen;
    if (ui->target_count < MAX_TARGETS && SDL_IntersectRect(&whole, &ui->canvas->clip, &seen)) {
        target.pixels = (Rect){seen.x, seen.y, seen.w, seen.h};
        ui->targets[ui->target_count++] = target;
    }
}

int ui_pointer_on(const Ui *ui, const void *owner) {
    for (int i = 0; i < MAX_POINTERS; i++) {
        const Pointer *pointer = &ui->input->pointers[i];
        if (ui->grips[i].target.owner == owner && (pointer->is_down || pointer->released)) {
            return i;
        }
    }
    return -1;
}

double ui_touchable(const Ui *ui, double size) {
    return fmax(size, ceil(TOUCH_SIZE * ui->density / ui->canvas->view.scale));
}

Phrase ui_key_name(const Ui *ui, Action action) {
    return binding_hint(&ui->bindings[action], ui->input->device);
}
