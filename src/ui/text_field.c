#include "ui/text_field.h"

#include "platform/os.h"

#include <math.h>
#include <string.h>

enum { MAX_BYTES = 160 };

void text_field_open(Ui *ui, TextField *field, const char *text) {
    *field = (TextField){text_format("%s", text), .is_selected = true,
                         .is_for_fingers = ui->input->device == DEVICE_FINGER};
    ui->is_typing = true;
    ui_change_screen(ui, true);
    SDL_StartTextInput();
}

void text_field_close(Ui *ui) {
    ui->is_typing = false;
    ui_change_screen(ui, true);
    SDL_StopTextInput();
    os_hide_text_box();
}

// In UTF-8, the bytes that carry on a letter are 10xxxxxx.
static void erase_letter(char *text) {
    size_t length = strlen(text);
    while (length > 0 && (text[--length] & 0xc0) == 0x80) {
    }
    text[length] = '\0';
}

FieldResult text_field_update(Ui *ui, TextField *field) {
    const char *typed = ui->input->typed;
    int erasures = ui_steps(ui, ACTION_NONE, ACTION_ERASE, 1);
    if (field->is_selected && (typed[0] || erasures)) {
        field->text = (Phrase){""};
        field->is_selected = false;
    }
    field->is_selected &= !ui_pressed(ui, ACTION_RIGHT) && !ui_pressed(ui, ACTION_LAST);
    for (int i = 0; i < erasures; i++) {
        erase_letter(field->text.text);
    }
    if (strlen(field->text.text) + strlen(typed) < MAX_BYTES) {
        text_append(&field->text, "%s", typed);
    }
    os_read_text_box(field->text.text, MAX_BYTES);
    if (ui_pressed(ui, ACTION_ENTER)) {
        return FIELD_ACCEPTED;
    }
    return ui_pressed(ui, ACTION_BACK) ? FIELD_CANCELLED : FIELD_EDITING;
}

// Text that is too long for the box shows its end.
void text_field_draw(Ui *ui, const TextField *field, Rect box) {
    Canvas *canvas = ui->canvas;
    TextStyle style = {FONT_CODE, 1.25 * ui->look.text_size, ui->look.ink, .align = ALIGN_LEFT};
    Rect inside = rect_inset(box, 8);
    double width = label_measure(canvas, style, 0, 0, field->text.text).w;
    Rect words = {inside.x + fmin(inside.w - width - 2, 0), inside.y, width, inside.h};
    draw_rounded(canvas, box, 6, (Pen){ui->look.cap, .line = ui->look.cap_ink, .width = 1.5});
    SDL_Rect clip = canvas_clip_further(canvas, inside);
    draw_fill(canvas, words, field->is_selected ? ui->look.lit : ui->look.cap);
    label_draw_in(canvas, style, words, field->text.text);
    draw_fill(canvas, (Rect){words.x + width, words.y, 1.5, words.h}, ui->look.ink);
    canvas_set_clip(canvas, clip);
    if (field->is_for_fingers) {
        SDL_Rect place = canvas_pixels(canvas, rect_inset(box, -1));
        os_show_text_box(field->text.text, place.x, place.y, place.w, place.h);
    }
}
