#include "ui/list.h"

#include <math.h>

static const double WHEEL_STEP = 40;
static const double BAR_WIDTH = 10;

static void keep_in_range(Scroll *scroll) {
    scroll->offset = fmax(0, fmin(scroll->offset, scroll->height - scroll->box.h));
}

double scroll_begin(Ui *ui, Scroll *scroll, Rect box) {
    double scale = ui->canvas->view.scale;
    int on_content = ui_pointer_on(ui, scroll);
    int on_bar = ui_pointer_on(ui, &scroll->box);
    scroll->box = box;
    if (on_bar >= 0) {
        double y = canvas_point(ui->canvas, ui->input->pointers[on_bar].at).y;
        scroll->offset = (y - box.y) / box.h * scroll->height - box.h / 2;
    } else if (on_content >= 0 && ui->grips[on_content].gesture == GESTURE_UP_DOWN) {
        scroll->offset -= ui->grips[on_content].move.y / scale;
    } else if (scroll->height > box.h + 1) {
        scroll->offset -= ui->input->wheel * WHEEL_STEP;
        ui->input->wheel = 0;
    }
    keep_in_range(scroll);
    canvas_clip(ui->canvas, box);
    ui_add_target(ui, box, (Target){.owner = scroll, .item = -1});
    return box.y - round(scroll->offset * scale) / scale;
}

void scroll_end(Ui *ui, Scroll *scroll, double bottom) {
    Rect box = scroll->box;
    scroll->height = round(bottom - box.y + scroll->offset);
    canvas_unclip(ui->canvas);
    if (scroll->height > box.h + 1) {
        Rect bar = {box.x + box.w - BAR_WIDTH, box.y, BAR_WIDTH, box.h};
        Rect thumb = {bar.x + 3, bar.y + bar.h * scroll->offset / scroll->height, bar.w - 5,
                      bar.h * box.h / scroll->height};
        draw_fill(ui->canvas, (Rect){thumb.x, bar.y, thumb.w, bar.h}, ui->look.face);
        draw_rounded(ui->canvas, thumb, 2, (Pen){.fill = ui->look.cap_ink});
        ui_add_target(ui, bar, (Target){.owner = &scroll->box});
    }
}

void scroll_by_pages(Ui *ui, Scroll *scroll) {
    scroll->offset += ui_steps(ui, ACTION_PAGE_UP, ACTION_PAGE_DOWN, 1) * 0.8 * scroll->box.h;
}

bool list_update(Ui *ui, List *list, int count) {
    int moved = ui_steps(ui, ACTION_UP, ACTION_DOWN, 1);
    list->count = count;
    list->chosen = count ? (list->chosen + moved % count + count) % count : 0;
    if (moved) {
        audio_play(ui->audio, SOUND_CLICK);
    }
    int pointer = ui_pointer_on(ui, &list->scroll);
    int row = pointer < 0 ? -1 : ui->grips[pointer].target.item;
    if (row < 0 || row >= count || ui->grips[pointer].gesture == GESTURE_UP_DOWN) {
        return false;
    }
    list->chosen = list->shown = row;
    return ui->input->pointers[pointer].released && ui->grips[pointer].gesture == GESTURE_TAP;
}

int list_hovered(const Ui *ui, const List *list) {
    bool is_on_list = ui->hovered.owner == &list->scroll && ui->hovered.item < list->count;
    return is_on_list ? ui->hovered.item : -1;
}

void list_begin(Ui *ui, List *list, Rect box, double row_height) {
    Scroll *scroll = &list->scroll;
    list->row_height = ui_touchable(ui, row_height);
    scroll->height = list->count * list->row_height;
    if (list->shown != list->chosen || box.h != scroll->box.h) { // with half of the next row, too
        double top = (list->chosen - 0.5) * list->row_height;
        scroll->offset = fmin(top, fmax(scroll->offset, top + 2 * list->row_height - box.h));
        list->shown = list->chosen;
    }
    scroll_begin(ui, scroll, box);
}

bool list_row(Ui *ui, List *list, int index, Rect *row) {
    Rect box = list->scroll.box;
    double bar = list->scroll.height > box.h + 1 ? BAR_WIDTH : 0;
    *row = (Rect){box.x, box.y + index * list->row_height - list->scroll.offset, box.w - bar,
                  list->row_height};
    ui_add_target(ui, *row, (Target){.owner = &list->scroll, .item = index});
    return row->y + row->h > box.y && row->y < box.y + box.h;
}

void list_end(Ui *ui, List *list) {
    scroll_end(ui, &list->scroll, list->scroll.box.y + list->scroll.height - list->scroll.offset);
}

int menu_update(Ui *ui, List *list, int count) {
    // The mouse may be lying where a window opens, and that must not move the choice.
    const double settling_seconds = 0.5;
    const Pointer *mouse = &ui->input->pointers[MOUSE];
    bool is_tapped = list_update(ui, list, count);
    bool has_settled = ui->seconds > settling_seconds || ui->elapsed == 0;
    if (mouse->moved && !mouse->is_down && has_settled && list_hovered(ui, list) >= 0) {
        list->chosen = list->shown = list_hovered(ui, list);
    }
    if (count == 0 || !(is_tapped || ui_pressed(ui, ACTION_SELECT))) {
        return -1;
    }
    audio_play(ui->audio, SOUND_SELECT);
    return list->chosen;
}

void menu_draw(Ui *ui, List *list, Rect box, const Button *rows) {
    Look look = ui->look;
    ui->look.text_size *= 1.2;
    list_begin(ui, list, box, 2.2 * ui->look.text_size);
    for (int i = 0; i < list->count; i++) {
        Rect row;
        if (list_row(ui, list, i, &row)) {
            button_paint(ui, rect_inset(row, 3),
                         (Button){rows[i].action, rows[i].label, i == list->chosen});
        }
    }
    list_end(ui, list);
    ui->look = look;
}
