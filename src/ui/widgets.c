#include "ui/widgets.h"

#include <math.h>

// Only the code font has arrows.
static TextStyle key_style(const Look *look) {
    return (TextStyle){FONT_CODE, look->key_size, look->cap_ink, .align = ALIGN_CENTER};
}

static TextStyle label_style(const Look *look) {
    return (TextStyle){FONT_TEXT, look->text_size, look->ink, .align = ALIGN_CENTER};
}

static const char *label_of(const Ui *ui, Button button) {
    if (button.action == ACTION_MUTE && ui->audio->muted) {
        return "Unmute";
    }
    return button.label ? button.label : DEFAULT_BINDINGS[button.action].label;
}

// A button with no label, such as an arrow, shows its key even to a finger.
static Phrase key_of(const Ui *ui, Button button) {
    if (!label_of(ui, button)[0] || (ui->look.names_keys && ui->input->device == DEVICE_FINGER)) {
        return binding_hint(&ui->bindings[button.action], DEVICE_KEYBOARD);
    }
    return ui_key_name(ui, button.action);
}

static double cap_width(Ui *ui, const char *key) {
    double letters = round(label_measure(ui->canvas, key_style(&ui->look), 0, 0, key).w);
    return key[0] ? fmax(letters + 0.6 * ui->look.key_size, 1.6 * ui->look.key_size) : 0;
}

double button_width(Ui *ui, Button button) {
    double size = ui->look.text_size;
    double words = label_measure(ui->canvas, label_style(&ui->look), 0, 0, label_of(ui, button)).w;
    return cap_width(ui, key_of(ui, button).text) + round(words) + size * (words > 0 ? 1.1 : 0.5);
}

static void paint(Ui *ui, Rect box, Button button, bool has_key_below) {
    const Look *look = &ui->look;
    Phrase key = key_of(ui, button);
    double padding = look->text_size / 4;
    double line = 1.6 * look->key_size;
    draw_rounded(ui->canvas, box, 8,
                 (Pen){button.is_lit ? look->lit : look->face, .line = look->edge, .width = 2});
    Rect cap = {box.x + padding, box.y + (box.h - line) / 2, cap_width(ui, key.text), line};
    Rect words = {cap.x + cap.w, box.y, box.w - cap.w - 2 * padding, box.h};
    if (key.text[0] && has_key_below) {
        double middle = box.y + (box.h + look->text_size - look->key_size) / 2;
        words = (Rect){box.x, middle - 1.2 * look->text_size, box.w, 1.25 * look->text_size};
        cap = (Rect){box.x, middle - 1, box.w, 1.3 * look->key_size};
    } else if (key.text[0]) {
        draw_rounded(ui->canvas, cap, 5, (Pen){.fill = look->cap});
        words = button_width(ui, button) + cap.w < box.w ? box : words;
    }
    label_draw_in(ui->canvas, key_style(look), cap, key.text);
    label_draw_in(ui->canvas, label_style(look), words, label_of(ui, button));
}

void button_paint(Ui *ui, Rect box, Button button) {
    paint(ui, box, button, false);
}

void button_draw(Ui *ui, Rect box, Button button) {
    button.is_lit |= ui_held(ui, button.action);
    paint(ui, box, button, false);
    ui_add_target(ui, box, (Target){.action = button.action});
}

// The least that these buttons need in a bar.
static double bar_width(Ui *ui, const Button *buttons, int count) {
    double width = 0;
    for (const Button *button = buttons; button < buttons + count; button++) {
        double words =
            label_measure(ui->canvas, label_style(&ui->look), 0, 0, label_of(ui, *button)).w;
        width +=
            ui_touchable(ui, ceil(fmax(words, cap_width(ui, key_of(ui, *button).text) - 6)) + 15);
    }
    return width;
}

static void draw_bar_row(Ui *ui, Rect row, const Button *buttons, int count) {
    double least = bar_width(ui, buttons, count);
    double spare = floor(fmin((row.w - least) / count, 36));
    Rect cell = {round(row.x + (row.w - least - spare * count) / 2), row.y, 0, row.h};
    for (int i = 0; i < count; i++) {
        Button button = buttons[i];
        button.is_lit |= ui_held(ui, button.action);
        cell.x += cell.w;
        cell.w = bar_width(ui, &button, 1) + spare;
        paint(ui, rect_inset(cell, 2.5), button, true);
        ui_add_target(ui, cell, (Target){.action = button.action});
    }
}

// The buttons are shared evenly among the rows, and the upper rows take any that are left over.
static int first_in_row(int row, int rows, int count) {
    return (count * row + rows - 1) / rows;
}

static bool bar_fits(Ui *ui, const Button *buttons, int count, int rows, double width) {
    for (int row = 0; row < rows; row++) {
        int first = first_in_row(row, rows, count);
        if (bar_width(ui, buttons + first, first_in_row(row + 1, rows, count) - first) > width) {
            return false;
        }
    }
    return true;
}

void button_bar(Ui *ui, Rect *area, const Button *buttons) {
    const double margin = 3;
    double width = area->w - 2 * margin;
    double height = ui_touchable(ui, 3 * ui->look.text_size);
    int count = 0;
    while (buttons[count].action) {
        count++;
    }
    int rows = 1;
    while (rows < count && !bar_fits(ui, buttons, count, rows, width)) {
        rows++;
    }
    area->h -= rows * height + margin;
    for (int row = 0; row < rows; row++) {
        int first = first_in_row(row, rows, count);
        int end = first_in_row(row + 1, rows, count);
        draw_bar_row(ui, (Rect){area->x + margin, area->y + area->h + row * height, width, height},
                     buttons + first, end - first);
    }
}

void slider_draw(Ui *ui, Rect box, double place, Color color, const void *owner) {
    double middle = box.y + box.h / 2;
    draw_fill(ui->canvas, (Rect){box.x, middle - 1.5, box.w, 3}, ui->look.edge);
    draw_fill(ui->canvas, (Rect){box.x, middle - 1.5, box.w * place, 3}, color);
    draw_circle(ui->canvas, (Circle){box.x + box.w * place, middle, 5}, (Pen){.fill = color});
    if (owner) {
        ui_add_target(ui, box, (Target){.owner = owner});
    }
}

bool slider_held(const Ui *ui, const void *owner, double *place) {
    int pointer = ui_pointer_on(ui, owner);
    if (pointer >= 0) {
        Rect track = ui->grips[pointer].target.pixels;
        *place = fmax(0, fmin((ui->input->pointers[pointer].at.x - track.x) / track.w, 1));
    }
    return pointer >= 0;
}
